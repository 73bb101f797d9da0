// Generated from the op specs. Do not edit.

#include "phi/ops/selection.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// abs(Tensor x) -> Tensor(out)
// formula: abs(x)

namespace phi::sparse::op_defs::abs {
extern const phi::OpDef kDef;
}

namespace phi::op_defs::abs {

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
    .name = "abs",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
    .sparse_namesake = &phi::sparse::op_defs::abs::kDef,
};

}  // namespace phi::op_defs::abs

namespace phi {

phi::Tensor abs(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::abs::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::abs::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& abs_(phi::Tensor& x) {
  phi::Call(op_defs::abs::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maximum(Tensor x, Tensor y) -> Tensor(out)
// formula: maximum(x, y)

namespace phi::op_defs::maximum {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "maximum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::maximum

namespace phi {

phi::Tensor maximum(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::maximum::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& maximum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::maximum::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// minimum(Tensor x, Tensor y) -> Tensor(out)
// formula: minimum(x, y)

namespace phi::op_defs::minimum {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "minimum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::minimum

namespace phi {

phi::Tensor minimum(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::minimum::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& minimum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::minimum::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)
// formula: x if condition else y

namespace phi::op_defs::where {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64, phi::DataType::COMPLEX64,
    phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "condition", .type = phi::ArgumentType::kTensor},
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "where",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::where

namespace phi {

phi::Tensor where(const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::where::kDef, {&condition, &x, &y}, {&out});
  return out;
}

phi::Tensor& where_out(
    phi::Tensor& out, const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::where::kDef, {&condition, &x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& where_(const phi::Tensor& condition, phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::where::kDef, {&condition, &x, &y}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
