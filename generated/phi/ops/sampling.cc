// Generated from the op specs. Do not edit.

#include "phi/ops/sampling.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// randint(int low, int high, int64_t[] shape, DataType dtype = DataType::INT64, Place place =
// Place()) -> Tensor(out)
// kernel: randint

namespace phi {
void RandintInferMeta(
    int /*low*/, int /*high*/, const std::vector<int64_t>& /*shape*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RandintKernel(const DeviceContext&, int /*low*/, int /*high*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::randint {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RandintInferMeta(
      frame.get<int>(0), frame.get<int>(1), frame.get<std::vector<int64_t>>(2),
      frame.get<phi::DataType>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RandintKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<int>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "low", .type = phi::ArgumentType::kInt},
    {.name = "high", .type = phi::ArgumentType::kInt},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "randint",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "Integers drawn evenly from `low` up to, but never at, `high`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::randint

namespace phi {

phi::Tensor randint(
    int low, int high, const std::vector<int64_t>& shape, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::randint::kDef, {&low, &high, &shape, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& randint_out(
    phi::Tensor& out, int low, int high, const std::vector<int64_t>& shape, phi::DataType dtype,
    const phi::Place& place) {
  phi::detail::Call(
      op_defs::randint::kDef, {&low, &high, &shape, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// randperm(int n, DataType dtype = DataType::INT64, Place place = Place()) -> Tensor(out)
// kernel: randperm

namespace phi {
void RandpermInferMeta(int /*n*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RandpermKernel(const DeviceContext&, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::randperm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RandpermInferMeta(
      frame.get<int>(0), frame.get<phi::DataType>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RandpermKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "n", .type = phi::ArgumentType::kInt},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "randperm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 2},
    .doc = "The integers from 0 to n - 1, in a random order.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::randperm

namespace phi {

phi::Tensor randperm(int n, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::randperm::kDef, {&n, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& randperm_out(phi::Tensor& out, int n, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::randperm::kDef, {&n, &dtype, &place}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bernoulli(Tensor x) -> Tensor(out)
// kernel: bernoulli

namespace phi {
void UnchangedInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void BernoulliKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::bernoulli {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnchangedInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::BernoulliKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bernoulli",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each element of x, which must be from 0 to 1, a 1 with that "
        "probability and else a 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bernoulli

namespace phi {

phi::Tensor bernoulli(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bernoulli::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& bernoulli_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::bernoulli::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multinomial(Tensor x, Scalar num_samples = 1, bool replacement = false) -> Tensor(out)
// kernel: multinomial

namespace phi {
void MultinomialInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*num_samples*/, bool /*replacement*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MultinomialKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, bool /*replacement*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::multinomial {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MultinomialInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MultinomialKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<bool>(2),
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
    {
        .name = "num_samples", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "replacement", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multinomial",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`num_samples` int64 indices into the vector x, or into each row of the "
        "matrix x, each drawn in\012proportion to its element. Elements must be "
        "finite and not negative. Without `replacement`, no\012index is drawn "
        "twice, so a row needs as many positive elements as there are samples.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multinomial

namespace phi {

phi::Tensor multinomial(const phi::Tensor& x, const phi::Scalar& num_samples, bool replacement) {
  phi::Tensor out;
  phi::detail::Call(op_defs::multinomial::kDef, {&x, &num_samples, &replacement}, {&out});
  return out;
}

phi::Tensor& multinomial_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& num_samples, bool replacement) {
  phi::detail::Call(
      op_defs::multinomial::kDef, {&x, &num_samples, &replacement},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// exponential_(Tensor x, float lam = 1.0) -> Tensor(out)
// kernel: exponential

namespace phi {
void ExponentialInferMeta(const phi::MetaTensor& /*x*/, double /*lam*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ExponentialKernel(const DeviceContext&, double /*lam*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::exponential_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ExponentialInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<double>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ExponentialKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<double>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "lam", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "exponential_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Fills x with positive numbers from the exponential distribution whose "
        "mean is 1 / `lam`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::exponential_

namespace phi {

phi::Tensor& exponential_(phi::Tensor& x, double lam) {
  phi::detail::Call(op_defs::exponential_::kDef, {&x, &lam}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// truncated_gaussian_random(int[] shape, float mean = 0.0, float std = 1.0, int seed = 0, float a
// = -2.0, float b = 2.0, DataType dtype = DataType::FLOAT32, Place place = Place()) ->
// Tensor(out)
// kernel: truncated_gaussian

namespace phi {
void TruncatedGaussianInferMeta(
    const std::vector<int>& /*shape*/, double /*mean*/, double /*std*/, double /*a*/, double /*b*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TruncatedGaussianKernel(
    const DeviceContext&, double /*mean*/, double /*std*/, int /*seed*/, double /*a*/, double /*b*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::truncated_gaussian_random {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TruncatedGaussianInferMeta(
      frame.get<std::vector<int>>(0), frame.get<double>(1), frame.get<double>(2),
      frame.get<double>(4), frame.get<double>(5), frame.get<phi::DataType>(6),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TruncatedGaussianKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<double>(1), frame.get<double>(2), frame.get<int>(3),
      frame.get<double>(4), frame.get<double>(5), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "shape", .type = phi::ArgumentType::kIntList},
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
        .name = "a", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(-2.0); }},
    {
        .name = "b", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(2.0); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "truncated_gaussian_random",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 7},
    .doc = "Numbers drawn from the part between `a` and `b` of the normal "
        "distribution with `mean` and the\012standard deviation `std`. The bounds "
        "are values, and do not scale with `std`. A `seed` of 0 draws\012from the "
        "context's generator; any other always gives the same tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::truncated_gaussian_random

namespace phi {

phi::Tensor truncated_gaussian_random(
    const std::vector<int>& shape, double mean, double arg_std, int seed, double a, double b,
    phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::truncated_gaussian_random::kDef,
      {&shape, &mean, &arg_std, &seed, &a, &b, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& truncated_gaussian_random_out(
    phi::Tensor& out, const std::vector<int>& shape, double mean, double arg_std, int seed,
    double a, double b, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::truncated_gaussian_random::kDef,
      {&shape, &mean, &arg_std, &seed, &a, &b, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
