// Generated from the op specs. Do not edit.

#include "phi/ops/scans.h"

#include "phi/api/call.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// cumsum(Tensor x, Scalar axis = -1, bool flatten = false, bool exclusive = false, bool reverse =
// false) -> Tensor(out)
// kernel: cumsum

namespace phi {
void ScanInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*axis*/, bool /*flatten*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CumsumKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*axis*/,
    bool /*flatten*/, bool /*exclusive*/, bool /*reverse*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::cumsum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cumsum {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScanInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CumsumKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(1),
      frame.get<bool>(2), frame.get<bool>(3), frame.get<bool>(4),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "flatten", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cumsum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sums so far along `axis` or, with `flatten`, along x as a vector. "
        "`exclusive` leaves each\012element out of its own sum, and `reverse` "
        "starts from the end. They are taken in 64 bits, and\012have the dtype of "
        "x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cumsum_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cumsum

namespace phi {

phi::Tensor cumsum(
    const phi::Tensor& x, const phi::Scalar& axis, bool flatten, bool exclusive, bool reverse) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cumsum::kDef, {&x, &axis, &flatten, &exclusive, &reverse}, {&out});
  return out;
}

phi::Tensor& cumsum_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis, bool flatten, bool exclusive,
    bool reverse) {
  phi::detail::Call(
      op_defs::cumsum::kDef, {&x, &axis, &flatten, &exclusive, &reverse},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& cumsum_(
    phi::Tensor& x, const phi::Scalar& axis, bool flatten, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::cumsum::kDef, {&x, &axis, &flatten, &exclusive, &reverse},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cumsum_grad(Tensor x, Tensor out, Tensor out_grad, Scalar axis = -1, bool flatten = false, bool
// exclusive = false, bool reverse = false) -> Tensor(x_grad)

namespace phi::op_defs::cumsum_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<phi::Scalar>(3);
  const auto& flatten = frame.get<bool>(4);
  const auto& exclusive = frame.get<bool>(5);
  const auto& reverse = frame.get<bool>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::reshape_as(phi::cumsum(out_grad, axis, flatten, exclusive, (!(reverse))), x);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
    {.name = "flatten", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "reverse", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cumsum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cumsum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cumsum_grad

namespace phi {

phi::Tensor cumsum_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& axis, bool flatten, bool exclusive, bool reverse) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::cumsum_grad::kDef, {&x, &out, &out_grad, &axis, &flatten, &exclusive, &reverse},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cumprod(Tensor x, int dim = -1, bool exclusive = false, bool reverse = false) -> Tensor(out)
// kernel: cumprod

namespace phi {
void ScanAlongInferMeta(const phi::MetaTensor& /*x*/, int /*dim*/, bool, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CumprodKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*dim*/, bool /*exclusive*/,
    bool /*reverse*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::cumprod_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cumprod {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScanAlongInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), false, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CumprodKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<bool>(2), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "dim", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cumprod",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The products so far along the axis `dim`, in the way of `cumsum`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cumprod_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cumprod

namespace phi {

phi::Tensor cumprod(const phi::Tensor& x, int dim, bool exclusive, bool reverse) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cumprod::kDef, {&x, &dim, &exclusive, &reverse}, {&out});
  return out;
}

phi::Tensor& cumprod_out(
    phi::Tensor& out, const phi::Tensor& x, int dim, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::cumprod::kDef, {&x, &dim, &exclusive, &reverse},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& cumprod_(phi::Tensor& x, int dim, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::cumprod::kDef, {&x, &dim, &exclusive, &reverse},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cumprod_Grad(Tensor x, Tensor out, Tensor out_grad, int dim = -1, bool exclusive = false, bool
// reverse = false) -> Tensor(x_grad)

namespace phi::op_defs::cumprod_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cumprod_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& dim = frame.get<int>(3);
  const auto& exclusive = frame.get<bool>(4);
  const auto& reverse = frame.get<bool>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = dim;
  const bool& A4 = exclusive;
  const bool& A5 = reverse;
  phi::detail::Call(
      phi::op_defs::cumprod_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "dim", .type = phi::ArgumentType::kInt},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "reverse", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cumprod_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cumprod::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cumprod_Grad

// -------------------------------------------------------------------------------------------------
// cumprod_grad(Tensor x, Tensor out, Tensor out_grad, int dim = -1, bool exclusive = false, bool
// reverse = false) -> Tensor(x_grad)
// kernel: cumprod_grad

namespace phi {
void ScanGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, int /*dim*/, bool, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CumprodGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    int /*dim*/, bool /*exclusive*/, bool /*reverse*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::cumprod_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScanGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), false, frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CumprodGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(2), frame.get<int>(3), frame.get<bool>(4), frame.get<bool>(5),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "dim", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cumprod_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cumprod_grad

namespace phi {

phi::Tensor cumprod_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int dim,
    bool exclusive, bool reverse) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::cumprod_grad::kDef, {&x, &out, &out_grad, &dim, &exclusive, &reverse}, {&x_grad});
  return x_grad;
}

phi::Tensor& cumprod_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int dim, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::cumprod_grad::kDef, {&x, &out, &out_grad, &dim, &exclusive, &reverse},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logcumsumexp(Tensor x, int axis = -1, bool flatten = false, bool exclusive = false, bool
// reverse = false) -> Tensor(out)
// kernel: logcumsumexp

namespace phi {
void ScanAlongInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, bool /*flatten*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogcumsumexpKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, bool /*flatten*/,
    bool /*exclusive*/, bool /*reverse*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::logcumsumexp_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logcumsumexp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScanAlongInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogcumsumexpKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<bool>(2), frame.get<bool>(3), frame.get<bool>(4),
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
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "flatten", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logcumsumexp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`log(cumsum(exp(x)))`, which does not overflow on the way. The sum of "
        "no elements gives -inf.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::logcumsumexp_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logcumsumexp

namespace phi {

phi::Tensor logcumsumexp(
    const phi::Tensor& x, int axis, bool flatten, bool exclusive, bool reverse) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::logcumsumexp::kDef, {&x, &axis, &flatten, &exclusive, &reverse}, {&out});
  return out;
}

phi::Tensor& logcumsumexp_out(
    phi::Tensor& out, const phi::Tensor& x, int axis, bool flatten, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::logcumsumexp::kDef, {&x, &axis, &flatten, &exclusive, &reverse},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logcumsumexp_Grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1, bool flatten = false,
// bool exclusive = false, bool reverse = false) -> Tensor(x_grad)

namespace phi::op_defs::logcumsumexp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logcumsumexp_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  const auto& flatten = frame.get<bool>(4);
  const auto& exclusive = frame.get<bool>(5);
  const auto& reverse = frame.get<bool>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = axis;
  const bool& A4 = flatten;
  const bool& A5 = exclusive;
  const bool& A6 = reverse;
  phi::detail::Call(
      phi::op_defs::logcumsumexp_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "flatten", .type = phi::ArgumentType::kBool},
    {.name = "exclusive", .type = phi::ArgumentType::kBool},
    {.name = "reverse", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logcumsumexp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::logcumsumexp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logcumsumexp_Grad

// -------------------------------------------------------------------------------------------------
// logcumsumexp_grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1, bool flatten = false,
// bool exclusive = false, bool reverse = false) -> Tensor(x_grad)
// kernel: logcumsumexp_grad

namespace phi {
void ScanGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, bool /*flatten*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogcumsumexpGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, int /*axis*/, bool /*flatten*/, bool /*exclusive*/,
    bool /*reverse*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::logcumsumexp_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ScanGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogcumsumexpGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<int>(3),
      frame.get<bool>(4), frame.get<bool>(5), frame.get<bool>(6),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "flatten", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "exclusive", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logcumsumexp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logcumsumexp_grad

namespace phi {

phi::Tensor logcumsumexp_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int axis,
    bool flatten, bool exclusive, bool reverse) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::logcumsumexp_grad::kDef,
      {&x, &out, &out_grad, &axis, &flatten, &exclusive, &reverse}, {&x_grad});
  return x_grad;
}

phi::Tensor& logcumsumexp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis, bool flatten, bool exclusive, bool reverse) {
  phi::detail::Call(
      op_defs::logcumsumexp_grad::kDef,
      {&x, &out, &out_grad, &axis, &flatten, &exclusive, &reverse},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cummax(Tensor x, int axis = -1, DataType dtype = DataType::INT64) -> Tensor(out),
// Tensor(indices)
// kernel: cummax

namespace phi {
void RunningExtremeInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CummaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::cummax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cummax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RunningExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CummaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cummax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The greatest element so far along `axis`, and the last index at which "
        "it stood. A NaN counts as\012the greatest.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cummax_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cummax

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> cummax(const phi::Tensor& x, int axis, phi::DataType dtype) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::cummax::kDef, {&x, &axis, &dtype}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> cummax_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis, phi::DataType dtype) {
  phi::detail::Call(
      op_defs::cummax::kDef, {&x, &axis, &dtype},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cummax_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, int
// axis = -1, DataType dtype = DataType::INT64) -> Tensor(x_grad)

namespace phi::op_defs::cummax_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::running_extreme_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cummax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cummax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cummax_grad

namespace phi {

phi::Tensor cummax_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis, phi::DataType dtype) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::cummax_grad::kDef, {&x, &out, &indices, &out_grad, &indices_grad, &axis, &dtype},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cummin(Tensor x, int axis = -1, DataType dtype = DataType::INT64) -> Tensor(out),
// Tensor(indices)
// kernel: cummin

namespace phi {
void RunningExtremeInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CumminKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::cummin_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cummin {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RunningExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CumminKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cummin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The least element so far along `axis`, and the last index at which it "
        "stood. A NaN counts as\012the least.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::cummin_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cummin

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> cummin(const phi::Tensor& x, int axis, phi::DataType dtype) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::cummin::kDef, {&x, &axis, &dtype}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> cummin_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis, phi::DataType dtype) {
  phi::detail::Call(
      op_defs::cummin::kDef, {&x, &axis, &dtype},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cummin_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, int
// axis = -1, DataType dtype = DataType::INT64) -> Tensor(x_grad)

namespace phi::op_defs::cummin_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::running_extreme_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cummin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cummin::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cummin_grad

namespace phi {

phi::Tensor cummin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis, phi::DataType dtype) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::cummin_grad::kDef, {&x, &out, &indices, &out_grad, &indices_grad, &axis, &dtype},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// running_extreme_grad(Tensor x, Tensor indices, Tensor out_grad, int axis) -> Tensor(x_grad)
// kernel: running_extreme_grad

namespace phi {
void RunningExtremeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*indices*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RunningExtremeGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*indices*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::running_extreme_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RunningExtremeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RunningExtremeGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "running_extreme_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `cummax` or `cummin`, given the `indices` that it "
        "found.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::running_extreme_grad

namespace phi {

phi::Tensor running_extreme_grad(
    const phi::Tensor& x, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::running_extreme_grad::kDef, {&x, &indices, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& running_extreme_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::running_extreme_grad::kDef, {&x, &indices, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
