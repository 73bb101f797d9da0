// Generated from the op specs. Do not edit.

#include "phi/ops/gates.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// swiglu(Tensor x, Tensor? y) -> Tensor(out)
// kernel: swiglu

namespace phi {
void SwigluInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SwigluKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*y*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::swiglu_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::swiglu {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SwigluInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SwigluKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "y", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "swiglu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "silu(x) times a y of the same shape. Without y, they are the halves of "
        "the last axis of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::swiglu_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::swiglu

namespace phi {

phi::Tensor swiglu(const phi::Tensor& x, const std::optional<phi::Tensor>& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::swiglu::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& swiglu_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& y) {
  phi::detail::Call(op_defs::swiglu::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// swiglu_Grad(Tensor x, Tensor? y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::swiglu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::swiglu_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<std::optional<phi::Tensor>>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = y;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::swiglu_grad::kDef, {&A0, &A1, &A2},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "swiglu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::swiglu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::swiglu_Grad

// -------------------------------------------------------------------------------------------------
// swiglu_grad(Tensor x, Tensor? y, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)
// kernel: swiglu_grad

namespace phi {
void SwigluGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*y_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SwigluGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*y*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*y_grad*/);
}

namespace phi::op_defs::swiglu_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SwigluGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SwigluGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "y", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .is_optional = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "swiglu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::swiglu_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> swiglu_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::swiglu_grad::kDef, {&x, &y, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> swiglu_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& y, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::swiglu_grad::kDef, {&x, &y, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maxout(Tensor x, int groups, int axis = 1) -> Tensor(out)
// kernel: maxout

namespace phi {
void MaxoutInferMeta(
    const phi::MetaTensor& /*x*/, int /*groups*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxoutKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*groups*/, int /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::maxout_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::maxout {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaxoutInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxoutKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "maxout",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The greatest of each `groups` neighbours along `axis`; NaN if any is. "
        "Elements that tie for it\012share its gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::maxout_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::maxout

namespace phi {

phi::Tensor maxout(const phi::Tensor& x, int groups, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::maxout::kDef, {&x, &groups, &axis}, {&out});
  return out;
}

phi::Tensor& maxout_out(phi::Tensor& out, const phi::Tensor& x, int groups, int axis) {
  phi::detail::Call(
      op_defs::maxout::kDef, {&x, &groups, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maxout_Grad(Tensor x, Tensor out, Tensor out_grad, int groups, int axis = 1) -> Tensor(x_grad)

namespace phi::op_defs::maxout_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::maxout_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& groups = frame.get<int>(3);
  const auto& axis = frame.get<int>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = groups;
  const int& A4 = axis;
  phi::detail::Call(
      phi::op_defs::maxout_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "maxout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::maxout::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::maxout_Grad

// -------------------------------------------------------------------------------------------------
// maxout_grad(Tensor x, Tensor out, Tensor out_grad, int groups, int axis = 1) -> Tensor(x_grad)
// kernel: maxout_grad

namespace phi {
void MaxoutGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, int /*groups*/, int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxoutGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, int /*groups*/, int /*axis*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::maxout_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaxoutGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxoutGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<int>(3),
      frame.get<int>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "maxout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::maxout_grad

namespace phi {

phi::Tensor maxout_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int groups,
    int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::maxout_grad::kDef, {&x, &out, &out_grad, &groups, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& maxout_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int groups, int axis) {
  phi::detail::Call(
      op_defs::maxout_grad::kDef, {&x, &out, &out_grad, &groups, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
