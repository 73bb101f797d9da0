// Generated from the op specs. Do not edit.

#include "phi/ops/convolution.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// conv2d(Tensor input, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0}, str
// padding_algorithm = "EXPLICIT", int[] dilations = {1, 1}, int groups = 1, str data_format =
// "NCHW") -> Tensor(out)
// kernel: conv

namespace phi {
void ConvInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, int64_t, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::conv2d {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(4), frame.get<std::vector<int>>(5),
      frame.get<int>(6), frame.get<std::string>(7), 2, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(4), frame.get<std::vector<int>>(5),
      frame.get<int>(6), frame.get<std::string>(7), frame.output<phi::DenseTensor>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Slides `filter`, of [output channels, channels / groups, height, "
        "width], over the images `input`\012without mirroring it. `data_format` is "
        "NCHW or NHWC. A list holds a number for each spatial\012axis, or one for "
        "them all; `paddings` may also be [top, bottom, left, right].\012\012"
        "`padding_algorithm` VALID pads nothing. SAME pads so that each size is "
        "that of `input` over the\012stride, rounded up, with the odd zero at the "
        "end; as in Paddle, it takes every dilation as 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::conv2d::kDef,
    .gradient = &phi::op_defs::conv2d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d

namespace phi {

phi::Tensor conv2d(
    const phi::Tensor& input, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm,
    const std::vector<int>& dilations, int groups, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv2d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &dilations, &groups, &data_format},
      {&out});
  return out;
}

phi::Tensor& conv2d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, const std::vector<int>& dilations, int groups,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv2d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &dilations, &groups, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv2d_Grad(Tensor input, Tensor filter, Tensor out, Tensor out_grad, int[] strides = {1, 1},
// int[] paddings = {0, 0}, str padding_algorithm = "EXPLICIT", int[] dilations = {1, 1}, int
// groups = 1, str data_format = "NCHW") -> Tensor(input_grad), Tensor(filter_grad)

namespace phi::op_defs::conv2d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& padding_algorithm = frame.get<std::string>(6);
  const auto& dilations = frame.get<std::vector<int>>(7);
  const auto& groups = frame.get<int>(8);
  const auto& data_format = frame.get<std::string>(9);
  const phi::Tensor& A0 = input;
  const phi::Tensor& A1 = filter;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = strides;
  const std::vector<int>& A4 = paddings;
  const std::string& A5 = padding_algorithm;
  const std::vector<int>& A6 = dilations;
  const int& A7 = groups;
  const std::string& A8 = data_format;
  phi::detail::Call(
      phi::op_defs::conv2d_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conv2d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_Grad

// -------------------------------------------------------------------------------------------------
// conv2d_grad(Tensor input, Tensor filter, Tensor out_grad, int[] strides, int[] paddings, str
// padding_algorithm, int[] dilations, int groups, str data_format) -> Tensor(input_grad),
// Tensor(filter_grad)
// kernel: conv_grad

namespace phi {
void ConvGradInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*filter*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    int64_t, phi::MetaTensor* /*input_grad*/, phi::MetaTensor* /*filter_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*filter*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    phi::DenseTensor* /*input_grad*/, phi::DenseTensor* /*filter_grad*/);
}

namespace phi::op_defs::conv2d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(5),
      frame.get<std::vector<int>>(6), frame.get<int>(7), frame.get<std::string>(8), 2,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(5),
      frame.get<std::vector<int>>(6), frame.get<int>(7), frame.get<std::string>(8),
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> conv2d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, const std::vector<int>& dilations, int groups,
    const std::string& data_format) {
  phi::Tensor input_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::conv2d_grad::kDef,
      {&input, &filter, &out_grad, &strides, &paddings, &padding_algorithm, &dilations, &groups, &data_format},
      {&input_grad, &filter_grad});
  return {input_grad, filter_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> conv2d_grad_out(
    phi::Tensor& input_grad, phi::Tensor& filter_grad, const phi::Tensor& input,
    const phi::Tensor& filter, const phi::Tensor& out_grad, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm,
    const std::vector<int>& dilations, int groups, const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv2d_grad::kDef,
      {&input, &filter, &out_grad, &strides, &paddings, &padding_algorithm, &dilations, &groups, &data_format},
      {phi::detail::Output::Into(input_grad, "input_grad"), phi::detail::Output::Into(filter_grad, "filter_grad")});
  return {input_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// depthwise_conv2d(Tensor input, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
// str padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1}, str data_format =
// "NCHW") -> Tensor(out)
// invoke: conv2d(input, filter, strides, paddings, padding_algorithm, dilations, groups,
// data_format)

namespace phi::op_defs::depthwise_conv2d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::depthwise_conv2d {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& strides = frame.get<std::vector<int>>(2);
  const auto& paddings = frame.get<std::vector<int>>(3);
  const auto& padding_algorithm = frame.get<std::string>(4);
  const auto& groups = frame.get<int>(5);
  const auto& dilations = frame.get<std::vector<int>>(6);
  const auto& data_format = frame.get<std::string>(7);
  *frame.output<phi::Tensor>(0) =
      phi::conv2d(input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "depthwise_conv2d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`conv2d`, with `groups` before `dilations`. Either op has loops of its "
        "own for a group per\012channel.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::depthwise_conv2d_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::depthwise_conv2d

namespace phi {

phi::Tensor depthwise_conv2d(
    const phi::Tensor& input, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::depthwise_conv2d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& depthwise_conv2d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::depthwise_conv2d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// depthwise_conv2d_grad(Tensor input, Tensor filter, Tensor out, Tensor out_grad, int[] strides =
// {1, 1}, int[] paddings = {0, 0}, str padding_algorithm = "EXPLICIT", int groups = 1, int[]
// dilations = {1, 1}, str data_format = "NCHW") -> Tensor(input_grad), Tensor(filter_grad)

namespace phi::op_defs::depthwise_conv2d_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "depthwise_conv2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::depthwise_conv2d::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::depthwise_conv2d_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> depthwise_conv2d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor input_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::depthwise_conv2d_grad::kDef,
      {&input, &filter, &out, &out_grad, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {&input_grad, &filter_grad});
  return {input_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv3d(Tensor input, Tensor filter, int[] strides = {1, 1, 1}, int[] paddings = {0, 0, 0}, str
// padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1, 1}, str data_format =
// "NCDHW") -> Tensor(out)
// kernel: conv

namespace phi {
void ConvInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, int64_t, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::conv3d {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(4), frame.get<std::vector<int>>(6),
      frame.get<int>(5), frame.get<std::string>(7), 3, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(4), frame.get<std::vector<int>>(6),
      frame.get<int>(5), frame.get<std::string>(7), frame.output<phi::DenseTensor>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0, 0}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCDHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`conv2d` with a depth before the height. `data_format` is NCDHW or "
        "NDHWC.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::conv3d::kDef,
    .gradient = &phi::op_defs::conv3d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d

namespace phi {

phi::Tensor conv3d(
    const phi::Tensor& input, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv3d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& conv3d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv3d::kDef,
      {&input, &filter, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv3d_Grad(Tensor input, Tensor filter, Tensor out, Tensor out_grad, int[] strides = {1, 1,
// 1}, int[] paddings = {0, 0, 0}, str padding_algorithm = "EXPLICIT", int groups = 1, int[]
// dilations = {1, 1, 1}, str data_format = "NCDHW") -> Tensor(input_grad), Tensor(filter_grad)

namespace phi::op_defs::conv3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& padding_algorithm = frame.get<std::string>(6);
  const auto& groups = frame.get<int>(7);
  const auto& dilations = frame.get<std::vector<int>>(8);
  const auto& data_format = frame.get<std::string>(9);
  const phi::Tensor& A0 = input;
  const phi::Tensor& A1 = filter;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = strides;
  const std::vector<int>& A4 = paddings;
  const std::string& A5 = padding_algorithm;
  const int& A6 = groups;
  const std::vector<int>& A7 = dilations;
  const std::string& A8 = data_format;
  phi::detail::Call(
      phi::op_defs::conv3d_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conv3d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d_Grad

// -------------------------------------------------------------------------------------------------
// conv3d_grad(Tensor input, Tensor filter, Tensor out_grad, int[] strides, int[] paddings, str
// padding_algorithm, int groups, int[] dilations, str data_format) -> Tensor(input_grad),
// Tensor(filter_grad)
// kernel: conv_grad

namespace phi {
void ConvGradInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*filter*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    int64_t, phi::MetaTensor* /*input_grad*/, phi::MetaTensor* /*filter_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*filter*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    phi::DenseTensor* /*input_grad*/, phi::DenseTensor* /*filter_grad*/);
}

namespace phi::sparse::op_defs::conv3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(5),
      frame.get<std::vector<int>>(7), frame.get<int>(6), frame.get<std::string>(8), 3,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(5),
      frame.get<std::vector<int>>(7), frame.get<int>(6), frame.get<std::string>(8),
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::conv3d_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> conv3d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor input_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::conv3d_grad::kDef,
      {&input, &filter, &out_grad, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {&input_grad, &filter_grad});
  return {input_grad, filter_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> conv3d_grad_out(
    phi::Tensor& input_grad, phi::Tensor& filter_grad, const phi::Tensor& input,
    const phi::Tensor& filter, const phi::Tensor& out_grad, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv3d_grad::kDef,
      {&input, &filter, &out_grad, &strides, &paddings, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(input_grad, "input_grad"), phi::detail::Output::Into(filter_grad, "filter_grad")});
  return {input_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv2d_transpose(Tensor x, Tensor filter, int[] strides = {1, 1}, int[] paddings = {0, 0},
// int[] output_padding = {}, int64_t[] output_size = {}, str padding_algorithm = "EXPLICIT", int
// groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW") -> Tensor(out)
// kernel: conv_transpose

namespace phi {
void ConvTransposeInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*output_padding*/, const std::vector<int64_t>& /*output_size*/,
    const std::string& /*padding_algorithm*/, int /*groups*/, const std::vector<int>& /*dilations*/,
    const std::string& /*data_format*/, int64_t, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvTransposeKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::conv2d_transpose_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d_transpose {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int64_t>>(5), frame.get<std::string>(6), frame.get<int>(7),
      frame.get<std::vector<int>>(8), frame.get<std::string>(9), 2,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(6), frame.get<std::vector<int>>(8),
      frame.get<int>(7), frame.get<std::string>(9), frame.output<phi::DenseTensor>(0));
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
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "output_padding", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "output_size", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_transpose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The transpose of `conv2d`: each element of x adds its multiple of "
        "`filter`, which is\012[channels, output channels / groups, height, "
        "width], to the result. `paddings` are cut from\012that. `output_padding` "
        "adds to its ends, or else `output_size` gives its sizes. SAME cuts "
        "what\012`conv2d` would pad x with.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::conv2d_transpose_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_transpose

namespace phi {

phi::Tensor conv2d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& output_padding,
    const std::vector<int64_t>& output_size, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv2d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& conv2d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv2d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv2d_transpose_Grad(Tensor x, Tensor filter, Tensor out, Tensor out_grad, int[] strides = {1,
// 1}, int[] paddings = {0, 0}, int[] output_padding = {}, int64_t[] output_size = {}, str
// padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1}, str data_format =
// "NCHW") -> Tensor(x_grad), Tensor(filter_grad)

namespace phi::op_defs::conv2d_transpose_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d_transpose_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& output_padding = frame.get<std::vector<int>>(6);
  const auto& output_size = frame.get<std::vector<int64_t>>(7);
  const auto& padding_algorithm = frame.get<std::string>(8);
  const auto& groups = frame.get<int>(9);
  const auto& dilations = frame.get<std::vector<int>>(10);
  const auto& data_format = frame.get<std::string>(11);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = filter;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = strides;
  const std::vector<int>& A4 = paddings;
  const std::vector<int>& A5 = output_padding;
  const std::vector<int64_t>& A6 = output_size;
  const std::string& A7 = padding_algorithm;
  const int& A8 = groups;
  const std::vector<int>& A9 = dilations;
  const std::string& A10 = data_format;
  phi::detail::Call(
      phi::op_defs::conv2d_transpose_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kInt64List},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conv2d_transpose::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_transpose_Grad

// -------------------------------------------------------------------------------------------------
// conv2d_transpose_grad(Tensor x, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
// int[] output_padding, int64_t[] output_size, str padding_algorithm, int groups, int[]
// dilations, str data_format) -> Tensor(x_grad), Tensor(filter_grad)
// kernel: conv_transpose_grad

namespace phi {
void ConvTransposeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*filter*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*output_padding*/,
    const std::vector<int64_t>& /*output_size*/, const std::string& /*padding_algorithm*/,
    int /*groups*/, const std::vector<int>& /*dilations*/, const std::string& /*data_format*/,
    int64_t, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*filter_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvTransposeGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*filter*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*filter_grad*/);
}

namespace phi::op_defs::conv2d_transpose_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<std::vector<int64_t>>(6), frame.get<std::string>(7),
      frame.get<int>(8), frame.get<std::vector<int>>(9), frame.get<std::string>(10), 2,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(7),
      frame.get<std::vector<int>>(9), frame.get<int>(8), frame.get<std::string>(10),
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
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kInt64List},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_transpose_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> conv2d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor x_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::conv2d_transpose_grad::kDef,
      {&x, &filter, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&x_grad, &filter_grad});
  return {x_grad, filter_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> conv2d_transpose_grad_out(
    phi::Tensor& x_grad, phi::Tensor& filter_grad, const phi::Tensor& x, const phi::Tensor& filter,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv2d_transpose_grad::kDef,
      {&x, &filter, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(filter_grad, "filter_grad")});
  return {x_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv2d_transpose_bias(Tensor x, Tensor filter, Tensor bias, int[] strides = {1, 1}, int[]
// paddings = {0, 0}, int[] output_padding = {}, int64_t[] output_size = {}, str padding_algorithm
// = "EXPLICIT", int groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW") ->
// Tensor(out)
// invoke: conv2d_transpose(x, filter, strides, paddings, output_padding, output_size,
// padding_algorithm, groups, dilations, data_format) + reshape(bias, [-1] if data_format ==
// "NHWC" or data_format == "NWC" or data_format == "NDHWC" else [-1, 1, 1])

namespace phi::op_defs::conv2d_transpose_bias_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv2d_transpose_bias {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& bias = frame.get<phi::Tensor>(2);
  const auto& strides = frame.get<std::vector<int>>(3);
  const auto& paddings = frame.get<std::vector<int>>(4);
  const auto& output_padding = frame.get<std::vector<int>>(5);
  const auto& output_size = frame.get<std::vector<int64_t>>(6);
  const auto& padding_algorithm = frame.get<std::string>(7);
  const auto& groups = frame.get<int>(8);
  const auto& dilations = frame.get<std::vector<int>>(9);
  const auto& data_format = frame.get<std::string>(10);
  *frame.output<phi::Tensor>(0) =
      phi::add(phi::conv2d_transpose(x, filter, strides, paddings, output_padding, output_size, padding_algorithm, groups, dilations, data_format), phi::reshape(bias, ((((data_format == std::string{"NHWC"}) || (data_format == std::string{"NWC"})) || (data_format == std::string{"NDHWC"})) ? std::vector<int64_t>{-1} : std::vector<int64_t>{-1, 1, 1})));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "output_padding", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "output_size", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_transpose_bias",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`conv2d_transpose`, plus an element of the vector `bias` for each "
        "channel of the result.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::conv2d_transpose_bias_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_transpose_bias

namespace phi {

phi::Tensor conv2d_transpose_bias(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv2d_transpose_bias::kDef,
      {&x, &filter, &bias, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& conv2d_transpose_bias_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv2d_transpose_bias::kDef,
      {&x, &filter, &bias, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv2d_transpose_bias_grad(Tensor x, Tensor filter, Tensor bias, Tensor out, Tensor out_grad,
// int[] strides = {1, 1}, int[] paddings = {0, 0}, int[] output_padding = {}, int64_t[]
// output_size = {}, str padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1},
// str data_format = "NCHW") -> Tensor(x_grad), Tensor(filter_grad), Tensor(bias_grad)

namespace phi::op_defs::conv2d_transpose_bias_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
    {.parameter = 1, .reads = 0b11111},
    {.parameter = 2, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kInt64List},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv2d_transpose_bias_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conv2d_transpose_bias::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv2d_transpose_bias_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> conv2d_transpose_bias_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& output_padding,
    const std::vector<int64_t>& output_size, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor x_grad;
  phi::Tensor filter_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::conv2d_transpose_bias_grad::kDef,
      {&x, &filter, &bias, &out, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&x_grad, &filter_grad, &bias_grad});
  return {x_grad, filter_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// depthwise_conv2d_transpose(Tensor x, Tensor filter, int[] strides = {1, 1}, int[] paddings =
// {0, 0}, int[] output_padding = {}, int64_t[] output_size = {}, str padding_algorithm =
// "EXPLICIT", int groups = 1, int[] dilations = {1, 1}, str data_format = "NCHW") -> Tensor(out)
// invoke: conv2d_transpose(x, filter, strides, paddings, output_padding, output_size,
// padding_algorithm, groups, dilations, data_format)

namespace phi::op_defs::depthwise_conv2d_transpose_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::depthwise_conv2d_transpose {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& strides = frame.get<std::vector<int>>(2);
  const auto& paddings = frame.get<std::vector<int>>(3);
  const auto& output_padding = frame.get<std::vector<int>>(4);
  const auto& output_size = frame.get<std::vector<int64_t>>(5);
  const auto& padding_algorithm = frame.get<std::string>(6);
  const auto& groups = frame.get<int>(7);
  const auto& dilations = frame.get<std::vector<int>>(8);
  const auto& data_format = frame.get<std::string>(9);
  *frame.output<phi::Tensor>(0) =
      phi::conv2d_transpose(x, filter, strides, paddings, output_padding, output_size, padding_algorithm, groups, dilations, data_format);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "output_padding", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "output_size", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "depthwise_conv2d_transpose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Another name for `conv2d_transpose`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::depthwise_conv2d_transpose_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::depthwise_conv2d_transpose

namespace phi {

phi::Tensor depthwise_conv2d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& output_padding,
    const std::vector<int64_t>& output_size, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::depthwise_conv2d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& depthwise_conv2d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::depthwise_conv2d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// depthwise_conv2d_transpose_grad(Tensor x, Tensor filter, Tensor out, Tensor out_grad, int[]
// strides = {1, 1}, int[] paddings = {0, 0}, int[] output_padding = {}, int64_t[] output_size =
// {}, str padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1}, str
// data_format = "NCHW") -> Tensor(x_grad), Tensor(filter_grad)

namespace phi::op_defs::depthwise_conv2d_transpose_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kInt64List},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "depthwise_conv2d_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::depthwise_conv2d_transpose::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::depthwise_conv2d_transpose_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> depthwise_conv2d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor x_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::depthwise_conv2d_transpose_grad::kDef,
      {&x, &filter, &out, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&x_grad, &filter_grad});
  return {x_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv3d_transpose(Tensor x, Tensor filter, int[] strides = {1, 1, 1}, int[] paddings = {0, 0,
// 0}, int[] output_padding = {}, int[] output_size = {}, str padding_algorithm = "EXPLICIT", int
// groups = 1, int[] dilations = {1, 1, 1}, str data_format = "NCHW") -> Tensor(out)
// kernel: conv_transpose

namespace phi {
void Conv3dTransposeInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*output_padding*/, const std::vector<int>& /*output_size*/,
    const std::string& /*padding_algorithm*/, int /*groups*/, const std::vector<int>& /*dilations*/,
    const std::string& /*data_format*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvTransposeKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*filter*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::string& /*padding_algorithm*/, const std::vector<int>& /*dilations*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::conv3d_transpose_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d_transpose {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::Conv3dTransposeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<std::string>(6), frame.get<int>(7),
      frame.get<std::vector<int>>(8), frame.get<std::string>(9), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::string>(6), frame.get<std::vector<int>>(8),
      frame.get<int>(7), frame.get<std::string>(9), frame.output<phi::DenseTensor>(0));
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
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0, 0}); }},
    {
        .name = "output_padding", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "output_size", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "padding_algorithm", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("EXPLICIT"); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1, 1}); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d_transpose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`conv2d_transpose` with a depth before the height.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::conv3d_transpose_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d_transpose

namespace phi {

phi::Tensor conv3d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& output_padding,
    const std::vector<int>& output_size, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv3d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&out});
  return out;
}

phi::Tensor& conv3d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv3d_transpose::kDef,
      {&x, &filter, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// conv3d_transpose_Grad(Tensor x, Tensor filter, Tensor out, Tensor out_grad, int[] strides = {1,
// 1, 1}, int[] paddings = {0, 0, 0}, int[] output_padding = {}, int[] output_size = {}, str
// padding_algorithm = "EXPLICIT", int groups = 1, int[] dilations = {1, 1, 1}, str data_format =
// "NCHW") -> Tensor(x_grad), Tensor(filter_grad)

namespace phi::op_defs::conv3d_transpose_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::conv3d_transpose_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& filter = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& output_padding = frame.get<std::vector<int>>(6);
  const auto& output_size = frame.get<std::vector<int>>(7);
  const auto& padding_algorithm = frame.get<std::string>(8);
  const auto& groups = frame.get<int>(9);
  const auto& dilations = frame.get<std::vector<int>>(10);
  const auto& data_format = frame.get<std::string>(11);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = filter;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = strides;
  const std::vector<int>& A4 = paddings;
  const std::vector<int>& A5 = output_padding;
  const std::vector<int64_t>& A6 = phi::detail::Widen(output_size);
  const std::string& A7 = padding_algorithm;
  const int& A8 = groups;
  const std::vector<int>& A9 = dilations;
  const std::string& A10 = data_format;
  phi::detail::Call(
      phi::op_defs::conv3d_transpose_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "filter", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kIntList},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::conv3d_transpose::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d_transpose_Grad

// -------------------------------------------------------------------------------------------------
// conv3d_transpose_grad(Tensor x, Tensor filter, Tensor out_grad, int[] strides, int[] paddings,
// int[] output_padding, int64_t[] output_size, str padding_algorithm, int groups, int[]
// dilations, str data_format) -> Tensor(x_grad), Tensor(filter_grad)
// kernel: conv_transpose_grad

namespace phi {
void ConvTransposeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*filter*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*output_padding*/,
    const std::vector<int64_t>& /*output_size*/, const std::string& /*padding_algorithm*/,
    int /*groups*/, const std::vector<int>& /*dilations*/, const std::string& /*data_format*/,
    int64_t, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*filter_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ConvTransposeGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*filter*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::string& /*padding_algorithm*/,
    const std::vector<int>& /*dilations*/, int /*groups*/, const std::string& /*data_format*/,
    phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*filter_grad*/);
}

namespace phi::op_defs::conv3d_transpose_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<std::vector<int64_t>>(6), frame.get<std::string>(7),
      frame.get<int>(8), frame.get<std::vector<int>>(9), frame.get<std::string>(10), 3,
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ConvTransposeGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<std::string>(7),
      frame.get<std::vector<int>>(9), frame.get<int>(8), frame.get<std::string>(10),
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
    {.name = "filter", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "output_padding", .type = phi::ArgumentType::kIntList},
    {.name = "output_size", .type = phi::ArgumentType::kInt64List},
    {.name = "padding_algorithm", .type = phi::ArgumentType::kString},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "filter_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "conv3d_transpose_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::conv3d_transpose_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> conv3d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::Tensor x_grad;
  phi::Tensor filter_grad;
  phi::detail::Call(
      op_defs::conv3d_transpose_grad::kDef,
      {&x, &filter, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {&x_grad, &filter_grad});
  return {x_grad, filter_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> conv3d_transpose_grad_out(
    phi::Tensor& x_grad, phi::Tensor& filter_grad, const phi::Tensor& x, const phi::Tensor& filter,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format) {
  phi::detail::Call(
      op_defs::conv3d_transpose_grad::kDef,
      {&x, &filter, &out_grad, &strides, &paddings, &output_padding, &output_size, &padding_algorithm, &groups, &dilations, &data_format},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(filter_grad, "filter_grad")});
  return {x_grad, filter_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unfold(Tensor x, int[] kernel_sizes, int[] strides = {1, 1}, int[] paddings = {0, 0}, int[]
// dilations = {1, 1}) -> Tensor(out)
// kernel: unfold

namespace phi {
void UnfoldInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UnfoldKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::unfold_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::unfold {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnfoldInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UnfoldKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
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
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unfold",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The patches that `conv2d` would read from the NCHW images x, as\012"
        "[batch, channels x patch height x patch width, patches]. Four "
        "`paddings` are top, left, bottom\012and right.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::unfold_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unfold

namespace phi {

phi::Tensor unfold(
    const phi::Tensor& x, const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& dilations) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::unfold::kDef, {&x, &kernel_sizes, &strides, &paddings, &dilations}, {&out});
  return out;
}

phi::Tensor& unfold_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& dilations) {
  phi::detail::Call(
      op_defs::unfold::kDef, {&x, &kernel_sizes, &strides, &paddings, &dilations},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unfold_Grad(Tensor x, Tensor out, Tensor out_grad, int[] kernel_sizes, int[] strides = {1, 1},
// int[] paddings = {0, 0}, int[] dilations = {1, 1}) -> Tensor(x_grad)

namespace phi::op_defs::unfold_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::unfold_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& kernel_sizes = frame.get<std::vector<int>>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& paddings = frame.get<std::vector<int>>(5);
  const auto& dilations = frame.get<std::vector<int>>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int>& A2 = kernel_sizes;
  const std::vector<int>& A3 = strides;
  const std::vector<int>& A4 = paddings;
  const std::vector<int>& A5 = dilations;
  phi::detail::Call(
      phi::op_defs::unfold_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unfold_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::unfold::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unfold_Grad

// -------------------------------------------------------------------------------------------------
// unfold_grad(Tensor x, Tensor out_grad, int[] kernel_sizes, int[] strides, int[] paddings, int[]
// dilations) -> Tensor(x_grad)
// kernel: fold

namespace phi {
void UnfoldGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int>& /*kernel_sizes*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FoldKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int>& /*kernel_sizes*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::unfold_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnfoldGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FoldKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int>>(2), frame.get<std::vector<int>>(3),
      frame.get<std::vector<int>>(4), frame.get<std::vector<int>>(5),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unfold_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unfold_grad

namespace phi {

phi::Tensor unfold_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& dilations) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::unfold_grad::kDef, {&x, &out_grad, &kernel_sizes, &strides, &paddings, &dilations},
      {&x_grad});
  return x_grad;
}

phi::Tensor& unfold_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& dilations) {
  phi::detail::Call(
      op_defs::unfold_grad::kDef, {&x, &out_grad, &kernel_sizes, &strides, &paddings, &dilations},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fold(Tensor x, int[] output_sizes, int[] kernel_sizes, int[] strides = {1, 1}, int[] paddings =
// {0, 0}, int[] dilations = {1, 1}) -> Tensor(out)
// kernel: fold

namespace phi {
void FoldInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*output_sizes*/,
    const std::vector<int>& /*kernel_sizes*/, const std::vector<int>& /*strides*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FoldKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*strides*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::fold_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fold {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FoldInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FoldKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(2), frame.get<std::vector<int>>(3),
      frame.get<std::vector<int>>(4), frame.get<std::vector<int>>(5),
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
    {.name = "output_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0, 0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1, 1}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fold",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The transpose of `unfold`: puts the patches x back into images of "
        "`output_sizes`, and sums\012where they overlap.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fold_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fold

namespace phi {

phi::Tensor fold(
    const phi::Tensor& x, const std::vector<int>& output_sizes,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& dilations) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::fold::kDef, {&x, &output_sizes, &kernel_sizes, &strides, &paddings, &dilations},
      {&out});
  return out;
}

phi::Tensor& fold_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& output_sizes,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& dilations) {
  phi::detail::Call(
      op_defs::fold::kDef, {&x, &output_sizes, &kernel_sizes, &strides, &paddings, &dilations},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fold_grad(Tensor x, Tensor out, Tensor out_grad, int[] output_sizes, int[] kernel_sizes, int[]
// strides = {1, 1}, int[] paddings = {0, 0}, int[] dilations = {1, 1}) -> Tensor(x_grad)

namespace phi::op_defs::fold_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& kernel_sizes = frame.get<std::vector<int>>(4);
  const auto& strides = frame.get<std::vector<int>>(5);
  const auto& paddings = frame.get<std::vector<int>>(6);
  const auto& dilations = frame.get<std::vector<int>>(7);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::unfold(out_grad, kernel_sizes, strides, paddings, dilations);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "output_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fold_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fold::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fold_grad

namespace phi {

phi::Tensor fold_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& output_sizes, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& dilations) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::fold_grad::kDef,
      {&x, &out, &out_grad, &output_sizes, &kernel_sizes, &strides, &paddings, &dilations},
      {&x_grad});
  return x_grad;
}

}  // namespace phi
