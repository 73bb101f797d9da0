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

namespace phi::sparse::op_defs::concat {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::concat_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::concat {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConcatInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::Scalar>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConcatKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::Scalar>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "concat",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The tensors of x, one after the other along `axis`, in the dtype that "
        "they promote to. On axis 0,\012LoDs are joined too if all the tensors "
        "have the same number of levels.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::concat::kDef,
    .gradient = &phi::op_defs::concat_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::concat

namespace phi {

phi::Tensor concat(const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::concat::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& concat_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const phi::Scalar& axis) {
  phi::detail::Call(op_defs::concat::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// concat_Grad(Tensor[] x, Tensor out, Tensor out_grad, Scalar axis = 0) -> Tensor[](x_grad)

namespace phi::op_defs::concat_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::concat_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<phi::Scalar>(3);
  const std::vector<phi::Tensor>& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const phi::Scalar& A2 = axis;
  phi::detail::Call(
      phi::op_defs::concat_grad::kDef, {&A0, &A1, &A2},
      {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::concat::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::concat_Grad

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

namespace phi::sparse::op_defs::concat_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::concat_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConcatGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<phi::Scalar>(2), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SplitKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "concat_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` split into the shapes of the tensors of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::concat_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::concat_grad

namespace phi {

std::vector<phi::Tensor> concat_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const phi::Scalar& axis) {
  std::vector<phi::Tensor> x_grad;
  phi::detail::Call(op_defs::concat_grad::kDef, {&x, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

std::vector<phi::Tensor>& concat_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::concat_grad::kDef, {&x, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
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

namespace phi::op_defs::split_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::split {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SplitInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SplitKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "sections", .type = phi::ArgumentType::kInt64List},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "split",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Copies of the consecutive parts of x whose sizes along `axis` are "
        "`sections`. One size may be -1,\012and that part takes the rest.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::split_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::split

namespace phi {

std::vector<phi::Tensor> split(
    const phi::Tensor& x, const std::vector<int64_t>& sections, const phi::Scalar& axis) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::split::kDef, {&x, &sections, &axis}, {&out});
  return out;
}

std::vector<phi::Tensor>& split_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, const std::vector<int64_t>& sections,
    const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::split::kDef, {&x, &sections, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// split_grad(Tensor x, Tensor[] out, Tensor[] out_grad, int64_t[] sections, Scalar axis = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::split_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  const auto& axis = frame.get<phi::Scalar>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::concat(out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
    {.name = "sections", .type = phi::ArgumentType::kInt64List},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "split_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::split::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::split_grad

namespace phi {

phi::Tensor split_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, const std::vector<int64_t>& sections,
    const phi::Scalar& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::split_grad::kDef, {&x, &out, &out_grad, &sections, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi
