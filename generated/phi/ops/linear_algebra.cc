// Generated from the op specs. Do not edit.

#include "phi/ops/linear_algebra.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"

// -------------------------------------------------------------------------------------------------
// matmul(Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false) -> Tensor(out)
// kernel: matmul

namespace phi {
void MatmulInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, bool /*transpose_x*/,
    bool /*transpose_y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MatmulKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::matmul {
extern const phi::OpDef kDef;
}

namespace phi::op_defs::matmul {

static void InferMeta(const phi::Frame& frame) {
  ::phi::MatmulInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::MatmulKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "transpose_x", .type = phi::ArgumentType::kBool},
    {.name = "transpose_y", .type = phi::ArgumentType::kBool},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "matmul",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .sparse_namesake = &phi::sparse::op_defs::matmul::kDef,
};

}  // namespace phi::op_defs::matmul

namespace phi {

phi::Tensor matmul(const phi::Tensor& x, const phi::Tensor& y, bool transpose_x, bool transpose_y) {
  phi::Tensor out;
  phi::Call(op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y}, {&out});
  return out;
}

phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x,
    bool transpose_y) {
  phi::Call(
      op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linear(Tensor x, Tensor weight, Tensor? bias) -> Tensor(out)
// invoke: add(matmul(x, weight), bias) if bias else matmul(x, weight)

namespace phi::op_defs::linear {

static void Body(const phi::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& weight = frame.get<phi::Tensor>(1);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(2);
  *frame.output<phi::Tensor>(0) =
      (bias.has_value() ? phi::add(phi::matmul(x, weight, false, false), phi::Given(bias, "bias")) : phi::matmul(x, weight, false, false));
}

constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "linear",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::Composite{&Body},
};

}  // namespace phi::op_defs::linear

namespace phi {

phi::Tensor linear(
    const phi::Tensor& x, const phi::Tensor& weight, const std::optional<phi::Tensor>& bias) {
  phi::Tensor out;
  phi::Call(op_defs::linear::kDef, {&x, &weight, &bias}, {&out});
  return out;
}

phi::Tensor& linear_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias) {
  phi::Call(op_defs::linear::kDef, {&x, &weight, &bias}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
