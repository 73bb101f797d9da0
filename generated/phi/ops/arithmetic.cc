// Generated from the op specs. Do not edit.

#include "phi/ops/arithmetic.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// add(Tensor x, Tensor y) -> Tensor(out)
// formula: x + y

namespace phi::op_defs::add {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64, phi::DataType::COMPLEX64,
    phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "add",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::add

namespace phi {

phi::Tensor add(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::add::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& add_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::add::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& add_(phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::add::kDef, {&x, &y}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// subtract(Tensor x, Tensor y) -> Tensor(out)
// formula: x - y

namespace phi::op_defs::subtract {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "subtract",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::subtract

namespace phi {

phi::Tensor subtract(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::subtract::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& subtract_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::subtract::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& subtract_(phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::subtract::kDef, {&x, &y}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiply(Tensor x, Tensor y) -> Tensor(out)
// formula: x * y

namespace phi::op_defs::multiply {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64, phi::DataType::COMPLEX64,
    phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "multiply",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::multiply

namespace phi {

phi::Tensor multiply(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::multiply::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& multiply_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::multiply::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& multiply_(phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::multiply::kDef, {&x, &y}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divide(Tensor x, Tensor y) -> Tensor(out)
// formula: x / y

namespace phi::op_defs::divide {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "divide",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 2},
};

}  // namespace phi::op_defs::divide

namespace phi {

phi::Tensor divide(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::Call(op_defs::divide::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::divide::kDef, {&x, &y}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& divide_(phi::Tensor& x, const phi::Tensor& y) {
  phi::Call(op_defs::divide::kDef, {&x, &y}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// negative(Tensor x) -> Tensor(out)
// formula: -x

namespace phi::op_defs::negative {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "negative",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::negative

namespace phi {

phi::Tensor negative(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::negative::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& negative_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::negative::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& negative_(phi::Tensor& x) {
  phi::Call(op_defs::negative::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scale(Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true) ->
// Tensor(out)
// formula: x * scale + bias if bias_after_scale else (x + bias) * scale

namespace phi::op_defs::scale {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "scale", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
    {.name = "bias", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
    {.name = "bias_after_scale", .type = phi::ArgumentType::kBool},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "scale",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::scale

namespace phi {

phi::Tensor scale(
    const phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias,
    bool bias_after_scale) {
  phi::Tensor out;
  phi::Call(op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale}, {&out});
  return out;
}

phi::Tensor& scale_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias,
    bool bias_after_scale) {
  phi::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale},
      {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& scale_(
    phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias, bool bias_after_scale) {
  phi::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// square(Tensor x) -> Tensor(out)
// formula: x * x

namespace phi::op_defs::square {

struct Definition;
constexpr phi::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "square",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Formula{
        .find_loop = &phi::cpu::FindFormulaLoop<Definition>, .dtypes = kDataTypes, .cost = 1},
};

}  // namespace phi::op_defs::square

namespace phi {

phi::Tensor square(const phi::Tensor& x) {
  phi::Tensor out;
  phi::Call(op_defs::square::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& square_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::Call(op_defs::square::kDef, {&x}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& square_(phi::Tensor& x) {
  phi::Call(op_defs::square::kDef, {&x}, {phi::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
