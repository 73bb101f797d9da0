// Generated from the op specs. Do not edit.

#include "phi/ops/pooling.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// pool2d(Tensor x, int64_t[] kernel_size, int[] strides = {1, 1}, int[] paddings = {0, 0}, bool
// ceil_mode = false, bool exclusive = true, str data_format = "NCHW", str pooling_type = "max",
// bool global_pooling = false, bool adaptive = false, str padding_algorithm = "EXPLICIT") ->
// Tensor(out)
// kernel: pool

namespace phi {
void PoolInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/, bool /*ceil_mode*/,
    const std::string& /*data_format*/, const std::string& /*pooling_type*/,
    bool /*global_pooling*/, bool /*adaptive*/, const std::string& /*padding_algorithm*/, int64_t,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PoolKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/,
    const std::vector<int64_t>& /*kernel_size*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, bool /*exclusive*/, const std::string& /*data_format*/,
    const std::string& /*pooling_type*/, bool /*global_pooling*/, bool /*adaptive*/,
    const std::string& /*padding_algorithm*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pool2d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pool2d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PoolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<std::vector<int>>(2), frame.get<std::vector<int>>(3), frame.get<bool>(4),
      frame.get<std::string>(6), frame.get<std::string>(7), frame.get<bool>(8), frame.get<bool>(9),
      frame.get<std::string>(10), 2, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PoolKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(5), frame.get<std::string>(6),
      frame.get<std::string>(7), frame.get<bool>(8), frame.get<bool>(9), frame.get<std::string>(10),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "kernel_size", .type = phi::ArgumentType::kInt64List},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "ceil_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "pooling_type", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("max"); }},
    {
        .name = "global_pooling", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "adaptive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool2d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The \042max\042 or the \042avg\042 of each channel over a window, which slides as "
        "that of `conv2d` does.\012With `ceil_mode` the last window may pass the "
        "end of the padding. A mean counts the padding\012unless it is "
        "`exclusive`. A maximum is NaN if an element is, and its gradient goes "
        "to the first\012element that has it. A window with no element of x gives "
        "-inf, or a mean of 0.\012\012With `adaptive`, `kernel_size` is the size of "
        "the result: each axis is cut into that many equal\012parts, which are "
        "grown to whole elements. With `global_pooling` the window is the whole "
        "image.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pool2d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool2d

namespace phi {

phi::Tensor pool2d(
    const phi::Tensor& x, const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::pool2d::kDef,
      {&x, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {&out});
  return out;
}

phi::Tensor& pool2d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool ceil_mode,
    bool exclusive, const std::string& data_format, const std::string& pooling_type,
    bool global_pooling, bool adaptive, const std::string& padding_algorithm) {
  phi::detail::Call(
      op_defs::pool2d::kDef,
      {&x, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pool2d_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] kernel_size, int[] strides = {1,
// 1}, int[] paddings = {0, 0}, bool ceil_mode = false, bool exclusive = true, str data_format =
// "NCHW", str pooling_type = "max", bool global_pooling = false, bool adaptive = false, str
// padding_algorithm = "EXPLICIT") -> Tensor(x_grad)

namespace phi::op_defs::pool2d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pool2d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& kernel_size = frame.get<std::vector<int64_t>>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& ceil_mode = frame.get<bool>(6);
  const auto& exclusive = frame.get<bool>(7);
  const auto& data_format = frame.get<std::string>(8);
  const auto& pooling_type = frame.get<std::string>(9);
  const auto& global_pooling = frame.get<bool>(10);
  const auto& adaptive = frame.get<bool>(11);
  const auto& padding_algorithm = frame.get<std::string>(12);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = kernel_size;
  const std::vector<int>& A4 = strides;
  const std::vector<int>& A5 = paddings;
  const bool& A6 = ceil_mode;
  const bool& A7 = exclusive;
  const std::string& A8 = data_format;
  const std::string& A9 = pooling_type;
  const bool& A10 = global_pooling;
  const bool& A11 = adaptive;
  const std::string& A12 = padding_algorithm;
  phi::detail::Call(
      phi::op_defs::pool2d_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_size", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "pooling_type", .type = phi::ArgumentType::kString},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pool2d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool2d_Grad

// -------------------------------------------------------------------------------------------------
// pool2d_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] kernel_size, int[] strides, int[]
// paddings, bool ceil_mode, bool exclusive, str data_format, str pooling_type, bool
// global_pooling, bool adaptive, str padding_algorithm) -> Tensor(x_grad)
// kernel: pool_grad

namespace phi {
void PoolGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*kernel_size*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, bool /*ceil_mode*/, const std::string& /*data_format*/,
    const std::string& /*pooling_type*/, bool /*global_pooling*/, bool /*adaptive*/,
    const std::string& /*padding_algorithm*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PoolGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*kernel_size*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, bool /*exclusive*/, const std::string& /*data_format*/,
    const std::string& /*pooling_type*/, bool /*global_pooling*/, bool /*adaptive*/,
    const std::string& /*padding_algorithm*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::pool2d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<bool>(6), frame.get<std::string>(8),
      frame.get<std::string>(9), frame.get<bool>(10), frame.get<bool>(11),
      frame.get<std::string>(12), 2, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PoolGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int>>(4), frame.get<std::vector<int>>(5), frame.get<bool>(7),
      frame.get<std::string>(8), frame.get<std::string>(9), frame.get<bool>(10),
      frame.get<bool>(11), frame.get<std::string>(12), frame.output<phi::DenseTensor>(0));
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_size", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "pooling_type", .type = phi::ArgumentType::kString},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool2d_grad

namespace phi {

phi::Tensor pool2d_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::pool2d_grad::kDef,
      {&x, &out, &out_grad, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {&x_grad});
  return x_grad;
}

phi::Tensor& pool2d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::detail::Call(
      op_defs::pool2d_grad::kDef,
      {&x, &out, &out_grad, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pool3d(Tensor x, int[] kernel_size, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0}, bool
// ceil_mode = false, bool exclusive = true, str data_format = "NCDHW", str pooling_type = "max",
// bool global_pooling = false, bool adaptive = false, str padding_algorithm = "EXPLICIT") ->
// Tensor(out)
// kernel: pool3d

namespace phi {
void Pool3dInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/, bool /*ceil_mode*/,
    const std::string& /*data_format*/, const std::string& /*pooling_type*/,
    bool /*global_pooling*/, bool /*adaptive*/, const std::string& /*padding_algorithm*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void Pool3dKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/, bool /*exclusive*/,
    const std::string& /*data_format*/, const std::string& /*pooling_type*/,
    bool /*global_pooling*/, bool /*adaptive*/, const std::string& /*padding_algorithm*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pool3d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pool3d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::Pool3dInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(4), frame.get<std::string>(6),
      frame.get<std::string>(7), frame.get<bool>(8), frame.get<bool>(9), frame.get<std::string>(10),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::Pool3dKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(5), frame.get<std::string>(6),
      frame.get<std::string>(7), frame.get<bool>(8), frame.get<bool>(9), frame.get<std::string>(10),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0, 0}); }},
    {
        .name = "ceil_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCDHW"); }},
    {
        .name = "pooling_type", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("max"); }},
    {
        .name = "global_pooling", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "adaptive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool3d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`pool2d` with a depth before the height.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pool3d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool3d

namespace phi {

phi::Tensor pool3d(
    const phi::Tensor& x, const std::vector<int>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::pool3d::kDef,
      {&x, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {&out});
  return out;
}

phi::Tensor& pool3d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool ceil_mode,
    bool exclusive, const std::string& data_format, const std::string& pooling_type,
    bool global_pooling, bool adaptive, const std::string& padding_algorithm) {
  phi::detail::Call(
      op_defs::pool3d::kDef,
      {&x, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pool3d_Grad(Tensor x, Tensor out, Tensor out_grad, int[] kernel_size, int[] strides = {1, 1,
// 1}, int[] paddings = {0, 0, 0}, bool ceil_mode = false, bool exclusive = true, str data_format
// = "NCDHW", str pooling_type = "max", bool global_pooling = false, bool adaptive = false, str
// padding_algorithm = "EXPLICIT") -> Tensor(x_grad)

namespace phi::op_defs::pool3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pool3d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& kernel_size = frame.get<std::vector<int>>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& ceil_mode = frame.get<bool>(6);
  const auto& exclusive = frame.get<bool>(7);
  const auto& data_format = frame.get<std::string>(8);
  const auto& pooling_type = frame.get<std::string>(9);
  const auto& global_pooling = frame.get<bool>(10);
  const auto& adaptive = frame.get<bool>(11);
  const auto& padding_algorithm = frame.get<std::string>(12);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = phi::detail::Widen(kernel_size);
  const std::vector<int>& A4 = strides;
  const std::vector<int>& A5 = paddings;
  const bool& A6 = ceil_mode;
  const bool& A7 = exclusive;
  const std::string& A8 = data_format;
  const std::string& A9 = pooling_type;
  const bool& A10 = global_pooling;
  const bool& A11 = adaptive;
  const std::string& A12 = padding_algorithm;
  phi::detail::Call(
      phi::op_defs::pool3d_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "pooling_type", .type = phi::ArgumentType::kString},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pool3d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool3d_Grad

// -------------------------------------------------------------------------------------------------
// pool3d_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] kernel_size, int[] strides, int[]
// paddings, bool ceil_mode, bool exclusive, str data_format, str pooling_type, bool
// global_pooling, bool adaptive, str padding_algorithm) -> Tensor(x_grad)
// kernel: pool_grad

namespace phi {
void PoolGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*kernel_size*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, bool /*ceil_mode*/, const std::string& /*data_format*/,
    const std::string& /*pooling_type*/, bool /*global_pooling*/, bool /*adaptive*/,
    const std::string& /*padding_algorithm*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PoolGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*kernel_size*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, bool /*exclusive*/, const std::string& /*data_format*/,
    const std::string& /*pooling_type*/, bool /*global_pooling*/, bool /*adaptive*/,
    const std::string& /*padding_algorithm*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::pool3d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<bool>(6), frame.get<std::string>(8),
      frame.get<std::string>(9), frame.get<bool>(10), frame.get<bool>(11),
      frame.get<std::string>(12), 3, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PoolGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int>>(4), frame.get<std::vector<int>>(5), frame.get<bool>(7),
      frame.get<std::string>(8), frame.get<std::string>(9), frame.get<bool>(10),
      frame.get<bool>(11), frame.get<std::string>(12), frame.output<phi::DenseTensor>(0));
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_size", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "pooling_type", .type = phi::ArgumentType::kString},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pool3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pool3d_grad

namespace phi {

phi::Tensor pool3d_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::pool3d_grad::kDef,
      {&x, &out, &out_grad, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {&x_grad});
  return x_grad;
}

phi::Tensor& pool3d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm) {
  phi::detail::Call(
      op_defs::pool3d_grad::kDef,
      {&x, &out, &out_grad, &kernel_size, &strides, &paddings, &ceil_mode, &exclusive, &data_format, &pooling_type, &global_pooling, &adaptive, &padding_algorithm},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_pool2d_with_index(Tensor x, int[] kernel_size, int[] strides = {1, 1}, int[] paddings = {0,
// 0}, bool global_pooling = false, bool adaptive = false, bool ceil_mode = false) -> Tensor(out),
// Tensor(mask)
// kernel: max_pool_with_index

namespace phi {
void MaxPoolWithIndexInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    bool /*global_pooling*/, bool /*adaptive*/, bool /*ceil_mode*/, int64_t,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*mask*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxPoolWithIndexKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    bool /*global_pooling*/, bool /*adaptive*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*mask*/);
}

namespace phi::op_defs::max_pool2d_with_index_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max_pool2d_with_index {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaxPoolWithIndexInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(4), frame.get<bool>(5), frame.get<bool>(6), 2,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxPoolWithIndexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(4), frame.get<bool>(5),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "global_pooling", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "adaptive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "ceil_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mask"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_pool2d_with_index",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The maxima of `pool2d` over NCHW images, and in the int32 `mask` where "
        "in its flattened channel\012the first of each is: -1 for a window with no "
        "element of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::max_pool2d_with_index_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_pool2d_with_index

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> max_pool2d_with_index(
    const phi::Tensor& x, const std::vector<int>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool global_pooling, bool adaptive, bool ceil_mode) {
  phi::Tensor out;
  phi::Tensor mask;
  phi::detail::Call(
      op_defs::max_pool2d_with_index::kDef,
      {&x, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {&out, &mask});
  return {out, mask};
}

std::tuple<phi::Tensor&, phi::Tensor&> max_pool2d_with_index_out(
    phi::Tensor& out, phi::Tensor& mask, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool global_pooling,
    bool adaptive, bool ceil_mode) {
  phi::detail::Call(
      op_defs::max_pool2d_with_index::kDef,
      {&x, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(mask, "mask")});
  return {out, mask};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_pool2d_with_index_grad(Tensor x, Tensor out, Tensor mask, Tensor out_grad, Tensor
// mask_grad, int[] kernel_size, int[] strides = {1, 1}, int[] paddings = {0, 0}, bool
// global_pooling = false, bool adaptive = false, bool ceil_mode = false) -> Tensor(x_grad)

namespace phi::op_defs::max_pool2d_with_index_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& kernel_size = frame.get<std::vector<int>>(5);
  const auto& strides = frame.get<std::vector<int>>(6);
  const auto& paddings = frame.get<std::vector<int>>(7);
  const auto& global_pooling = frame.get<bool>(8);
  const auto& adaptive = frame.get<bool>(9);
  const auto& ceil_mode = frame.get<bool>(10);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::pool2d_grad(x, out, out_grad, phi::detail::Widen(kernel_size), strides, paddings, ceil_mode, true, std::string{"NCHW"}, std::string{"max"}, global_pooling, adaptive, std::string{"EXPLICIT"});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "mask_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_pool2d_with_index_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::max_pool2d_with_index::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_pool2d_with_index_grad

namespace phi {

phi::Tensor max_pool2d_with_index_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& mask,
    const phi::Tensor& out_grad, const phi::Tensor& mask_grad, const std::vector<int>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool global_pooling,
    bool adaptive, bool ceil_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::max_pool2d_with_index_grad::kDef,
      {&x, &out, &mask, &out_grad, &mask_grad, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_pool3d_with_index(Tensor x, int[] kernel_size, int[] strides = {1, 1, 1}, int[] paddings =
// {0, 0, 0}, bool global_pooling = false, bool adaptive = false, bool ceil_mode = false) ->
// Tensor(out), Tensor(mask)
// kernel: max_pool_with_index

namespace phi {
void MaxPoolWithIndexInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    bool /*global_pooling*/, bool /*adaptive*/, bool /*ceil_mode*/, int64_t,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*mask*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxPoolWithIndexKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*kernel_size*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    bool /*global_pooling*/, bool /*adaptive*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*mask*/);
}

namespace phi::op_defs::max_pool3d_with_index_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max_pool3d_with_index {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaxPoolWithIndexInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(4), frame.get<bool>(5), frame.get<bool>(6), 3,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxPoolWithIndexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<bool>(4), frame.get<bool>(5),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0, 0}); }},
    {
        .name = "global_pooling", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "adaptive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "ceil_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mask"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_pool3d_with_index",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`max_pool2d_with_index` with a depth before the height.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::max_pool3d_with_index_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_pool3d_with_index

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> max_pool3d_with_index(
    const phi::Tensor& x, const std::vector<int>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool global_pooling, bool adaptive, bool ceil_mode) {
  phi::Tensor out;
  phi::Tensor mask;
  phi::detail::Call(
      op_defs::max_pool3d_with_index::kDef,
      {&x, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {&out, &mask});
  return {out, mask};
}

std::tuple<phi::Tensor&, phi::Tensor&> max_pool3d_with_index_out(
    phi::Tensor& out, phi::Tensor& mask, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool global_pooling,
    bool adaptive, bool ceil_mode) {
  phi::detail::Call(
      op_defs::max_pool3d_with_index::kDef,
      {&x, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(mask, "mask")});
  return {out, mask};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_pool3d_with_index_grad(Tensor x, Tensor out, Tensor mask, Tensor out_grad, Tensor
// mask_grad, int[] kernel_size, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0}, bool
// global_pooling = false, bool adaptive = false, bool ceil_mode = false) -> Tensor(x_grad)

namespace phi::op_defs::max_pool3d_with_index_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& kernel_size = frame.get<std::vector<int>>(5);
  const auto& strides = frame.get<std::vector<int>>(6);
  const auto& paddings = frame.get<std::vector<int>>(7);
  const auto& global_pooling = frame.get<bool>(8);
  const auto& adaptive = frame.get<bool>(9);
  const auto& ceil_mode = frame.get<bool>(10);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::pool3d_grad(x, out, out_grad, phi::detail::Widen(kernel_size), strides, paddings, ceil_mode, true, std::string{"NCHW"}, std::string{"max"}, global_pooling, adaptive, std::string{"EXPLICIT"});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "mask_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_size", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "global_pooling", .type = phi::ArgumentType::kBool},
    {.name = "adaptive", .type = phi::ArgumentType::kBool},
    {.name = "ceil_mode", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_pool3d_with_index_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::max_pool3d_with_index::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_pool3d_with_index_grad

namespace phi {

phi::Tensor max_pool3d_with_index_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& mask,
    const phi::Tensor& out_grad, const phi::Tensor& mask_grad, const std::vector<int>& kernel_size,
    const std::vector<int>& strides, const std::vector<int>& paddings, bool global_pooling,
    bool adaptive, bool ceil_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::max_pool3d_with_index_grad::kDef,
      {&x, &out, &mask, &out_grad, &mask_grad, &kernel_size, &strides, &paddings, &global_pooling, &adaptive, &ceil_mode},
      {&x_grad});
  return x_grad;
}

}  // namespace phi
