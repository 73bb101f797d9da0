// Generated from the op specs. Do not edit.

#include "phi/ops/activation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sigmoid(Tensor x) -> Tensor(out)
// formula: sigmoid(x)

namespace phi::op_defs::sigmoid {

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
    .name = "sigmoid",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 5},
};

}  // namespace phi::op_defs::sigmoid

namespace phi {

phi::Tensor sigmoid(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::sigmoid::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sigmoid_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::sigmoid::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sigmoid_(phi::Tensor& x) {
  phi::Call(op_defs::sigmoid::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu(Tensor x) -> Tensor(out)
// formula: maximum(x, 0)

namespace phi::sparse::op_defs::relu {
extern const phi::OpDef kDef;
}

namespace phi::op_defs::relu {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
    .sparse_namesake = &phi::sparse::op_defs::relu::kDef,
};

}  // namespace phi::op_defs::relu

namespace phi {

phi::Tensor relu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::relu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::relu::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu_(phi::Tensor& x) {
  phi::Call(op_defs::relu::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// silu(Tensor x) -> Tensor(out)
// formula: x * sigmoid(x)

namespace phi::op_defs::silu {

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
    .name = "silu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 5},
};

}  // namespace phi::op_defs::silu

namespace phi {

phi::Tensor silu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::silu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& silu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::silu::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& silu_(phi::Tensor& x) {
  phi::Call(op_defs::silu::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
