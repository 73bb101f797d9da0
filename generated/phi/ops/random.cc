// Generated from the op specs. Do not edit.

#include "phi/ops/random.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// uniform(int64_t[] shape, DataType dtype = DataType::FLOAT32, Scalar min = -1.0, Scalar max =
// 1.0, int seed = 0, Place place = CPUPlace()) -> Tensor(out)
// kernel: uniform

namespace phi {
void UniformInferMeta(
    const std::vector<int64_t>& /*shape*/, phi::DataType /*dtype*/, const phi::Scalar& /*min*/,
    const phi::Scalar& /*max*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UniformKernel(
    const DeviceContext&, const phi::Scalar& /*min*/, const phi::Scalar& /*max*/, int /*seed*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::uniform {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UniformInferMeta(
      frame.get<std::vector<int64_t>>(0), frame.get<phi::DataType>(1), frame.get<phi::Scalar>(2),
      frame.get<phi::Scalar>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UniformKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(2), frame.get<phi::Scalar>(3),
      frame.get<int>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "min", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1.0); }},
    {
        .name = "max", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "seed", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::CPUPlace()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "uniform",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 5},
    .doc = "Numbers drawn evenly from `min` up to, but never at, `max`, once both "
        "are rounded to `dtype`.\012A `seed` of 0 draws from the context's "
        "generator; any other always gives the same tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::uniform

namespace phi {

phi::Tensor uniform(
    const std::vector<int64_t>& shape, phi::DataType dtype, const phi::Scalar& min,
    const phi::Scalar& max, int seed, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::uniform::kDef, {&shape, &dtype, &min, &max, &seed, &place}, {&out});
  return out;
}

phi::Tensor& uniform_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, phi::DataType dtype,
    const phi::Scalar& min, const phi::Scalar& max, int seed, const phi::Place& place) {
  phi::detail::Call(
      op_defs::uniform::kDef, {&shape, &dtype, &min, &max, &seed, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// gaussian(int64_t[] shape, float mean = 0.0, float std = 1.0, int seed = 0, DataType dtype =
// DataType::FLOAT32, Place place = CPUPlace()) -> Tensor(out)
// kernel: gaussian

namespace phi {
void GaussianInferMeta(
    const std::vector<int64_t>& /*shape*/, double /*mean*/, double /*std*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GaussianKernel(
    const DeviceContext&, double /*mean*/, double /*std*/, int /*seed*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::gaussian {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GaussianInferMeta(
      frame.get<std::vector<int64_t>>(0), frame.get<double>(1), frame.get<double>(2),
      frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GaussianKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<double>(1), frame.get<double>(2), frame.get<int>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {
        .name = "mean", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "std", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "seed", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::CPUPlace()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gaussian",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 5},
    .doc = "Numbers drawn from the normal distribution with `mean` and the "
        "standard deviation `std`.\012A `seed` of 0 draws from the context's "
        "generator; any other always gives the same tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gaussian

namespace phi {

phi::Tensor gaussian(
    const std::vector<int64_t>& shape, double mean, double arg_std, int seed, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::gaussian::kDef, {&shape, &mean, &arg_std, &seed, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& gaussian_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, double mean, double arg_std, int seed,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::gaussian::kDef, {&shape, &mean, &arg_std, &seed, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dropout(Tensor x, Tensor? seed_tensor, Scalar p = 0.5, bool is_test = false, str mode =
// "upscale_in_train", int seed = 0, bool fix_seed = false) -> Tensor(out), Tensor(mask)
// kernel: dropout

namespace phi {
void DropoutInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*seed_tensor*/, const phi::Scalar& /*p*/,
    bool /*is_test*/, const std::string& /*mode*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*mask*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DropoutKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*seed_tensor*/,
    const phi::Scalar& /*p*/, bool /*is_test*/, const std::string& /*mode*/, int /*seed*/,
    bool /*fix_seed*/, phi::DenseTensor* /*out*/, phi::DenseTensor* /*mask*/);
}

namespace phi::sparse::op_defs::dropout {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::dropout_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::dropout {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DropoutInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::Scalar>(2),
      frame.get<bool>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DropoutKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::Scalar>(2), frame.get<bool>(3),
      frame.get<std::string>(4), frame.get<int>(5), frame.get<bool>(6),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "seed_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "p", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.5); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("upscale_in_train"); }},
    {
        .name = "seed", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "fix_seed", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mask", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dropout",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with each element set to 0 with probability `p`; with `is_test`, "
        "none is. The mode\012`upscale_in_train` divides the others by 1 - p in "
        "training. The mode `downgrade_in_infer`, also\012spelled "
        "`downscale_in_infer`, multiplies by 1 - p under `is_test` instead. The "
        "seed is the\012integer in `seed_tensor`, or else `seed` if `fix_seed` is "
        "set, or else 0, which draws from the\012context's generator.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::dropout::kDef,
    .gradient = &phi::op_defs::dropout_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dropout

namespace phi {

phi::Tensor dropout(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor, const phi::Scalar& p,
    bool is_test, const std::string& mode, int seed, bool fix_seed) {
  phi::Tensor out;
  phi::Tensor mask;
  phi::detail::Call(
      op_defs::dropout::kDef, {&x, &seed_tensor, &p, &is_test, &mode, &seed, &fix_seed},
      {&out, &mask});
  return out;
}

phi::Tensor& dropout_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor,
    const phi::Scalar& p, bool is_test, const std::string& mode, int seed, bool fix_seed) {
  phi::Tensor mask;
  phi::detail::Call(
      op_defs::dropout::kDef, {&x, &seed_tensor, &p, &is_test, &mode, &seed, &fix_seed},
      {phi::detail::Output::Into(out, "out"), &mask});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> dropout_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor, const phi::Scalar& p,
    bool is_test, const std::string& mode, int seed, bool fix_seed) {
  phi::Tensor out;
  phi::Tensor mask;
  phi::detail::Call(
      op_defs::dropout::kDef, {&x, &seed_tensor, &p, &is_test, &mode, &seed, &fix_seed},
      {&out, &mask});
  return {out, mask};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dropout_Grad(Tensor x, Tensor? seed_tensor, Tensor out, Tensor mask, Tensor out_grad, Scalar p
// = 0.5, bool is_test = false, str mode = "upscale_in_train", int seed = 0, bool fix_seed =
// false) -> Tensor(x_grad)

namespace phi::op_defs::dropout_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::dropout_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& mask = frame.get<phi::Tensor>(3);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& p = frame.get<phi::Scalar>(5);
  const auto& is_test = frame.get<bool>(6);
  const auto& mode = frame.get<std::string>(7);
  const phi::Tensor& A0 = mask;
  const phi::Tensor& A1 = out_grad;
  const phi::Scalar& A2 = p;
  const bool& A3 = is_test;
  const std::string& A4 = mode;
  phi::detail::Call(
      phi::op_defs::dropout_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "seed_tensor", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "p", .type = phi::ArgumentType::kScalar},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "mode", .type = phi::ArgumentType::kString},
    {.name = "seed", .type = phi::ArgumentType::kInt},
    {.name = "fix_seed", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dropout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::dropout::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dropout_Grad

// -------------------------------------------------------------------------------------------------
// dropout_grad(Tensor mask, Tensor out_grad, Scalar p = 0.5, bool is_test = false, str mode =
// "upscale_in_train") -> Tensor(x_grad)
// kernel: dropout_grad

namespace phi {
void DropoutGradInferMeta(
    const phi::MetaTensor& /*mask*/, const phi::MetaTensor& /*out_grad*/, const phi::Scalar& /*p*/,
    bool /*is_test*/, const std::string& /*mode*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DropoutGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*mask*/, const phi::DenseTensor& /*out_grad*/,
    const phi::Scalar& /*p*/, bool /*is_test*/, const std::string& /*mode*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::dropout_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DropoutGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::Scalar>(2),
      frame.get<bool>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DropoutGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::Scalar>(2), frame.get<bool>(3),
      frame.get<std::string>(4), frame.output<phi::DenseTensor>(0));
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
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "p", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.5); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("upscale_in_train"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dropout_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `dropout`, from the uint8 `mask` that is 1 where it "
        "kept an element. With\012`is_test`, the mask is not read.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dropout_grad

namespace phi {

phi::Tensor dropout_grad(
    const phi::Tensor& mask, const phi::Tensor& out_grad, const phi::Scalar& p, bool is_test,
    const std::string& mode) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::dropout_grad::kDef, {&mask, &out_grad, &p, &is_test, &mode}, {&x_grad});
  return x_grad;
}

phi::Tensor& dropout_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& mask, const phi::Tensor& out_grad, const phi::Scalar& p,
    bool is_test, const std::string& mode) {
  phi::detail::Call(
      op_defs::dropout_grad::kDef, {&mask, &out_grad, &p, &is_test, &mode},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
