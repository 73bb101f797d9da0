// Generated from the op specs. Do not edit.

#include "phi/ops/joining.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// concat(Tensor[] x, Scalar axis = 0) -> Tensor(out)
// kernel: concat

namespace phi {
void ConcatInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::Scalar& /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConcatKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/,
    const phi::Scalar& /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::concat {

static void InferMeta(const phi::Frame& frame) {
  ::phi::ConcatInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::Scalar>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::ConcatKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::Scalar>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "concat",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::op_defs::concat

namespace phi {

phi::Tensor concat(const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::Tensor out;
  phi::Call(op_defs::concat::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& concat_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::Call(op_defs::concat::kDef, {&x, &axis}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// concat_grad(Tensor[] x, Tensor out_grad, Scalar axis = 0) -> Tensor[](x_grad)
// kernel: split

namespace phi {
void ConcatGradInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const phi::Scalar& /*axis*/, phi::MetaTensorList* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SplitKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, const phi::Scalar& /*axis*/,
    std::vector<phi::DenseTensor*> /*x_grad*/);
}

namespace phi::op_defs::concat_grad {

static void InferMeta(const phi::Frame& frame) {
  ::phi::ConcatGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<phi::Scalar>(2), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::SplitKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .as_is = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::op_defs::concat_grad

namespace phi {

std::vector<phi::Tensor> concat_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const phi::Scalar& axis) {
  std::vector<phi::Tensor> x_grad;
  phi::Call(op_defs::concat_grad::kDef, {&x, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

std::vector<phi::Tensor>& concat_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const phi::Scalar& axis) {
  phi::Call(
      op_defs::concat_grad::kDef, {&x, &out_grad, &axis}, {phi::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// split(Tensor x, int64_t[] sections, Scalar axis = 0) -> Tensor[](out)
// kernel: split

namespace phi {
void SplitInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*sections*/,
    const phi::Scalar& /*axis*/, phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SplitKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*axis*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::split {

static void InferMeta(const phi::Frame& frame) {
  ::phi::SplitInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::SplitKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "sections", .type = phi::ArgumentType::kInt64List},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_list = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "split",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::op_defs::split

namespace phi {

std::vector<phi::Tensor> split(
    const phi::Tensor& x, const std::vector<int64_t>& sections, const phi::Scalar& axis) {
  std::vector<phi::Tensor> out;
  phi::Call(op_defs::split::kDef, {&x, &sections, &axis}, {&out});
  return out;
}

std::vector<phi::Tensor>& split_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, const std::vector<int64_t>& sections,
    const phi::Scalar& axis) {
  phi::Call(op_defs::split::kDef, {&x, &sections, &axis}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
