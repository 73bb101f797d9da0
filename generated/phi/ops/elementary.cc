// Generated from the op specs. Do not edit.

#include "phi/ops/elementary.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sqrt(Tensor x) -> Tensor(out)
// formula: sqrt(x)

namespace phi::op_defs::sqrt {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sqrt",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 2},
};

}  // namespace phi::op_defs::sqrt

namespace phi {

phi::Tensor sqrt(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::sqrt::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sqrt_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::sqrt::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sqrt_(phi::Tensor& x) {
  phi::Call(op_defs::sqrt::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// exp(Tensor x) -> Tensor(out)
// formula: exp(x)

namespace phi::op_defs::exp {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "exp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 4},
};

}  // namespace phi::op_defs::exp

namespace phi {

phi::Tensor exp(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::exp::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& exp_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::exp::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& exp_(phi::Tensor& x) {
  phi::Call(op_defs::exp::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log(Tensor x) -> Tensor(out)
// formula: log(x)

namespace phi::op_defs::log {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "log",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 5},
};

}  // namespace phi::op_defs::log

namespace phi {

phi::Tensor log(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::log::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::log::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log_(phi::Tensor& x) {
  phi::Call(op_defs::log::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh(Tensor x) -> Tensor(out)
// formula: tanh(x)

namespace phi::sparse::op_defs::tanh {
extern const phi::OpDef kDef;
}

namespace phi::op_defs::tanh {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "tanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 5},
    .sparse_namesake = &phi::sparse::op_defs::tanh::kDef,
};

}  // namespace phi::op_defs::tanh

namespace phi {

phi::Tensor tanh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::tanh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::tanh::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tanh_(phi::Tensor& x) {
  phi::Call(op_defs::tanh::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
