// Generated from the op specs. Do not edit.

#include "phi/ops/normalisation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// layer_norm(Tensor x, Tensor? scale, Tensor? bias, float epsilon = 1e-05, int begin_norm_axis =
// 1) -> Tensor(out), Tensor(mean), Tensor(variance)
// kernel: layer_norm

namespace phi {
void LayerNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    double /*epsilon*/, int /*begin_norm_axis*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*mean*/, phi::MetaTensor* /*variance*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LayerNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor* /*bias*/, double /*epsilon*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*mean*/, phi::DenseTensor* /*variance*/);
}

namespace phi::op_defs::layer_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::layer_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LayerNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<double>(3), frame.get<int>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LayerNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2), frame.get<double>(3),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "begin_norm_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mean", .is_intermediate = true},
    {.name = "variance", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "layer_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "(x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean "
        "and the biased variance over\012the axes from `begin_norm_axis` on. "
        "`scale` and `bias` are vectors with as many elements as those\012axes, of "
        "any floating dtype.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::layer_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::layer_norm

namespace phi {

phi::Tensor layer_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int begin_norm_axis) {
  phi::Tensor out;
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::layer_norm::kDef, {&x, &scale, &bias, &epsilon, &begin_norm_axis},
      {&out, &mean, &variance});
  return out;
}

phi::Tensor& layer_norm_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int begin_norm_axis) {
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::layer_norm::kDef, {&x, &scale, &bias, &epsilon, &begin_norm_axis},
      {phi::detail::Output::Into(out, "out"), &mean, &variance});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> layer_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int begin_norm_axis) {
  phi::Tensor out;
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::layer_norm::kDef, {&x, &scale, &bias, &epsilon, &begin_norm_axis},
      {&out, &mean, &variance});
  return {out, mean, variance};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// layer_norm_Grad(Tensor x, Tensor? scale, Tensor? bias, Tensor out, Tensor mean, Tensor
// variance, Tensor out_grad, float epsilon = 1e-05, int begin_norm_axis = 1) -> Tensor(x_grad),
// Tensor(scale_grad), Tensor(bias_grad)

namespace phi::op_defs::layer_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::layer_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<std::optional<phi::Tensor>>(1);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(2);
  const auto& mean = frame.get<phi::Tensor>(4);
  const auto& variance = frame.get<phi::Tensor>(5);
  const auto& out_grad = frame.get<phi::Tensor>(6);
  const auto& epsilon = frame.get<double>(7);
  const auto& begin_norm_axis = frame.get<int>(8);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = scale;
  const std::optional<phi::Tensor>& A2 = bias;
  const phi::Tensor& A3 = mean;
  const phi::Tensor& A4 = variance;
  const phi::Tensor& A5 = out_grad;
  const double& A6 = epsilon;
  const int& A7 = begin_norm_axis;
  phi::detail::Call(
      phi::op_defs::layer_norm_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110011},
    {.parameter = 1, .reads = 0b1110011},
    {.parameter = 2, .reads = 0b1110011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "begin_norm_axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "layer_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::layer_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::layer_norm_Grad

// -------------------------------------------------------------------------------------------------
// layer_norm_grad(Tensor x, Tensor? scale, Tensor? bias, Tensor mean, Tensor variance, Tensor
// out_grad, float epsilon = 1e-05, int begin_norm_axis = 1) -> Tensor(x_grad),
// Tensor(scale_grad), Tensor(bias_grad)
// kernel: layer_norm_grad

namespace phi {
void LayerNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*mean*/, const phi::MetaTensor& /*variance*/,
    const phi::MetaTensor& /*out_grad*/, int /*begin_norm_axis*/, phi::MetaTensor* /*x_grad*/,
    phi::MetaTensor* /*scale_grad*/, phi::MetaTensor* /*bias_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LayerNormGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor& /*mean*/, const phi::DenseTensor& /*variance*/,
    const phi::DenseTensor& /*out_grad*/, double /*epsilon*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*scale_grad*/, phi::DenseTensor* /*bias_grad*/);
}

namespace phi::op_defs::layer_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LayerNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<int>(7), frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LayerNormGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<phi::DenseTensor>(5), frame.get<double>(6),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "bias", .type = phi::ArgumentType::kOptionalTensor, .metadata_only = true,
        .is_optional = true},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "begin_norm_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad", .is_optional = true},
    {.name = "bias_grad", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "layer_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::layer_norm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> layer_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& mean, const phi::Tensor& variance,
    const phi::Tensor& out_grad, double epsilon, int begin_norm_axis) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::layer_norm_grad::kDef,
      {&x, &scale, &bias, &mean, &variance, &out_grad, &epsilon, &begin_norm_axis},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> layer_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& mean, const phi::Tensor& variance, const phi::Tensor& out_grad,
    double epsilon, int begin_norm_axis) {
  phi::detail::Call(
      op_defs::layer_norm_grad::kDef,
      {&x, &scale, &bias, &mean, &variance, &out_grad, &epsilon, &begin_norm_axis},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rms_norm(Tensor x, Tensor? bias, Tensor? residual, Tensor? norm_weight, Tensor? norm_bias,
// float epsilon = 1e-05, int begin_norm_axis = -1, float quant_scale = -1.0, int quant_round_type
// = 0, float quant_max_bound = 0.0, float quant_min_bound = 0.0) -> Tensor(out),
// Tensor(residual_out), Tensor(inv_var)
// kernel: rms_norm

namespace phi {
void RmsNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*residual*/, const phi::MetaTensor& /*norm_weight*/,
    const phi::MetaTensor& /*norm_bias*/, double /*epsilon*/, int /*begin_norm_axis*/,
    double /*quant_scale*/, phi::MetaTensor* /*out*/, phi::MetaTensor* /*residual_out*/,
    phi::MetaTensor* /*inv_var*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RmsNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*bias*/,
    const phi::DenseTensor* /*residual*/, const phi::DenseTensor* /*norm_weight*/,
    const phi::DenseTensor* /*norm_bias*/, double /*epsilon*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*residual_out*/, phi::DenseTensor* /*inv_var*/);
}

namespace phi::op_defs::rms_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::rms_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RmsNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<double>(5),
      frame.get<int>(6), frame.get<double>(7), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RmsNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get_if<phi::DenseTensor>(4), frame.get<double>(5),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "residual", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "norm_weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "norm_bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "begin_norm_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "quant_scale", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(-1.0); }},
    {
        .name = "quant_round_type", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "quant_max_bound", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "quant_min_bound", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "residual_out", .is_optional = true},
    {.name = "inv_var", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "rms_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "s / sqrt(mean(s * s) + epsilon) * norm_weight + norm_bias, where s is "
        "x + residual + bias and the\012mean is over the axes from "
        "`begin_norm_axis` on. With a `residual`, `residual_out` is s. The\012"
        "vectors are as for `layer_norm`. The result cannot be quantised, so "
        "`quant_scale` must not be\012above 0, and the arguments after it have no "
        "effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::rms_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rms_norm

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> rms_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias,
    const std::optional<phi::Tensor>& residual, const std::optional<phi::Tensor>& norm_weight,
    const std::optional<phi::Tensor>& norm_bias, double epsilon, int begin_norm_axis,
    double quant_scale, int quant_round_type, double quant_max_bound, double quant_min_bound) {
  phi::Tensor out;
  phi::Tensor residual_out;
  phi::Tensor inv_var;
  phi::detail::Call(
      op_defs::rms_norm::kDef,
      {&x, &bias, &residual, &norm_weight, &norm_bias, &epsilon, &begin_norm_axis, &quant_scale, &quant_round_type, &quant_max_bound, &quant_min_bound},
      {&out, &residual_out, &inv_var});
  return {out, residual_out};
}

std::tuple<phi::Tensor&, phi::Tensor&> rms_norm_out(
    phi::Tensor& out, phi::Tensor& residual_out, const phi::Tensor& x,
    const std::optional<phi::Tensor>& bias, const std::optional<phi::Tensor>& residual,
    const std::optional<phi::Tensor>& norm_weight, const std::optional<phi::Tensor>& norm_bias,
    double epsilon, int begin_norm_axis, double quant_scale, int quant_round_type,
    double quant_max_bound, double quant_min_bound) {
  phi::Tensor inv_var;
  phi::detail::Call(
      op_defs::rms_norm::kDef,
      {&x, &bias, &residual, &norm_weight, &norm_bias, &epsilon, &begin_norm_axis, &quant_scale, &quant_round_type, &quant_max_bound, &quant_min_bound},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(residual_out, "residual_out"), &inv_var});
  return {out, residual_out};
}

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> rms_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias,
    const std::optional<phi::Tensor>& residual, const std::optional<phi::Tensor>& norm_weight,
    const std::optional<phi::Tensor>& norm_bias, double epsilon, int begin_norm_axis,
    double quant_scale, int quant_round_type, double quant_max_bound, double quant_min_bound) {
  phi::Tensor out;
  phi::Tensor residual_out;
  phi::Tensor inv_var;
  phi::detail::Call(
      op_defs::rms_norm::kDef,
      {&x, &bias, &residual, &norm_weight, &norm_bias, &epsilon, &begin_norm_axis, &quant_scale, &quant_round_type, &quant_max_bound, &quant_min_bound},
      {&out, &residual_out, &inv_var});
  return {out, residual_out, inv_var};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rms_norm_Grad(Tensor x, Tensor? bias, Tensor? residual, Tensor? norm_weight, Tensor? norm_bias,
// Tensor out, Tensor? residual_out, Tensor inv_var, Tensor out_grad, Tensor? residual_out_grad,
// float epsilon = 1e-05, int begin_norm_axis = -1, float quant_scale = -1.0, int quant_round_type
// = 0, float quant_max_bound = 0.0, float quant_min_bound = 0.0) -> Tensor(x_grad),
// Tensor(bias_grad), Tensor(residual_grad), Tensor(norm_weight_grad), Tensor(norm_bias_grad)

namespace phi::op_defs::rms_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::rms_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(1);
  const auto& residual = frame.get<std::optional<phi::Tensor>>(2);
  const auto& norm_weight = frame.get<std::optional<phi::Tensor>>(3);
  const auto& norm_bias = frame.get<std::optional<phi::Tensor>>(4);
  const auto& inv_var = frame.get<phi::Tensor>(7);
  const auto& out_grad = frame.get<phi::Tensor>(8);
  const auto& residual_out_grad = frame.get<std::optional<phi::Tensor>>(9);
  const auto& epsilon = frame.get<double>(10);
  const auto& begin_norm_axis = frame.get<int>(11);
  const auto& quant_scale = frame.get<double>(12);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = bias;
  const std::optional<phi::Tensor>& A2 = residual;
  const std::optional<phi::Tensor>& A3 = norm_weight;
  const std::optional<phi::Tensor>& A4 = norm_bias;
  const phi::Tensor& A5 = inv_var;
  const phi::Tensor& A6 = out_grad;
  const double& A7 = epsilon;
  const int& A8 = begin_norm_axis;
  const double& A9 = quant_scale;
  const std::optional<phi::Tensor>& A10 = residual_out_grad;
  phi::detail::Call(
      phi::op_defs::rms_norm_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(3), frame.output<phi::Tensor>(4), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110001111},
    {.parameter = 1, .reads = 0b1110001111},
    {.parameter = 2, .reads = 0b1110001111},
    {.parameter = 3, .reads = 0b1110001111},
    {.parameter = 4, .reads = 0b1110001111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "residual", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "norm_weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "norm_bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "residual_out", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "inv_var", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "residual_out_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "begin_norm_axis", .type = phi::ArgumentType::kInt},
    {.name = "quant_scale", .type = phi::ArgumentType::kDouble},
    {.name = "quant_round_type", .type = phi::ArgumentType::kInt},
    {.name = "quant_max_bound", .type = phi::ArgumentType::kDouble},
    {.name = "quant_min_bound", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "bias_grad"},
    {.name = "residual_grad"},
    {.name = "norm_weight_grad"},
    {.name = "norm_bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "rms_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::rms_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rms_norm_Grad

// -------------------------------------------------------------------------------------------------
// rms_norm_grad(Tensor x, Tensor? bias, Tensor? residual, Tensor? norm_weight, Tensor? norm_bias,
// Tensor inv_var, Tensor out_grad, float epsilon = 1e-05, int begin_norm_axis = -1, float
// quant_scale = -1.0, Tensor? residual_out_grad) -> Tensor(x_grad), Tensor(norm_weight_grad),
// Tensor(norm_bias_grad), Tensor(bias_grad), Tensor(residual_grad)
// kernel: rms_norm_grad

namespace phi {
void RmsNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*residual*/, const phi::MetaTensor& /*norm_weight*/,
    const phi::MetaTensor& /*norm_bias*/, const phi::MetaTensor& /*inv_var*/,
    const phi::MetaTensor& /*out_grad*/, int /*begin_norm_axis*/,
    const phi::MetaTensor& /*residual_out_grad*/, phi::MetaTensor* /*x_grad*/,
    phi::MetaTensor* /*norm_weight_grad*/, phi::MetaTensor* /*norm_bias_grad*/,
    phi::MetaTensor* /*bias_grad*/, phi::MetaTensor* /*residual_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RmsNormGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*bias*/,
    const phi::DenseTensor* /*residual*/, const phi::DenseTensor* /*norm_weight*/,
    const phi::DenseTensor& /*inv_var*/, const phi::DenseTensor& /*out_grad*/,
    const phi::DenseTensor* /*residual_out_grad*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*norm_weight_grad*/, phi::DenseTensor* /*norm_bias_grad*/,
    phi::DenseTensor* /*bias_grad*/, phi::DenseTensor* /*residual_grad*/);
}

namespace phi::op_defs::rms_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RmsNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.get<int>(8), frame.get<phi::MetaTensor>(10),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(3),
      frame.output<phi::MetaTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RmsNormGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(5),
      frame.get<phi::DenseTensor>(6), frame.get_if<phi::DenseTensor>(10),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "residual", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "norm_weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "norm_bias", .type = phi::ArgumentType::kOptionalTensor, .metadata_only = true,
        .is_optional = true},
    {.name = "inv_var", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "begin_norm_axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "quant_scale", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(-1.0); }},
    {.name = "residual_out_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "norm_weight_grad", .is_optional = true},
    {.name = "norm_bias_grad", .is_optional = true},
    {.name = "bias_grad", .is_optional = true},
    {.name = "residual_grad", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "rms_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rms_norm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> rms_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias,
    const std::optional<phi::Tensor>& residual, const std::optional<phi::Tensor>& norm_weight,
    const std::optional<phi::Tensor>& norm_bias, const phi::Tensor& inv_var,
    const phi::Tensor& out_grad, double epsilon, int begin_norm_axis, double quant_scale,
    const std::optional<phi::Tensor>& residual_out_grad) {
  phi::Tensor x_grad;
  phi::Tensor norm_weight_grad;
  phi::Tensor norm_bias_grad;
  phi::Tensor bias_grad;
  phi::Tensor residual_grad;
  phi::detail::Call(
      op_defs::rms_norm_grad::kDef,
      {&x, &bias, &residual, &norm_weight, &norm_bias, &inv_var, &out_grad, &epsilon, &begin_norm_axis, &quant_scale, &residual_out_grad},
      {&x_grad, &norm_weight_grad, &norm_bias_grad, &bias_grad, &residual_grad});
  return {x_grad, norm_weight_grad, norm_bias_grad, bias_grad, residual_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&> rms_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& norm_weight_grad, phi::Tensor& norm_bias_grad,
    phi::Tensor& bias_grad, phi::Tensor& residual_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& bias, const std::optional<phi::Tensor>& residual,
    const std::optional<phi::Tensor>& norm_weight, const std::optional<phi::Tensor>& norm_bias,
    const phi::Tensor& inv_var, const phi::Tensor& out_grad, double epsilon, int begin_norm_axis,
    double quant_scale, const std::optional<phi::Tensor>& residual_out_grad) {
  phi::detail::Call(
      op_defs::rms_norm_grad::kDef,
      {&x, &bias, &residual, &norm_weight, &norm_bias, &inv_var, &out_grad, &epsilon, &begin_norm_axis, &quant_scale, &residual_out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(norm_weight_grad, "norm_weight_grad"), phi::detail::Output::Into(norm_bias_grad, "norm_bias_grad"), phi::detail::Output::Into(bias_grad, "bias_grad"), phi::detail::Output::Into(residual_grad, "residual_grad")});
  return {x_grad, norm_weight_grad, norm_bias_grad, bias_grad, residual_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// batch_norm(Tensor x, Tensor mean, Tensor variance, Tensor? scale, Tensor? bias, bool is_test =
// false, float momentum = 0.9, float epsilon = 1e-05, str data_format = "NCHW", bool
// use_global_stats = false, bool trainable_statistics = false) -> Tensor(out), Tensor(mean_out),
// Tensor(variance_out), Tensor(saved_mean), Tensor(saved_variance)
// kernel: batch_norm

namespace phi {
void BatchNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*mean*/,
    const phi::MetaTensor& /*variance*/, const phi::MetaTensor& /*scale*/,
    const phi::MetaTensor& /*bias*/, double /*momentum*/, double /*epsilon*/,
    const std::string& /*data_format*/, phi::MetaTensor* /*out*/, phi::MetaTensor* /*mean_out*/,
    phi::MetaTensor* /*variance_out*/, phi::MetaTensor* /*saved_mean*/,
    phi::MetaTensor* /*saved_variance*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void BatchNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*mean*/,
    const phi::DenseTensor& /*variance*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor* /*bias*/, bool /*is_test*/, double /*momentum*/, double /*epsilon*/,
    const std::string& /*data_format*/, bool /*use_global_stats*/, bool /*trainable_statistics*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*mean_out*/, phi::DenseTensor* /*variance_out*/,
    phi::DenseTensor* /*saved_mean*/, phi::DenseTensor* /*saved_variance*/);
}

namespace phi::op_defs::batch_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::batch_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::BatchNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<double>(6),
      frame.get<double>(7), frame.get<std::string>(8), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(3), frame.output<phi::MetaTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::BatchNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get_if<phi::DenseTensor>(4), frame.get<bool>(5),
      frame.get<double>(6), frame.get<double>(7), frame.get<std::string>(8), frame.get<bool>(9),
      frame.get<bool>(10), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "momentum", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "use_global_stats", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "trainable_statistics", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mean_out", .updates = 1},
    {.name = "variance_out", .updates = 2},
    {.name = "saved_mean", .is_intermediate = true},
    {.name = "saved_variance", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "batch_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "(x - mean) / sqrt(variance + epsilon) * scale + bias for each channel. "
        "The channels are axis 1\012with the `data_format` NC, NCL, NCHW or NCDHW, "
        "and the last axis with NLC, NHWC or NDHWC. The\012four vectors may have "
        "any floating dtype.\012\012In training it uses each channel's mean and "
        "biased variance, and `mean_out` and `variance_out`\012are the running "
        "`mean` and `variance` moved towards those by 1 - `momentum`. It uses "
        "the running\012statistics instead, and gives them back as they are, with "
        "`use_global_stats`, or with `is_test`\012and without "
        "`trainable_statistics`. `batch_norm_` updates them in place. They have "
        "no gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::batch_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::batch_norm

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm(
    const phi::Tensor& x, const phi::Tensor& mean, const phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias, bool is_test,
    double momentum, double epsilon, const std::string& data_format, bool use_global_stats,
    bool trainable_statistics) {
  phi::Tensor out;
  phi::Tensor mean_out;
  phi::Tensor variance_out;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::batch_norm::kDef,
      {&x, &mean, &variance, &scale, &bias, &is_test, &momentum, &epsilon, &data_format, &use_global_stats, &trainable_statistics},
      {&out, &mean_out, &variance_out, &saved_mean, &saved_variance});
  return {out, mean_out, variance_out};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_out(
    phi::Tensor& out, phi::Tensor& mean_out, phi::Tensor& variance_out, const phi::Tensor& x,
    const phi::Tensor& mean, const phi::Tensor& variance, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, bool is_test, double momentum, double epsilon,
    const std::string& data_format, bool use_global_stats, bool trainable_statistics) {
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::batch_norm::kDef,
      {&x, &mean, &variance, &scale, &bias, &is_test, &momentum, &epsilon, &data_format, &use_global_stats, &trainable_statistics},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(mean_out, "mean_out"), phi::detail::Output::Into(variance_out, "variance_out"), &saved_mean, &saved_variance});
  return {out, mean_out, variance_out};
}

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_intermediate(
    const phi::Tensor& x, const phi::Tensor& mean, const phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias, bool is_test,
    double momentum, double epsilon, const std::string& data_format, bool use_global_stats,
    bool trainable_statistics) {
  phi::Tensor out;
  phi::Tensor mean_out;
  phi::Tensor variance_out;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::batch_norm::kDef,
      {&x, &mean, &variance, &scale, &bias, &is_test, &momentum, &epsilon, &data_format, &use_global_stats, &trainable_statistics},
      {&out, &mean_out, &variance_out, &saved_mean, &saved_variance});
  return {out, mean_out, variance_out, saved_mean, saved_variance};
}

std::tuple<phi::Tensor, phi::Tensor&, phi::Tensor&> batch_norm_(
    const phi::Tensor& x, phi::Tensor& mean, phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias, bool is_test,
    double momentum, double epsilon, const std::string& data_format, bool use_global_stats,
    bool trainable_statistics) {
  phi::Tensor out;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::batch_norm::kDef,
      {&x, &mean, &variance, &scale, &bias, &is_test, &momentum, &epsilon, &data_format, &use_global_stats, &trainable_statistics},
      {&out, phi::detail::Output::Into(mean, "mean"), phi::detail::Output::Into(variance, "variance"), &saved_mean, &saved_variance});
  return {out, mean, variance};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// batch_norm_Grad(Tensor x, Tensor mean, Tensor variance, Tensor? scale, Tensor? bias, Tensor
// out, Tensor mean_out, Tensor variance_out, Tensor saved_mean, Tensor saved_variance, Tensor
// out_grad, Tensor mean_out_grad, Tensor variance_out_grad, bool is_test = false, float momentum
// = 0.9, float epsilon = 1e-05, str data_format = "NCHW", bool use_global_stats = false, bool
// trainable_statistics = false) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)

namespace phi::op_defs::batch_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::batch_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<std::optional<phi::Tensor>>(3);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(4);
  const auto& saved_mean = frame.get<phi::Tensor>(8);
  const auto& saved_variance = frame.get<phi::Tensor>(9);
  const auto& out_grad = frame.get<phi::Tensor>(10);
  const auto& mean_out_grad = frame.get<phi::Tensor>(11);
  const auto& variance_out_grad = frame.get<phi::Tensor>(12);
  const auto& is_test = frame.get<bool>(13);
  const auto& momentum = frame.get<double>(14);
  const auto& data_format = frame.get<std::string>(16);
  const auto& use_global_stats = frame.get<bool>(17);
  const auto& trainable_statistics = frame.get<bool>(18);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = scale;
  const std::optional<phi::Tensor>& A2 = bias;
  const phi::Tensor& A3 = saved_mean;
  const phi::Tensor& A4 = saved_variance;
  const phi::Tensor& A5 = out_grad;
  const double& A6 = momentum;
  const std::string& A7 = data_format;
  const bool& A8 = is_test;
  const bool& A9 = use_global_stats;
  const bool& A10 = trainable_statistics;
  const std::optional<phi::Tensor>& A11 = static_cast<std::optional<phi::Tensor>>(mean_out_grad);
  const std::optional<phi::Tensor>& A12 = static_cast<std::optional<phi::Tensor>>(variance_out_grad);
  phi::detail::Call(
      phi::op_defs::batch_norm_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8, &A9, &A10, &A11, &A12},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111100001001},
    {.parameter = 3, .reads = 0b1111100001001},
    {.parameter = 4, .reads = 0b1111100001001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mean_out", .type = phi::ArgumentType::kTensor},
    {.name = "variance_out", .type = phi::ArgumentType::kTensor},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "mean_out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "variance_out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "momentum", .type = phi::ArgumentType::kDouble},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "use_global_stats", .type = phi::ArgumentType::kBool},
    {.name = "trainable_statistics", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "batch_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::batch_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::batch_norm_Grad

// -------------------------------------------------------------------------------------------------
// batch_norm_grad(Tensor x, Tensor? scale, Tensor? bias, Tensor saved_mean, Tensor
// saved_variance, Tensor out_grad, float momentum = 0.9, str data_format = "NCHW", bool is_test =
// false, bool use_global_stats = false, bool trainable_statistics = false, Tensor? mean_out_grad,
// Tensor? variance_out_grad) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
// kernel: batch_norm_grad

namespace phi {
void BatchNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*saved_mean*/, const phi::MetaTensor& /*saved_variance*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*data_format*/,
    const phi::MetaTensor& /*mean_out_grad*/, const phi::MetaTensor& /*variance_out_grad*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*scale_grad*/, phi::MetaTensor* /*bias_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void BatchNormGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor& /*saved_mean*/, const phi::DenseTensor& /*saved_variance*/,
    const phi::DenseTensor& /*out_grad*/, double /*momentum*/, const std::string& /*data_format*/,
    bool /*is_test*/, bool /*use_global_stats*/, bool /*trainable_statistics*/,
    const phi::DenseTensor* /*mean_out_grad*/, const phi::DenseTensor* /*variance_out_grad*/,
    phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*scale_grad*/,
    phi::DenseTensor* /*bias_grad*/);
}

namespace phi::sparse::op_defs::batch_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::batch_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::BatchNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<std::string>(7), frame.get<phi::MetaTensor>(11), frame.get<phi::MetaTensor>(12),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::BatchNormGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<phi::DenseTensor>(5), frame.get<double>(6),
      frame.get<std::string>(7), frame.get<bool>(8), frame.get<bool>(9), frame.get<bool>(10),
      frame.get_if<phi::DenseTensor>(11), frame.get_if<phi::DenseTensor>(12),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "bias", .type = phi::ArgumentType::kOptionalTensor, .metadata_only = true,
        .is_optional = true},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "momentum", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_global_stats", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "trainable_statistics", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {.name = "mean_out_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "variance_out_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad", .is_optional = true},
    {.name = "bias_grad", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "batch_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `batch_norm`. `saved_mean` is the mean that it used, "
        "and `saved_variance` is\0121 / sqrt(variance + epsilon).",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::batch_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::batch_norm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& out_grad, double momentum,
    const std::string& data_format, bool is_test, bool use_global_stats, bool trainable_statistics,
    const std::optional<phi::Tensor>& mean_out_grad,
    const std::optional<phi::Tensor>& variance_out_grad) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::batch_norm_grad::kDef,
      {&x, &scale, &bias, &saved_mean, &saved_variance, &out_grad, &momentum, &data_format, &is_test, &use_global_stats, &trainable_statistics, &mean_out_grad, &variance_out_grad},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& saved_mean, const phi::Tensor& saved_variance, const phi::Tensor& out_grad,
    double momentum, const std::string& data_format, bool is_test, bool use_global_stats,
    bool trainable_statistics, const std::optional<phi::Tensor>& mean_out_grad,
    const std::optional<phi::Tensor>& variance_out_grad) {
  phi::detail::Call(
      op_defs::batch_norm_grad::kDef,
      {&x, &scale, &bias, &saved_mean, &saved_variance, &out_grad, &momentum, &data_format, &is_test, &use_global_stats, &trainable_statistics, &mean_out_grad, &variance_out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// group_norm(Tensor x, Tensor? scale, Tensor? bias, float epsilon = 1e-05, int groups = -1, str
// data_format = "NCHW") -> Tensor(y), Tensor(mean), Tensor(variance)
// kernel: group_norm

namespace phi {
void GroupNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    double /*epsilon*/, int /*groups*/, const std::string& /*data_format*/, phi::MetaTensor* /*y*/,
    phi::MetaTensor* /*mean*/, phi::MetaTensor* /*variance*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GroupNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor* /*bias*/, double /*epsilon*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*y*/, phi::DenseTensor* /*mean*/,
    phi::DenseTensor* /*variance*/);
}

namespace phi::op_defs::group_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::group_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GroupNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<double>(3), frame.get<int>(4), frame.get<std::string>(5),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GroupNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2), frame.get<double>(3),
      frame.get<int>(4), frame.get<std::string>(5), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y"},
    {.name = "mean", .is_intermediate = true},
    {.name = "variance", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "group_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "(x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean "
        "and the biased variance of\012each of the `groups` groups of neighbouring "
        "channels of each item. `scale`, `bias` and\012`data_format` are as for "
        "`batch_norm`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::group_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::group_norm

namespace phi {

phi::Tensor group_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int groups,
    const std::string& data_format) {
  phi::Tensor y;
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::group_norm::kDef, {&x, &scale, &bias, &epsilon, &groups, &data_format},
      {&y, &mean, &variance});
  return y;
}

phi::Tensor& group_norm_out(
    phi::Tensor& y, const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int groups,
    const std::string& data_format) {
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::group_norm::kDef, {&x, &scale, &bias, &epsilon, &groups, &data_format},
      {phi::detail::Output::Into(y, "y"), &mean, &variance});
  return y;
}

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> group_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon, int groups,
    const std::string& data_format) {
  phi::Tensor y;
  phi::Tensor mean;
  phi::Tensor variance;
  phi::detail::Call(
      op_defs::group_norm::kDef, {&x, &scale, &bias, &epsilon, &groups, &data_format},
      {&y, &mean, &variance});
  return {y, mean, variance};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// group_norm_Grad(Tensor x, Tensor? scale, Tensor? bias, Tensor y, Tensor mean, Tensor variance,
// Tensor y_grad, float epsilon = 1e-05, int groups = -1, str data_format = "NCHW") ->
// Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)

namespace phi::op_defs::group_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::group_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<std::optional<phi::Tensor>>(1);
  const auto& bias = frame.get<std::optional<phi::Tensor>>(2);
  const auto& mean = frame.get<phi::Tensor>(4);
  const auto& variance = frame.get<phi::Tensor>(5);
  const auto& y_grad = frame.get<phi::Tensor>(6);
  const auto& epsilon = frame.get<double>(7);
  const auto& groups = frame.get<int>(8);
  const auto& data_format = frame.get<std::string>(9);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = scale;
  const std::optional<phi::Tensor>& A2 = bias;
  const phi::Tensor& A3 = mean;
  const phi::Tensor& A4 = variance;
  const phi::Tensor& A5 = y_grad;
  const double& A6 = epsilon;
  const int& A7 = groups;
  const std::string& A8 = data_format;
  phi::detail::Call(
      phi::op_defs::group_norm_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110011},
    {.parameter = 1, .reads = 0b1110011},
    {.parameter = 2, .reads = 0b1110011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "y_grad", .type = phi::ArgumentType::kTensor},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "group_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::group_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::group_norm_Grad

// -------------------------------------------------------------------------------------------------
// group_norm_grad(Tensor x, Tensor? scale, Tensor? bias, Tensor mean, Tensor variance, Tensor
// y_grad, float epsilon = 1e-05, int groups = -1, str data_format = "NCHW") -> Tensor(x_grad),
// Tensor(scale_grad), Tensor(bias_grad)
// kernel: group_norm_grad

namespace phi {
void GroupNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*mean*/, const phi::MetaTensor& /*variance*/,
    const phi::MetaTensor& /*y_grad*/, int /*groups*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*scale_grad*/, phi::MetaTensor* /*bias_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GroupNormGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor& /*mean*/, const phi::DenseTensor& /*variance*/,
    const phi::DenseTensor& /*y_grad*/, double /*epsilon*/, int /*groups*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*scale_grad*/, phi::DenseTensor* /*bias_grad*/);
}

namespace phi::op_defs::group_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GroupNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<int>(7), frame.get<std::string>(8), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GroupNormGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<phi::DenseTensor>(5), frame.get<double>(6),
      frame.get<int>(7), frame.get<std::string>(8), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "bias", .type = phi::ArgumentType::kOptionalTensor, .metadata_only = true,
        .is_optional = true},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "y_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad", .is_optional = true},
    {.name = "bias_grad", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "group_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::group_norm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> group_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& mean, const phi::Tensor& variance,
    const phi::Tensor& y_grad, double epsilon, int groups, const std::string& data_format) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::group_norm_grad::kDef,
      {&x, &scale, &bias, &mean, &variance, &y_grad, &epsilon, &groups, &data_format},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> group_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& mean, const phi::Tensor& variance, const phi::Tensor& y_grad, double epsilon,
    int groups, const std::string& data_format) {
  phi::detail::Call(
      op_defs::group_norm_grad::kDef,
      {&x, &scale, &bias, &mean, &variance, &y_grad, &epsilon, &groups, &data_format},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// instance_norm(Tensor x, Tensor? scale, Tensor? bias, float epsilon = 1e-05) -> Tensor(y),
// Tensor(saved_mean), Tensor(saved_variance)
// kernel: instance_norm

namespace phi {
void InstanceNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    double /*epsilon*/, phi::MetaTensor* /*y*/, phi::MetaTensor* /*saved_mean*/,
    phi::MetaTensor* /*saved_variance*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InstanceNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor* /*bias*/, double /*epsilon*/, phi::DenseTensor* /*y*/,
    phi::DenseTensor* /*saved_mean*/, phi::DenseTensor* /*saved_variance*/);
}

namespace phi::op_defs::instance_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::instance_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InstanceNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<double>(3), frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InstanceNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2), frame.get<double>(3),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y"},
    {.name = "saved_mean", .is_intermediate = true},
    {.name = "saved_variance", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "instance_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`group_norm` with a group for each channel. The channels are axis 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::instance_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::instance_norm

namespace phi {

phi::Tensor instance_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon) {
  phi::Tensor y;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::instance_norm::kDef, {&x, &scale, &bias, &epsilon},
      {&y, &saved_mean, &saved_variance});
  return y;
}

phi::Tensor& instance_norm_out(
    phi::Tensor& y, const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon) {
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::instance_norm::kDef, {&x, &scale, &bias, &epsilon},
      {phi::detail::Output::Into(y, "y"), &saved_mean, &saved_variance});
  return y;
}

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> instance_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, double epsilon) {
  phi::Tensor y;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::instance_norm::kDef, {&x, &scale, &bias, &epsilon},
      {&y, &saved_mean, &saved_variance});
  return {y, saved_mean, saved_variance};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// instance_norm_Grad(Tensor x, Tensor? scale, Tensor? bias, Tensor y, Tensor saved_mean, Tensor
// saved_variance, Tensor y_grad, float epsilon = 1e-05) -> Tensor(x_grad), Tensor(scale_grad),
// Tensor(bias_grad)

namespace phi::op_defs::instance_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::instance_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<std::optional<phi::Tensor>>(1);
  const auto& saved_mean = frame.get<phi::Tensor>(4);
  const auto& saved_variance = frame.get<phi::Tensor>(5);
  const auto& y_grad = frame.get<phi::Tensor>(6);
  const auto& epsilon = frame.get<double>(7);
  const phi::Tensor& A0 = x;
  const std::optional<phi::Tensor>& A1 = scale;
  const phi::Tensor& A2 = saved_mean;
  const phi::Tensor& A3 = saved_variance;
  const phi::Tensor& A4 = y_grad;
  const double& A5 = epsilon;
  phi::detail::Call(
      phi::op_defs::instance_norm_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110011},
    {.parameter = 1, .reads = 0b1110011},
    {.parameter = 2, .reads = 0b1110011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "bias", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "y_grad", .type = phi::ArgumentType::kTensor},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "instance_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::instance_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::instance_norm_Grad

// -------------------------------------------------------------------------------------------------
// instance_norm_grad(Tensor x, Tensor? scale, Tensor saved_mean, Tensor saved_variance, Tensor
// y_grad, float epsilon = 1e-05) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
// kernel: instance_norm_grad

namespace phi {
void InstanceNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/,
    const phi::MetaTensor& /*saved_mean*/, const phi::MetaTensor& /*saved_variance*/,
    const phi::MetaTensor& /*y_grad*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*scale_grad*/,
    phi::MetaTensor* /*bias_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void InstanceNormGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*scale*/,
    const phi::DenseTensor& /*saved_mean*/, const phi::DenseTensor& /*saved_variance*/,
    const phi::DenseTensor& /*y_grad*/, phi::DenseTensor* /*x_grad*/,
    phi::DenseTensor* /*scale_grad*/, phi::DenseTensor* /*bias_grad*/);
}

namespace phi::op_defs::instance_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::InstanceNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::InstanceNormGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "y_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad", .is_optional = true},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "instance_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `instance_norm`. `saved_variance` is 1 / sqrt(variance "
        "+ epsilon).",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::instance_norm_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> instance_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& y_grad, double epsilon) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::instance_norm_grad::kDef,
      {&x, &scale, &saved_mean, &saved_variance, &y_grad, &epsilon},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> instance_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& y_grad, double epsilon) {
  phi::detail::Call(
      op_defs::instance_norm_grad::kDef,
      {&x, &scale, &saved_mean, &saved_variance, &y_grad, &epsilon},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// affine_channel(Tensor x, Tensor scale, Tensor bias, str data_layout = "AnyLayout") ->
// Tensor(out)
// kernel: affine_channel

namespace phi {
void AffineChannelInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    const std::string& /*data_layout*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AffineChannelKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*scale*/,
    const phi::DenseTensor& /*bias*/, const std::string& /*data_layout*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::affine_channel_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::affine_channel {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AffineChannelInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AffineChannelKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {
        .name = "data_layout", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("AnyLayout"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "affine_channel",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x * scale + bias, with an element of those vectors for each channel. "
        "The channels are axis 1\012with the `data_layout` NCHW, and the last axis "
        "with NHWC or AnyLayout.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::affine_channel_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::affine_channel

namespace phi {

phi::Tensor affine_channel(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout) {
  phi::Tensor out;
  phi::detail::Call(op_defs::affine_channel::kDef, {&x, &scale, &bias, &data_layout}, {&out});
  return out;
}

phi::Tensor& affine_channel_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout) {
  phi::detail::Call(
      op_defs::affine_channel::kDef, {&x, &scale, &bias, &data_layout},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& affine_channel_(
    phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout) {
  phi::detail::Call(
      op_defs::affine_channel::kDef, {&x, &scale, &bias, &data_layout},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// affine_channel_Grad(Tensor x, Tensor scale, Tensor bias, Tensor out, Tensor out_grad, str
// data_layout = "AnyLayout") -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)

namespace phi::op_defs::affine_channel_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::affine_channel_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<phi::Tensor>(1);
  const auto& bias = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& data_layout = frame.get<std::string>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = scale;
  const phi::Tensor& A2 = bias;
  const phi::Tensor& A3 = out_grad;
  const std::string& A4 = data_layout;
  phi::detail::Call(
      phi::op_defs::affine_channel_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10011},
    {.parameter = 1, .reads = 0b10011},
    {.parameter = 2, .reads = 0b10011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_layout", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "affine_channel_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::affine_channel::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::affine_channel_Grad

// -------------------------------------------------------------------------------------------------
// affine_channel_grad(Tensor x, Tensor scale, Tensor bias, Tensor out_grad, str data_layout =
// "AnyLayout") -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
// kernel: affine_channel_grad

namespace phi {
void AffineChannelGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/, const phi::MetaTensor& /*bias*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*data_layout*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*scale_grad*/, phi::MetaTensor* /*bias_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AffineChannelGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*scale*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*data_layout*/,
    phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*scale_grad*/,
    phi::DenseTensor* /*bias_grad*/);
}

namespace phi::op_defs::affine_channel_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AffineChannelGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AffineChannelGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(3), frame.get<std::string>(4),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "data_layout", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("AnyLayout"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "affine_channel_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::affine_channel_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> affine_channel_grad(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const phi::Tensor& out_grad, const std::string& data_layout) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::affine_channel_grad::kDef, {&x, &scale, &bias, &out_grad, &data_layout},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> affine_channel_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const phi::Tensor& scale, const phi::Tensor& bias, const phi::Tensor& out_grad,
    const std::string& data_layout) {
  phi::detail::Call(
      op_defs::affine_channel_grad::kDef, {&x, &scale, &bias, &out_grad, &data_layout},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// prelu(Tensor x, Tensor alpha, str data_format = "NCHW", str mode = "all") -> Tensor(out)
// kernel: prelu

namespace phi {
void PreluInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*alpha*/,
    const std::string& /*data_format*/, const std::string& /*mode*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PreluKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*alpha*/,
    const std::string& /*data_format*/, const std::string& /*mode*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::prelu_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::prelu {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PreluInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::string>(2),
      frame.get<std::string>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PreluKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2), frame.get<std::string>(3),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "alpha", .type = phi::ArgumentType::kTensor},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("all"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prelu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x where it is positive, and x times `alpha` elsewhere. In the `mode` "
        "all, `alpha` has one\012element; in channel, one for each channel; and in "
        "element, one for each element of `x[0]`.\012`data_format` is as for "
        "`batch_norm`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::prelu_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prelu

namespace phi {

phi::Tensor prelu(
    const phi::Tensor& x, const phi::Tensor& alpha, const std::string& data_format,
    const std::string& mode) {
  phi::Tensor out;
  phi::detail::Call(op_defs::prelu::kDef, {&x, &alpha, &data_format, &mode}, {&out});
  return out;
}

phi::Tensor& prelu_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& alpha,
    const std::string& data_format, const std::string& mode) {
  phi::detail::Call(
      op_defs::prelu::kDef, {&x, &alpha, &data_format, &mode},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// prelu_Grad(Tensor x, Tensor alpha, Tensor out, Tensor out_grad, str data_format = "NCHW", str
// mode = "all") -> Tensor(x_grad), Tensor(alpha_grad)

namespace phi::op_defs::prelu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::prelu_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& alpha = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& data_format = frame.get<std::string>(4);
  const auto& mode = frame.get<std::string>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = alpha;
  const phi::Tensor& A2 = out_grad;
  const std::string& A3 = data_format;
  const std::string& A4 = mode;
  phi::detail::Call(
      phi::op_defs::prelu_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "alpha", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "mode", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "alpha_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prelu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::prelu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prelu_Grad

// -------------------------------------------------------------------------------------------------
// prelu_grad(Tensor x, Tensor alpha, Tensor out_grad, str data_format = "NCHW", str mode = "all")
// -> Tensor(x_grad), Tensor(alpha_grad)
// kernel: prelu_grad

namespace phi {
void PreluGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*alpha*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*data_format*/,
    const std::string& /*mode*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*alpha_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PreluGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*alpha*/,
    const phi::DenseTensor& /*out_grad*/, const std::string& /*data_format*/,
    const std::string& /*mode*/, phi::DenseTensor* /*x_grad*/, phi::DenseTensor* /*alpha_grad*/);
}

namespace phi::op_defs::prelu_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PreluGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PreluGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
      frame.get<std::string>(4), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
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
    {.name = "alpha", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCHW"); }},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("all"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "alpha_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prelu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prelu_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> prelu_grad(
    const phi::Tensor& x, const phi::Tensor& alpha, const phi::Tensor& out_grad,
    const std::string& data_format, const std::string& mode) {
  phi::Tensor x_grad;
  phi::Tensor alpha_grad;
  phi::detail::Call(
      op_defs::prelu_grad::kDef, {&x, &alpha, &out_grad, &data_format, &mode},
      {&x_grad, &alpha_grad});
  return {x_grad, alpha_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> prelu_grad_out(
    phi::Tensor& x_grad, phi::Tensor& alpha_grad, const phi::Tensor& x, const phi::Tensor& alpha,
    const phi::Tensor& out_grad, const std::string& data_format, const std::string& mode) {
  phi::detail::Call(
      op_defs::prelu_grad::kDef, {&x, &alpha, &out_grad, &data_format, &mode},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(alpha_grad, "alpha_grad")});
  return {x_grad, alpha_grad};
}

}  // namespace phi
