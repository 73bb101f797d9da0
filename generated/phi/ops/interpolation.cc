// Generated from the op specs. Do not edit.

#include "phi/ops/interpolation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// bilinear_interp(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor, str
// data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str
// interp_method = "bilinear", bool align_corners = true, int align_mode = 1) -> Tensor(output)
// kernel: interpolate

namespace phi {
void InterpolateInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const std::string& /*data_format*/, int /*out_d*/, int /*out_h*/, int /*out_w*/,
    const std::vector<double>& /*scale*/, const std::string& /*interp_method*/, int /*align_mode*/,
    int64_t, phi::MetaTensor* /*output*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const std::string& /*data_format*/,
    const std::vector<double>& /*scale*/, bool /*align_corners*/, int /*align_mode*/, int64_t,
    phi::DenseTensor* /*output*/);
}

namespace phi::op_defs::bilinear_interp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bilinear_interp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<int>(6), frame.get<int>(7),
      frame.get<std::vector<double>>(8), frame.get<std::string>(9), frame.get<int>(11), 2,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<std::vector<const phi::DenseTensor*>>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.get<std::vector<double>>(8), frame.get<bool>(10), frame.get<int>(11), 2,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "out_d", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_h", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_w", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDoubleList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "interp_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("bilinear"); }},
    {
        .name = "align_corners", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "align_mode", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "output"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bilinear_interp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Resizes the images x, weighing the two nearest elements along each "
        "axis. The new sizes come from\012the first of these that is given: the "
        "one-element tensors `size_tensor`; the integer vector\012`out_size`; the "
        "old sizes times `scale_tensor` or `scale`, rounded down; `out_h` and "
        "`out_w`.\012Sizes in tensors are not known before the op runs, and a GPU "
        "waits for them.\012\012With `align_corners`, the first and last elements of "
        "the old and new axes coincide. Otherwise\012element i is at i / s of the "
        "old axis, or with an `align_mode` of 0 at (i + 1/2) / s - 1/2, where\012s "
        "is the scale, or else the ratio of the sizes. An axis goes on with its "
        "first and last element.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bilinear_interp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bilinear_interp

namespace phi {

phi::Tensor bilinear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor output;
  phi::detail::Call(
      op_defs::bilinear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&output});
  return output;
}

phi::Tensor& bilinear_interp_out(
    phi::Tensor& output, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::bilinear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(output, "output")});
  return output;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bilinear_interp_Grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output, Tensor output_grad, str data_format = "NCHW", int out_d = 0, int out_h = 0, int
// out_w = 0, float[] scale = {}, str interp_method = "bilinear", bool align_corners = true, int
// align_mode = 1) -> Tensor(x_grad)

namespace phi::op_defs::bilinear_interp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bilinear_interp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_size = frame.get<std::optional<phi::Tensor>>(1);
  const auto& size_tensor = frame.get<std::vector<phi::Tensor>>(2);
  const auto& scale_tensor = frame.get<std::optional<phi::Tensor>>(3);
  const auto& output_grad = frame.get<phi::Tensor>(5);
  const auto& data_format = frame.get<std::string>(6);
  const auto& out_d = frame.get<int>(7);
  const auto& out_h = frame.get<int>(8);
  const auto& out_w = frame.get<int>(9);
  const auto& scale = frame.get<std::vector<double>>(10);
  const auto& interp_method = frame.get<std::string>(11);
  const auto& align_corners = frame.get<bool>(12);
  const auto& align_mode = frame.get<int>(13);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = out_size;
  const std::vector<phi::Tensor>& A2 = size_tensor;
  const std::optional<phi::Tensor>& A3 = scale_tensor;
  const phi::Tensor& A4 = output_grad;
  const std::string& A5 = data_format;
  const int& A6 = out_d;
  const int& A7 = out_h;
  const int& A8 = out_w;
  const std::vector<double>& A9 = scale;
  const std::string& A10 = interp_method;
  const bool& A11 = align_corners;
  const int& A12 = align_mode;
  phi::detail::Call(
      phi::op_defs::bilinear_interp_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output", .type = phi::ArgumentType::kTensor},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bilinear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bilinear_interp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bilinear_interp_Grad

// -------------------------------------------------------------------------------------------------
// bilinear_interp_grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output_grad, str data_format, int out_d, int out_h, int out_w, float[] scale, str
// interp_method, bool align_corners, int align_mode) -> Tensor(x_grad)
// kernel: interpolate_grad

namespace phi {
void InterpolateGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const phi::MetaTensor& /*output_grad*/, const std::string& /*data_format*/, int /*out_d*/,
    int /*out_h*/, int /*out_w*/, const std::vector<double>& /*scale*/,
    const std::string& /*interp_method*/, int /*align_mode*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const phi::DenseTensor& /*output_grad*/,
    const std::string& /*data_format*/, const std::vector<double>& /*scale*/,
    bool /*align_corners*/, int /*align_mode*/, int64_t, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::bilinear_interp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<phi::MetaTensor>(4), frame.get<std::string>(5), frame.get<int>(6),
      frame.get<int>(7), frame.get<int>(8), frame.get<std::vector<double>>(9),
      frame.get<std::string>(10), frame.get<int>(12), 2, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<std::vector<const phi::DenseTensor*>>(2), frame.get_if<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<std::string>(5), frame.get<std::vector<double>>(9),
      frame.get<bool>(11), frame.get<int>(12), 2, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bilinear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bilinear_interp_grad

namespace phi {

phi::Tensor bilinear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::bilinear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&x_grad});
  return x_grad;
}

phi::Tensor& bilinear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::bilinear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nearest_interp(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor, str
// data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str
// interp_method = "bilinear", bool align_corners = true, int align_mode = 1) -> Tensor(output)
// kernel: interpolate

namespace phi {
void InterpolateInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const std::string& /*data_format*/, int /*out_d*/, int /*out_h*/, int /*out_w*/,
    const std::vector<double>& /*scale*/, const std::string& /*interp_method*/, int /*align_mode*/,
    int64_t, phi::MetaTensor* /*output*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const std::string& /*data_format*/,
    const std::vector<double>& /*scale*/, bool /*align_corners*/, int /*align_mode*/, int64_t,
    phi::DenseTensor* /*output*/);
}

namespace phi::op_defs::nearest_interp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::nearest_interp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<int>(6), frame.get<int>(7),
      frame.get<std::vector<double>>(8), frame.get<std::string>(9), frame.get<int>(11), 0,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<std::vector<const phi::DenseTensor*>>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.get<std::vector<double>>(8), frame.get<bool>(10), frame.get<int>(11), 0,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "out_d", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_h", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_w", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDoubleList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "interp_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("bilinear"); }},
    {
        .name = "align_corners", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "align_mode", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "output"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nearest_interp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Resizes images of one to three spatial axes as `bilinear_interp` does, "
        "but copies the element at\012each position: rounded with `align_corners`, "
        "and otherwise rounded down. `align_mode` has no\012effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::nearest_interp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nearest_interp

namespace phi {

phi::Tensor nearest_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor output;
  phi::detail::Call(
      op_defs::nearest_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&output});
  return output;
}

phi::Tensor& nearest_interp_out(
    phi::Tensor& output, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::nearest_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(output, "output")});
  return output;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nearest_interp_Grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output, Tensor output_grad, str data_format = "NCHW", int out_d = 0, int out_h = 0, int
// out_w = 0, float[] scale = {}, str interp_method = "bilinear", bool align_corners = true, int
// align_mode = 1) -> Tensor(x_grad)

namespace phi::op_defs::nearest_interp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::nearest_interp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_size = frame.get<std::optional<phi::Tensor>>(1);
  const auto& size_tensor = frame.get<std::vector<phi::Tensor>>(2);
  const auto& scale_tensor = frame.get<std::optional<phi::Tensor>>(3);
  const auto& output_grad = frame.get<phi::Tensor>(5);
  const auto& data_format = frame.get<std::string>(6);
  const auto& out_d = frame.get<int>(7);
  const auto& out_h = frame.get<int>(8);
  const auto& out_w = frame.get<int>(9);
  const auto& scale = frame.get<std::vector<double>>(10);
  const auto& interp_method = frame.get<std::string>(11);
  const auto& align_corners = frame.get<bool>(12);
  const auto& align_mode = frame.get<int>(13);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = out_size;
  const std::vector<phi::Tensor>& A2 = size_tensor;
  const std::optional<phi::Tensor>& A3 = scale_tensor;
  const phi::Tensor& A4 = output_grad;
  const std::string& A5 = data_format;
  const int& A6 = out_d;
  const int& A7 = out_h;
  const int& A8 = out_w;
  const std::vector<double>& A9 = scale;
  const std::string& A10 = interp_method;
  const bool& A11 = align_corners;
  const int& A12 = align_mode;
  phi::detail::Call(
      phi::op_defs::nearest_interp_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output", .type = phi::ArgumentType::kTensor},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nearest_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::nearest_interp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nearest_interp_Grad

// -------------------------------------------------------------------------------------------------
// nearest_interp_grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output_grad, str data_format, int out_d, int out_h, int out_w, float[] scale, str
// interp_method, bool align_corners, int align_mode) -> Tensor(x_grad)
// kernel: interpolate_grad

namespace phi {
void InterpolateGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const phi::MetaTensor& /*output_grad*/, const std::string& /*data_format*/, int /*out_d*/,
    int /*out_h*/, int /*out_w*/, const std::vector<double>& /*scale*/,
    const std::string& /*interp_method*/, int /*align_mode*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const phi::DenseTensor& /*output_grad*/,
    const std::string& /*data_format*/, const std::vector<double>& /*scale*/,
    bool /*align_corners*/, int /*align_mode*/, int64_t, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::nearest_interp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<phi::MetaTensor>(4), frame.get<std::string>(5), frame.get<int>(6),
      frame.get<int>(7), frame.get<int>(8), frame.get<std::vector<double>>(9),
      frame.get<std::string>(10), frame.get<int>(12), 0, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<std::vector<const phi::DenseTensor*>>(2), frame.get_if<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<std::string>(5), frame.get<std::vector<double>>(9),
      frame.get<bool>(11), frame.get<int>(12), 0, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nearest_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nearest_interp_grad

namespace phi {

phi::Tensor nearest_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::nearest_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&x_grad});
  return x_grad;
}

phi::Tensor& nearest_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::nearest_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linear_interp(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor, str
// data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str
// interp_method = "bilinear", bool align_corners = true, int align_mode = 1) -> Tensor(output)
// kernel: interpolate

namespace phi {
void InterpolateInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const std::string& /*data_format*/, int /*out_d*/, int /*out_h*/, int /*out_w*/,
    const std::vector<double>& /*scale*/, const std::string& /*interp_method*/, int /*align_mode*/,
    int64_t, phi::MetaTensor* /*output*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const std::string& /*data_format*/,
    const std::vector<double>& /*scale*/, bool /*align_corners*/, int /*align_mode*/, int64_t,
    phi::DenseTensor* /*output*/);
}

namespace phi::op_defs::linear_interp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::linear_interp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<int>(6), frame.get<int>(7),
      frame.get<std::vector<double>>(8), frame.get<std::string>(9), frame.get<int>(11), 1,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<std::vector<const phi::DenseTensor*>>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.get<std::vector<double>>(8), frame.get<bool>(10), frame.get<int>(11), 1,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "out_d", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_h", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_w", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDoubleList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "interp_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("bilinear"); }},
    {
        .name = "align_corners", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "align_mode", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "output"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linear_interp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`bilinear_interp` for one spatial axis, whose new size is `out_w`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::linear_interp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linear_interp

namespace phi {

phi::Tensor linear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor output;
  phi::detail::Call(
      op_defs::linear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&output});
  return output;
}

phi::Tensor& linear_interp_out(
    phi::Tensor& output, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::linear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(output, "output")});
  return output;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linear_interp_Grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output, Tensor output_grad, str data_format = "NCHW", int out_d = 0, int out_h = 0, int
// out_w = 0, float[] scale = {}, str interp_method = "bilinear", bool align_corners = true, int
// align_mode = 1) -> Tensor(x_grad)

namespace phi::op_defs::linear_interp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::linear_interp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_size = frame.get<std::optional<phi::Tensor>>(1);
  const auto& size_tensor = frame.get<std::vector<phi::Tensor>>(2);
  const auto& scale_tensor = frame.get<std::optional<phi::Tensor>>(3);
  const auto& output_grad = frame.get<phi::Tensor>(5);
  const auto& data_format = frame.get<std::string>(6);
  const auto& out_d = frame.get<int>(7);
  const auto& out_h = frame.get<int>(8);
  const auto& out_w = frame.get<int>(9);
  const auto& scale = frame.get<std::vector<double>>(10);
  const auto& interp_method = frame.get<std::string>(11);
  const auto& align_corners = frame.get<bool>(12);
  const auto& align_mode = frame.get<int>(13);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = out_size;
  const std::vector<phi::Tensor>& A2 = size_tensor;
  const std::optional<phi::Tensor>& A3 = scale_tensor;
  const phi::Tensor& A4 = output_grad;
  const std::string& A5 = data_format;
  const int& A6 = out_d;
  const int& A7 = out_h;
  const int& A8 = out_w;
  const std::vector<double>& A9 = scale;
  const std::string& A10 = interp_method;
  const bool& A11 = align_corners;
  const int& A12 = align_mode;
  phi::detail::Call(
      phi::op_defs::linear_interp_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output", .type = phi::ArgumentType::kTensor},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::linear_interp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linear_interp_Grad

// -------------------------------------------------------------------------------------------------
// linear_interp_grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output_grad, str data_format, int out_d, int out_h, int out_w, float[] scale, str
// interp_method, bool align_corners, int align_mode) -> Tensor(x_grad)
// kernel: interpolate_grad

namespace phi {
void InterpolateGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const phi::MetaTensor& /*output_grad*/, const std::string& /*data_format*/, int /*out_d*/,
    int /*out_h*/, int /*out_w*/, const std::vector<double>& /*scale*/,
    const std::string& /*interp_method*/, int /*align_mode*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const phi::DenseTensor& /*output_grad*/,
    const std::string& /*data_format*/, const std::vector<double>& /*scale*/,
    bool /*align_corners*/, int /*align_mode*/, int64_t, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::linear_interp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<phi::MetaTensor>(4), frame.get<std::string>(5), frame.get<int>(6),
      frame.get<int>(7), frame.get<int>(8), frame.get<std::vector<double>>(9),
      frame.get<std::string>(10), frame.get<int>(12), 1, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<std::vector<const phi::DenseTensor*>>(2), frame.get_if<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<std::string>(5), frame.get<std::vector<double>>(9),
      frame.get<bool>(11), frame.get<int>(12), 1, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linear_interp_grad

namespace phi {

phi::Tensor linear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::linear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&x_grad});
  return x_grad;
}

phi::Tensor& linear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::linear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trilinear_interp(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor, str
// data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str
// interp_method = "bilinear", bool align_corners = true, int align_mode = 1) -> Tensor(output)
// kernel: interpolate

namespace phi {
void InterpolateInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const std::string& /*data_format*/, int /*out_d*/, int /*out_h*/, int /*out_w*/,
    const std::vector<double>& /*scale*/, const std::string& /*interp_method*/, int /*align_mode*/,
    int64_t, phi::MetaTensor* /*output*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const std::string& /*data_format*/,
    const std::vector<double>& /*scale*/, bool /*align_corners*/, int /*align_mode*/, int64_t,
    phi::DenseTensor* /*output*/);
}

namespace phi::op_defs::trilinear_interp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trilinear_interp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<int>(6), frame.get<int>(7),
      frame.get<std::vector<double>>(8), frame.get<std::string>(9), frame.get<int>(11), 3,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<std::vector<const phi::DenseTensor*>>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.get<std::vector<double>>(8), frame.get<bool>(10), frame.get<int>(11), 3,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "out_d", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_h", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_w", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDoubleList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "interp_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("bilinear"); }},
    {
        .name = "align_corners", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "align_mode", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "output"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trilinear_interp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`bilinear_interp` with a depth, `out_d`, before the height.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::trilinear_interp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trilinear_interp

namespace phi {

phi::Tensor trilinear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor output;
  phi::detail::Call(
      op_defs::trilinear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&output});
  return output;
}

phi::Tensor& trilinear_interp_out(
    phi::Tensor& output, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::trilinear_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(output, "output")});
  return output;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trilinear_interp_Grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output, Tensor output_grad, str data_format = "NCHW", int out_d = 0, int out_h = 0, int
// out_w = 0, float[] scale = {}, str interp_method = "bilinear", bool align_corners = true, int
// align_mode = 1) -> Tensor(x_grad)

namespace phi::op_defs::trilinear_interp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trilinear_interp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_size = frame.get<std::optional<phi::Tensor>>(1);
  const auto& size_tensor = frame.get<std::vector<phi::Tensor>>(2);
  const auto& scale_tensor = frame.get<std::optional<phi::Tensor>>(3);
  const auto& output_grad = frame.get<phi::Tensor>(5);
  const auto& data_format = frame.get<std::string>(6);
  const auto& out_d = frame.get<int>(7);
  const auto& out_h = frame.get<int>(8);
  const auto& out_w = frame.get<int>(9);
  const auto& scale = frame.get<std::vector<double>>(10);
  const auto& interp_method = frame.get<std::string>(11);
  const auto& align_corners = frame.get<bool>(12);
  const auto& align_mode = frame.get<int>(13);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = out_size;
  const std::vector<phi::Tensor>& A2 = size_tensor;
  const std::optional<phi::Tensor>& A3 = scale_tensor;
  const phi::Tensor& A4 = output_grad;
  const std::string& A5 = data_format;
  const int& A6 = out_d;
  const int& A7 = out_h;
  const int& A8 = out_w;
  const std::vector<double>& A9 = scale;
  const std::string& A10 = interp_method;
  const bool& A11 = align_corners;
  const int& A12 = align_mode;
  phi::detail::Call(
      phi::op_defs::trilinear_interp_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output", .type = phi::ArgumentType::kTensor},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trilinear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::trilinear_interp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trilinear_interp_Grad

// -------------------------------------------------------------------------------------------------
// trilinear_interp_grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output_grad, str data_format, int out_d, int out_h, int out_w, float[] scale, str
// interp_method, bool align_corners, int align_mode) -> Tensor(x_grad)
// kernel: interpolate_grad

namespace phi {
void InterpolateGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const phi::MetaTensor& /*output_grad*/, const std::string& /*data_format*/, int /*out_d*/,
    int /*out_h*/, int /*out_w*/, const std::vector<double>& /*scale*/,
    const std::string& /*interp_method*/, int /*align_mode*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const phi::DenseTensor& /*output_grad*/,
    const std::string& /*data_format*/, const std::vector<double>& /*scale*/,
    bool /*align_corners*/, int /*align_mode*/, int64_t, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::trilinear_interp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<phi::MetaTensor>(4), frame.get<std::string>(5), frame.get<int>(6),
      frame.get<int>(7), frame.get<int>(8), frame.get<std::vector<double>>(9),
      frame.get<std::string>(10), frame.get<int>(12), 3, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<std::vector<const phi::DenseTensor*>>(2), frame.get_if<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<std::string>(5), frame.get<std::vector<double>>(9),
      frame.get<bool>(11), frame.get<int>(12), 3, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trilinear_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trilinear_interp_grad

namespace phi {

phi::Tensor trilinear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::trilinear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&x_grad});
  return x_grad;
}

phi::Tensor& trilinear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::trilinear_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bicubic_interp(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor, str
// data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0, float[] scale = {}, str
// interp_method = "bilinear", bool align_corners = true, int align_mode = 1) -> Tensor(output)
// kernel: interpolate

namespace phi {
void InterpolateInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const std::string& /*data_format*/, int /*out_d*/, int /*out_h*/, int /*out_w*/,
    const std::vector<double>& /*scale*/, const std::string& /*interp_method*/, int /*align_mode*/,
    int64_t, phi::MetaTensor* /*output*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const std::string& /*data_format*/,
    const std::vector<double>& /*scale*/, bool /*align_corners*/, int /*align_mode*/, int64_t,
    phi::DenseTensor* /*output*/);
}

namespace phi::op_defs::bicubic_interp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bicubic_interp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<int>(6), frame.get<int>(7),
      frame.get<std::vector<double>>(8), frame.get<std::string>(9), frame.get<int>(11), 4,
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<std::vector<const phi::DenseTensor*>>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.get<std::vector<double>>(8), frame.get<bool>(10), frame.get<int>(11), 4,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "out_d", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_h", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "out_w", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDoubleList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "interp_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("bilinear"); }},
    {
        .name = "align_corners", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "align_mode", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "output"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bicubic_interp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`bilinear_interp` by Keys's cubic through four elements along each "
        "axis, with a slope of -0.75.\012It takes `align_mode` as 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bicubic_interp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bicubic_interp

namespace phi {

phi::Tensor bicubic_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor output;
  phi::detail::Call(
      op_defs::bicubic_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&output});
  return output;
}

phi::Tensor& bicubic_interp_out(
    phi::Tensor& output, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::bicubic_interp::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(output, "output")});
  return output;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bicubic_interp_Grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output, Tensor output_grad, str data_format = "NCHW", int out_d = 0, int out_h = 0, int
// out_w = 0, float[] scale = {}, str interp_method = "bilinear", bool align_corners = true, int
// align_mode = 1) -> Tensor(x_grad)

namespace phi::op_defs::bicubic_interp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bicubic_interp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_size = frame.get<std::optional<phi::Tensor>>(1);
  const auto& size_tensor = frame.get<std::vector<phi::Tensor>>(2);
  const auto& scale_tensor = frame.get<std::optional<phi::Tensor>>(3);
  const auto& output_grad = frame.get<phi::Tensor>(5);
  const auto& data_format = frame.get<std::string>(6);
  const auto& out_d = frame.get<int>(7);
  const auto& out_h = frame.get<int>(8);
  const auto& out_w = frame.get<int>(9);
  const auto& scale = frame.get<std::vector<double>>(10);
  const auto& interp_method = frame.get<std::string>(11);
  const auto& align_corners = frame.get<bool>(12);
  const auto& align_mode = frame.get<int>(13);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = out_size;
  const std::vector<phi::Tensor>& A2 = size_tensor;
  const std::optional<phi::Tensor>& A3 = scale_tensor;
  const phi::Tensor& A4 = output_grad;
  const std::string& A5 = data_format;
  const int& A6 = out_d;
  const int& A7 = out_h;
  const int& A8 = out_w;
  const std::vector<double>& A9 = scale;
  const std::string& A10 = interp_method;
  const bool& A11 = align_corners;
  const int& A12 = align_mode;
  phi::detail::Call(
      phi::op_defs::bicubic_interp_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output", .type = phi::ArgumentType::kTensor},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bicubic_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bicubic_interp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bicubic_interp_Grad

// -------------------------------------------------------------------------------------------------
// bicubic_interp_grad(Tensor x, Tensor? out_size, Tensor[] size_tensor, Tensor? scale_tensor,
// Tensor output_grad, str data_format, int out_d, int out_h, int out_w, float[] scale, str
// interp_method, bool align_corners, int align_mode) -> Tensor(x_grad)
// kernel: interpolate_grad

namespace phi {
void InterpolateGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_size*/,
    const std::vector<phi::MetaTensor>& /*size_tensor*/, const phi::MetaTensor& /*scale_tensor*/,
    const phi::MetaTensor& /*output_grad*/, const std::string& /*data_format*/, int /*out_d*/,
    int /*out_h*/, int /*out_w*/, const std::vector<double>& /*scale*/,
    const std::string& /*interp_method*/, int /*align_mode*/, int64_t, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InterpolateGradKernel(
    const DeviceContext&, const phi::DenseTensor* /*out_size*/,
    const std::vector<const phi::DenseTensor*>& /*size_tensor*/,
    const phi::DenseTensor* /*scale_tensor*/, const phi::DenseTensor& /*output_grad*/,
    const std::string& /*data_format*/, const std::vector<double>& /*scale*/,
    bool /*align_corners*/, int /*align_mode*/, int64_t, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::bicubic_interp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<phi::MetaTensor>>(2), frame.get<phi::MetaTensor>(3),
      frame.get<phi::MetaTensor>(4), frame.get<std::string>(5), frame.get<int>(6),
      frame.get<int>(7), frame.get<int>(8), frame.get<std::vector<double>>(9),
      frame.get<std::string>(10), frame.get<int>(12), 4, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InterpolateGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get_if<phi::DenseTensor>(1),
      frame.get<std::vector<const phi::DenseTensor*>>(2), frame.get_if<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<std::string>(5), frame.get<std::vector<double>>(9),
      frame.get<bool>(11), frame.get<int>(12), 4, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_size", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "size_tensor", .type = phi::ArgumentType::kTensorList, .is_optional = true},
    {.name = "scale_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "output_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "out_d", .type = phi::ArgumentType::kInt},
    {.name = "out_h", .type = phi::ArgumentType::kInt},
    {.name = "out_w", .type = phi::ArgumentType::kInt},
    {.name = "scale", .type = phi::ArgumentType::kDoubleList},
    {.name = "interp_method", .type = phi::ArgumentType::kString},
    {.name = "align_corners", .type = phi::ArgumentType::kBool},
    {.name = "align_mode", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bicubic_interp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bicubic_interp_grad

namespace phi {

phi::Tensor bicubic_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::bicubic_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {&x_grad});
  return x_grad;
}

phi::Tensor& bicubic_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode) {
  phi::detail::Call(
      op_defs::bicubic_interp_grad::kDef,
      {&x, &out_size, &size_tensor, &scale_tensor, &output_grad, &data_format, &out_d, &out_h, &out_w, &scale, &interp_method, &align_corners, &align_mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
