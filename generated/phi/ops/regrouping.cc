// Generated from the op specs. Do not edit.

#include "phi/ops/regrouping.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// flatten(Tensor x, int start_axis = 1, int stop_axis = 1) -> Tensor(out)
// kernel: reshape

namespace phi {
void FlattenInferMeta(
    const phi::MetaTensor& /*x*/, int /*start_axis*/, int /*stop_axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReshapeKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::flatten_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::flatten {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FlattenInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReshapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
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
    {
        .name = "start_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "stop_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true, .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flatten",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with its axes from `start_axis` to `stop_axis`, both included, made "
        "into one: a view if the\012strides allow, and else a copy. A tensor of "
        "rank 0 becomes a vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::flatten_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flatten

namespace phi {

phi::Tensor flatten(const phi::Tensor& x, int start_axis, int stop_axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::flatten::kDef, {&x, &start_axis, &stop_axis}, {&out});
  return out;
}

phi::Tensor& flatten_out(phi::Tensor& out, const phi::Tensor& x, int start_axis, int stop_axis) {
  phi::detail::Call(
      op_defs::flatten::kDef, {&x, &start_axis, &stop_axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& flatten_(phi::Tensor& x, int start_axis, int stop_axis) {
  phi::detail::Call(op_defs::flatten::kDef, {&x, &start_axis, &stop_axis}, {&x});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// flatten_grad(Tensor x, Tensor out, Tensor out_grad, int start_axis = 1, int stop_axis = 1) ->
// Tensor(x_grad)

namespace phi::op_defs::flatten_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::reshape_as(out_grad, x);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "start_axis", .type = phi::ArgumentType::kInt},
    {.name = "stop_axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flatten_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::flatten::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flatten_grad

namespace phi {

phi::Tensor flatten_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int start_axis,
    int stop_axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::flatten_grad::kDef, {&x, &out, &out_grad, &start_axis, &stop_axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trans_layout(Tensor x, int[] perm) -> Tensor(out)
// invoke: assign(transpose(x, perm))

namespace phi::op_defs::trans_layout_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trans_layout {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& perm = frame.get<std::vector<int>>(1);
  *frame.output<phi::Tensor>(0) = phi::assign(phi::transpose(x, perm));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "perm", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trans_layout",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "A contiguous copy of `transpose(x, perm)`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::trans_layout_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trans_layout

namespace phi {

phi::Tensor trans_layout(const phi::Tensor& x, const std::vector<int>& perm) {
  phi::Tensor out;
  phi::detail::Call(op_defs::trans_layout::kDef, {&x, &perm}, {&out});
  return out;
}

phi::Tensor& trans_layout_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm) {
  phi::detail::Call(
      op_defs::trans_layout::kDef, {&x, &perm}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trans_layout_grad(Tensor x, Tensor out, Tensor out_grad, int[] perm) -> Tensor(x_grad)

namespace phi::op_defs::trans_layout_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "perm", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trans_layout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::trans_layout::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trans_layout_grad

namespace phi {

phi::Tensor trans_layout_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& perm) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::trans_layout_grad::kDef, {&x, &out, &out_grad, &perm}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pixel_shuffle(Tensor x, int upscale_factor = 1, str data_format = "NCHW") -> Tensor(out)
// kernel: pixel_shuffle

namespace phi {
void PixelShuffleInferMeta(
    const phi::MetaTensor& /*x*/, int /*upscale_factor*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PixelShuffleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*upscale_factor*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pixel_shuffle_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pixel_shuffle {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PixelShuffleInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PixelShuffleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<std::string>(2), frame.output<phi::DenseTensor>(0));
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
    {
        .name = "upscale_factor", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pixel_shuffle",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Spreads each r * r consecutive channels of a pixel over a square of r "
        "x r pixels, where r is\012`upscale_factor`: `[N, C * r * r, H, W]` "
        "becomes `[N, C, H * r, W * r]`. `data_format` is NCHW or\012NHWC.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pixel_shuffle_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pixel_shuffle

namespace phi {

phi::Tensor pixel_shuffle(
    const phi::Tensor& x, int upscale_factor, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pixel_shuffle::kDef, {&x, &upscale_factor, &data_format}, {&out});
  return out;
}

phi::Tensor& pixel_shuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int upscale_factor, const std::string& data_format) {
  phi::detail::Call(
      op_defs::pixel_shuffle::kDef, {&x, &upscale_factor, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pixel_shuffle_grad(Tensor x, Tensor out, Tensor out_grad, int upscale_factor = 1, str
// data_format = "NCHW") -> Tensor(x_grad)

namespace phi::op_defs::pixel_shuffle_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& upscale_factor = frame.get<int>(3);
  const auto& data_format = frame.get<std::string>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::pixel_unshuffle(out_grad, upscale_factor, data_format);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "upscale_factor", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pixel_shuffle_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pixel_shuffle::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pixel_shuffle_grad

namespace phi {

phi::Tensor pixel_shuffle_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int upscale_factor,
    const std::string& data_format) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::pixel_shuffle_grad::kDef, {&x, &out, &out_grad, &upscale_factor, &data_format},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pixel_unshuffle(Tensor x, int downscale_factor = 1, str data_format = "NCHW") -> Tensor(out)
// kernel: pixel_unshuffle

namespace phi {
void PixelUnshuffleInferMeta(
    const phi::MetaTensor& /*x*/, int /*downscale_factor*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PixelUnshuffleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*downscale_factor*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pixel_unshuffle_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pixel_unshuffle {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PixelUnshuffleInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PixelUnshuffleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<std::string>(2), frame.output<phi::DenseTensor>(0));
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
    {
        .name = "downscale_factor", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pixel_unshuffle",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Undoes `pixel_shuffle`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pixel_unshuffle_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pixel_unshuffle

namespace phi {

phi::Tensor pixel_unshuffle(
    const phi::Tensor& x, int downscale_factor, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pixel_unshuffle::kDef, {&x, &downscale_factor, &data_format}, {&out});
  return out;
}

phi::Tensor& pixel_unshuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int downscale_factor, const std::string& data_format) {
  phi::detail::Call(
      op_defs::pixel_unshuffle::kDef, {&x, &downscale_factor, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pixel_unshuffle_grad(Tensor x, Tensor out, Tensor out_grad, int downscale_factor = 1, str
// data_format = "NCHW") -> Tensor(x_grad)

namespace phi::op_defs::pixel_unshuffle_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& downscale_factor = frame.get<int>(3);
  const auto& data_format = frame.get<std::string>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::pixel_shuffle(out_grad, downscale_factor, data_format);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "downscale_factor", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pixel_unshuffle_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pixel_unshuffle::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pixel_unshuffle_grad

namespace phi {

phi::Tensor pixel_unshuffle_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int downscale_factor,
    const std::string& data_format) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::pixel_unshuffle_grad::kDef, {&x, &out, &out_grad, &downscale_factor, &data_format},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// channel_shuffle(Tensor x, int groups, str data_format = "NCHW") -> Tensor(out)
// kernel: channel_shuffle

namespace phi {
void ChannelShuffleInferMeta(
    const phi::MetaTensor& /*x*/, int /*groups*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ChannelShuffleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*groups*/,
    const std::string& /*data_format*/, bool, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::channel_shuffle_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::channel_shuffle {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ChannelShuffleInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ChannelShuffleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<std::string>(2), false, frame.output<phi::DenseTensor>(0));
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
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "channel_shuffle",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Cuts the channels of a batch of images into `groups` equal groups, and "
        "takes one from each in\012turn. `data_format` is NCHW or NHWC.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::channel_shuffle_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::channel_shuffle

namespace phi {

phi::Tensor channel_shuffle(const phi::Tensor& x, int groups, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(op_defs::channel_shuffle::kDef, {&x, &groups, &data_format}, {&out});
  return out;
}

phi::Tensor& channel_shuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int groups, const std::string& data_format) {
  phi::detail::Call(
      op_defs::channel_shuffle::kDef, {&x, &groups, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// channel_shuffle_Grad(Tensor x, Tensor out, Tensor out_grad, int groups, str data_format =
// "NCHW") -> Tensor(x_grad)

namespace phi::op_defs::channel_shuffle_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::channel_shuffle_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& groups = frame.get<int>(3);
  const auto& data_format = frame.get<std::string>(4);
  const phi::Tensor& A0 = out_grad;
  const int& A1 = groups;
  const std::string& A2 = data_format;
  phi::detail::Call(
      phi::op_defs::channel_shuffle_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "channel_shuffle_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::channel_shuffle::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::channel_shuffle_Grad

// -------------------------------------------------------------------------------------------------
// channel_shuffle_grad(Tensor out_grad, int groups, str data_format = "NCHW") -> Tensor(x_grad)
// kernel: channel_shuffle

namespace phi {
void ChannelShuffleInferMeta(
    const phi::MetaTensor& /*out_grad*/, int /*groups*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ChannelShuffleKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, int /*groups*/,
    const std::string& /*data_format*/, bool, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::channel_shuffle_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ChannelShuffleInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ChannelShuffleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<std::string>(2), true, frame.output<phi::DenseTensor>(0));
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "channel_shuffle_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Undoes `channel_shuffle`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::channel_shuffle_grad

namespace phi {

phi::Tensor channel_shuffle_grad(
    const phi::Tensor& out_grad, int groups, const std::string& data_format) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::channel_shuffle_grad::kDef, {&out_grad, &groups, &data_format}, {&x_grad});
  return x_grad;
}

phi::Tensor& channel_shuffle_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, int groups, const std::string& data_format) {
  phi::detail::Call(
      op_defs::channel_shuffle_grad::kDef, {&out_grad, &groups, &data_format},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shuffle_channel(Tensor x, int group = 1) -> Tensor(out)
// invoke: channel_shuffle(x, group)

namespace phi::op_defs::shuffle_channel_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::shuffle_channel {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& group = frame.get<int>(1);
  *frame.output<phi::Tensor>(0) = phi::channel_shuffle(x, group, std::string{"NCHW"});
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {
        .name = "group", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shuffle_channel",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`channel_shuffle` in NCHW.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::shuffle_channel_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shuffle_channel

namespace phi {

phi::Tensor shuffle_channel(const phi::Tensor& x, int group) {
  phi::Tensor out;
  phi::detail::Call(op_defs::shuffle_channel::kDef, {&x, &group}, {&out});
  return out;
}

phi::Tensor& shuffle_channel_out(phi::Tensor& out, const phi::Tensor& x, int group) {
  phi::detail::Call(
      op_defs::shuffle_channel::kDef, {&x, &group}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shuffle_channel_grad(Tensor x, Tensor out, Tensor out_grad, int group = 1) -> Tensor(x_grad)

namespace phi::op_defs::shuffle_channel_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "group", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shuffle_channel_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::shuffle_channel::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shuffle_channel_grad

namespace phi {

phi::Tensor shuffle_channel_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int group) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::shuffle_channel_grad::kDef, {&x, &out, &out_grad, &group}, {&x_grad});
  return x_grad;
}

}  // namespace phi
