// Generated from the op specs. Do not edit.

#include "phi/ops/shape.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// reshape(Tensor x, int64_t[] shape) -> Tensor(out)
// kernel: reshape

namespace phi {
void ReshapeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*shape*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReshapeKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::reshape {

static void InferMeta(const phi::Frame& frame) {
  ::phi::ReshapeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::ReshapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<bool, phi::CPUContext>},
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
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "reshape",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::op_defs::reshape

namespace phi {

phi::Tensor reshape(const phi::Tensor& x, const std::vector<int64_t>& shape) {
  phi::Tensor out;
  phi::Call(op_defs::reshape::kDef, {&x, &shape}, {&out});
  return out;
}

phi::Tensor& reshape_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape) {
  phi::Call(op_defs::reshape::kDef, {&x, &shape}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& reshape_(phi::Tensor& x, const std::vector<int64_t>& shape) {
  phi::Call(op_defs::reshape::kDef, {&x, &shape}, {&x});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// transpose(Tensor x, int[] perm) -> Tensor(out)
// kernel: transpose

namespace phi {
void TransposeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*perm*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TransposeKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*perm*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::transpose {

static void InferMeta(const phi::Frame& frame) {
  ::phi::TransposeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::TransposeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<bool, phi::CPUContext>},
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
    {.name = "perm", .type = phi::ArgumentType::kIntList},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "transpose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::op_defs::transpose

namespace phi {

phi::Tensor transpose(const phi::Tensor& x, const std::vector<int>& perm) {
  phi::Tensor out;
  phi::Call(op_defs::transpose::kDef, {&x, &perm}, {&out});
  return out;
}

phi::Tensor& transpose_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm) {
  phi::Call(op_defs::transpose::kDef, {&x, &perm}, {phi::Output::Into(out, "out")});
  return out;
}

phi::Tensor& transpose_(phi::Tensor& x, const std::vector<int>& perm) {
  phi::Call(op_defs::transpose::kDef, {&x, &perm}, {&x});
  return x;
}

}  // namespace phi
