// Generated from the op specs. Do not edit.

#include "phi/ops/softmax.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// softmax(Tensor x, int axis = -1) -> Tensor(out)
// kernel: softmax

namespace phi {
void SoftmaxInferMeta(const phi::MetaTensor& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SoftmaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SoftmaxKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::softmax {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SoftmaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::SoftmaxKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "exp(x), scaled to sum to 1 along `axis`. -inf gives 0. A slice that "
        "holds NaN or inf, or nothing\012but -inf, gives NaN.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::softmax::kDef,
    .gradient = &phi::op_defs::softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softmax

namespace phi {

phi::Tensor softmax(const phi::Tensor& x, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::softmax::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis) {
  phi::detail::Call(op_defs::softmax::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& softmax_(phi::Tensor& x, int axis) {
  phi::detail::Call(op_defs::softmax::kDef, {&x, &axis}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softmax_Grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)

namespace phi::op_defs::softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = axis;
  phi::detail::Call(
      phi::op_defs::softmax_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::softmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softmax_Grad

// -------------------------------------------------------------------------------------------------
// softmax_grad(Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)
// kernel: softmax_grad

namespace phi {
void SoftmaxGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/, int /*axis*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SoftmaxGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SoftmaxGradKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SoftmaxGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::SoftmaxGradKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::softmax_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softmax_grad

namespace phi {

phi::Tensor softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softmax_grad::kDef, {&out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::softmax_grad::kDef, {&out, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_softmax(Tensor x, int axis = -1) -> Tensor(out)
// kernel: log_softmax

namespace phi {
void SoftmaxInferMeta(const phi::MetaTensor& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogSoftmaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogSoftmaxKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::log_softmax {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log_softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log_softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogSoftmaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::LogSoftmaxKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The logarithm of `softmax`, which stays finite where the softmax "
        "rounds to 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::log_softmax::kDef,
    .gradient = &phi::op_defs::log_softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_softmax

namespace phi {

phi::Tensor log_softmax(const phi::Tensor& x, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log_softmax::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& log_softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis) {
  phi::detail::Call(
      op_defs::log_softmax::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_softmax_Grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)

namespace phi::op_defs::log_softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log_softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = axis;
  phi::detail::Call(
      phi::op_defs::log_softmax_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log_softmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_softmax_Grad

// -------------------------------------------------------------------------------------------------
// log_softmax_grad(Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)
// kernel: log_softmax_grad

namespace phi {
void SoftmaxGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/, int /*axis*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogSoftmaxGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogSoftmaxGradKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::log_softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log_softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogSoftmaxGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::LogSoftmaxGradKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::log_softmax_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_softmax_grad

namespace phi {

phi::Tensor log_softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log_softmax_grad::kDef, {&out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& log_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::log_softmax_grad::kDef, {&out, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cross_entropy_with_softmax(Tensor input, Tensor label, bool soft_label = false, bool
// use_softmax = true, bool numeric_stable_mode = true, int ignore_index = -100, int axis = -1) ->
// Tensor(softmax), Tensor(loss)
// kernel: cross_entropy_with_softmax

namespace phi {
void CrossEntropyWithSoftmaxInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*label*/, bool /*soft_label*/,
    int /*axis*/, phi::MetaTensor* /*softmax*/, phi::MetaTensor* /*loss*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossEntropyWithSoftmaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*label*/,
    bool /*soft_label*/, bool /*use_softmax*/, int /*ignore_index*/, int /*axis*/,
    phi::DenseTensor* /*softmax*/, phi::DenseTensor* /*loss*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossEntropyWithSoftmaxKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*label*/,
    bool /*soft_label*/, bool /*use_softmax*/, int /*ignore_index*/, int /*axis*/,
    phi::DenseTensor* /*softmax*/, phi::DenseTensor* /*loss*/);
}

namespace phi::op_defs::cross_entropy_with_softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cross_entropy_with_softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.get<int>(6), frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3), frame.get<int>(5),
      frame.get<int>(6), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3), frame.get<int>(5),
      frame.get<int>(6), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "soft_label", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_softmax", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "numeric_stable_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "ignore_index", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-100); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "softmax", .updates = 0},
    {.name = "loss"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cross_entropy_with_softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The softmax of the scores `input` along `axis`, and its cross entropy "
        "with `label`. The loss has\012the shape of `input` with 1 along `axis`. "
        "So has `label`, which holds classes; where it is\012`ignore_index`, the "
        "loss and its gradient are 0. With `soft_label`, it has the shape of "
        "`input`\012and holds each class's weight. Without `use_softmax`, `input` "
        "holds probabilities, and\012`softmax` is a copy of them. The stable form "
        "is used whatever `numeric_stable_mode` says.\012`label` has no gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cross_entropy_with_softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cross_entropy_with_softmax

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> cross_entropy_with_softmax(
    const phi::Tensor& input, const phi::Tensor& label, bool soft_label, bool use_softmax,
    bool numeric_stable_mode, int ignore_index, int axis) {
  phi::Tensor softmax;
  phi::Tensor loss;
  phi::detail::Call(
      op_defs::cross_entropy_with_softmax::kDef,
      {&input, &label, &soft_label, &use_softmax, &numeric_stable_mode, &ignore_index, &axis},
      {&softmax, &loss});
  return {softmax, loss};
}

std::tuple<phi::Tensor&, phi::Tensor&> cross_entropy_with_softmax_out(
    phi::Tensor& softmax, phi::Tensor& loss, const phi::Tensor& input, const phi::Tensor& label,
    bool soft_label, bool use_softmax, bool numeric_stable_mode, int ignore_index, int axis) {
  phi::detail::Call(
      op_defs::cross_entropy_with_softmax::kDef,
      {&input, &label, &soft_label, &use_softmax, &numeric_stable_mode, &ignore_index, &axis},
      {phi::detail::Output::Into(softmax, "softmax"), phi::detail::Output::Into(loss, "loss")});
  return {softmax, loss};
}

std::tuple<phi::Tensor&, phi::Tensor> cross_entropy_with_softmax_(
    phi::Tensor& input, const phi::Tensor& label, bool soft_label, bool use_softmax,
    bool numeric_stable_mode, int ignore_index, int axis) {
  phi::Tensor loss;
  phi::detail::Call(
      op_defs::cross_entropy_with_softmax::kDef,
      {&input, &label, &soft_label, &use_softmax, &numeric_stable_mode, &ignore_index, &axis},
      {phi::detail::Output::Into(input, "input"), &loss});
  return {input, loss};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cross_entropy_with_softmax_Grad(Tensor input, Tensor label, Tensor softmax, Tensor loss, Tensor
// softmax_grad, Tensor loss_grad, bool soft_label = false, bool use_softmax = true, bool
// numeric_stable_mode = true, int ignore_index = -100, int axis = -1) -> Tensor(input_grad)

namespace phi::op_defs::cross_entropy_with_softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cross_entropy_with_softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& softmax = frame.get<phi::Tensor>(2);
  const auto& softmax_grad = frame.get<phi::Tensor>(4);
  const auto& loss_grad = frame.get<phi::Tensor>(5);
  const auto& soft_label = frame.get<bool>(6);
  const auto& use_softmax = frame.get<bool>(7);
  const auto& numeric_stable_mode = frame.get<bool>(8);
  const auto& ignore_index = frame.get<int>(9);
  const auto& axis = frame.get<int>(10);
  const phi::Tensor& A0 = label;
  const phi::Tensor& A1 = softmax;
  const phi::Tensor& A2 = loss_grad;
  const bool& A3 = soft_label;
  const bool& A4 = use_softmax;
  const bool& A5 = numeric_stable_mode;
  const int& A6 = ignore_index;
  const int& A7 = axis;
  const std::optional<phi::Tensor>& A8 = static_cast<std::optional<phi::Tensor>>(softmax_grad);
  phi::detail::Call(
      phi::op_defs::cross_entropy_with_softmax_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "softmax", .type = phi::ArgumentType::kTensor},
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "softmax_grad", .type = phi::ArgumentType::kTensor},
    {.name = "loss_grad", .type = phi::ArgumentType::kTensor},
    {.name = "soft_label", .type = phi::ArgumentType::kBool},
    {.name = "use_softmax", .type = phi::ArgumentType::kBool},
    {.name = "numeric_stable_mode", .type = phi::ArgumentType::kBool},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cross_entropy_with_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cross_entropy_with_softmax::kDef, .inputs = kInputs,
        .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cross_entropy_with_softmax_Grad

// -------------------------------------------------------------------------------------------------
// cross_entropy_with_softmax_grad(Tensor label, Tensor softmax, Tensor loss_grad, bool soft_label
// = false, bool use_softmax = true, bool numeric_stable_mode = true, int ignore_index = -100, int
// axis = -1, Tensor? softmax_grad) -> Tensor(input_grad)
// kernel: cross_entropy_with_softmax_grad

namespace phi {
void CrossEntropyWithSoftmaxGradInferMeta(
    const phi::MetaTensor& /*label*/, const phi::MetaTensor& /*softmax*/,
    const phi::MetaTensor& /*loss_grad*/, const phi::MetaTensor& /*softmax_grad*/,
    bool /*soft_label*/, int /*axis*/, phi::MetaTensor* /*input_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossEntropyWithSoftmaxGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*label*/, const phi::DenseTensor& /*softmax*/,
    const phi::DenseTensor& /*loss_grad*/, const phi::DenseTensor* /*softmax_grad*/,
    bool /*soft_label*/, bool /*use_softmax*/, int /*ignore_index*/, int /*axis*/,
    phi::DenseTensor* /*input_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CrossEntropyWithSoftmaxGradKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*label*/, const phi::DenseTensor& /*softmax*/,
    const phi::DenseTensor& /*loss_grad*/, const phi::DenseTensor* /*softmax_grad*/,
    bool /*soft_label*/, bool /*use_softmax*/, int /*ignore_index*/, int /*axis*/,
    phi::DenseTensor* /*input_grad*/);
}

namespace phi::op_defs::cross_entropy_with_softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(8), frame.get<bool>(3), frame.get<int>(7),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(8), frame.get<bool>(3), frame.get<bool>(4), frame.get<int>(6),
      frame.get<int>(7), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::CrossEntropyWithSoftmaxGradKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(8), frame.get<bool>(3), frame.get<bool>(4), frame.get<int>(6),
      frame.get<int>(7), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "softmax", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "loss_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "soft_label", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_softmax", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "numeric_stable_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "ignore_index", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-100); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {.name = "softmax_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cross_entropy_with_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cross_entropy_with_softmax_grad

namespace phi {

phi::Tensor cross_entropy_with_softmax_grad(
    const phi::Tensor& label, const phi::Tensor& softmax, const phi::Tensor& loss_grad,
    bool soft_label, bool use_softmax, bool numeric_stable_mode, int ignore_index, int axis,
    const std::optional<phi::Tensor>& softmax_grad) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::cross_entropy_with_softmax_grad::kDef,
      {&label, &softmax, &loss_grad, &soft_label, &use_softmax, &numeric_stable_mode, &ignore_index, &axis, &softmax_grad},
      {&input_grad});
  return input_grad;
}

phi::Tensor& cross_entropy_with_softmax_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& label, const phi::Tensor& softmax,
    const phi::Tensor& loss_grad, bool soft_label, bool use_softmax, bool numeric_stable_mode,
    int ignore_index, int axis, const std::optional<phi::Tensor>& softmax_grad) {
  phi::detail::Call(
      op_defs::cross_entropy_with_softmax_grad::kDef,
      {&label, &softmax, &loss_grad, &soft_label, &use_softmax, &numeric_stable_mode, &ignore_index, &axis, &softmax_grad},
      {phi::detail::Output::Into(input_grad, "input_grad")});
  return input_grad;
}

}  // namespace phi
