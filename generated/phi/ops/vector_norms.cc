// Generated from the op specs. Do not edit.

#include "phi/ops/vector_norms.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/further_reductions.h"
#include "phi/ops/reduction.h"
#include "phi/ops/selection.h"
#include "phi/ops/shape.h"
#include "phi/ops/signs.h"

// -------------------------------------------------------------------------------------------------
// p_norm(Tensor x, float porder = 2.0, int axis = -1, float epsilon = 1e-12, bool keepdim =
// false, bool asvector = false) -> Tensor(out)
// kernel: p_norm

namespace phi {
void PNormInferMeta(
    const phi::MetaTensor& /*x*/, double /*porder*/, int /*axis*/, bool /*keepdim*/,
    bool /*asvector*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, double /*porder*/, int /*axis*/,
    bool /*asvector*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::p_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::p_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<double>(1), frame.get<int>(2), frame.get<bool>(4),
      frame.get<bool>(5), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<double>(1),
      frame.get<int>(2), frame.get<bool>(5), frame.output<phi::DenseTensor>(0));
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
        .name = "porder", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(2.0); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-12); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "asvector", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "p_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`sum(abs(x) ** porder) ** (1 / porder)` along `axis` or, with "
        "`asvector`, over all of x. The\012order 0 counts the elements that are "
        "not 0, and inf and -inf give the greatest and the least\012magnitude. The "
        "gradient is 0 where x or the norm is. `epsilon` has no effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::p_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::p_norm

namespace phi {

phi::Tensor p_norm(
    const phi::Tensor& x, double porder, int axis, double epsilon, bool keepdim, bool asvector) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::p_norm::kDef, {&x, &porder, &axis, &epsilon, &keepdim, &asvector}, {&out});
  return out;
}

phi::Tensor& p_norm_out(
    phi::Tensor& out, const phi::Tensor& x, double porder, int axis, double epsilon, bool keepdim,
    bool asvector) {
  phi::detail::Call(
      op_defs::p_norm::kDef, {&x, &porder, &axis, &epsilon, &keepdim, &asvector},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// p_norm_grad(Tensor x, Tensor out, Tensor out_grad, float porder = 2.0, int axis = -1, float
// epsilon = 1e-12, bool keepdim = false, bool asvector = false) -> Tensor(x_grad)

namespace phi::op_defs::p_norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& porder = frame.get<double>(3);
  const auto& axis = frame.get<int>(4);
  const auto& keepdim = frame.get<bool>(6);
  const auto& asvector = frame.get<bool>(7);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::vector_norm_grad(x, out, out_grad, porder, (asvector ? std::vector<int64_t>{} : std::vector<int64_t>{static_cast<int64_t>(axis)}), keepdim);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "porder", .type = phi::ArgumentType::kDouble},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
    {.name = "asvector", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "p_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::p_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::p_norm_grad

namespace phi {

phi::Tensor p_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double porder,
    int axis, double epsilon, bool keepdim, bool asvector) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::p_norm_grad::kDef,
      {&x, &out, &out_grad, &porder, &axis, &epsilon, &keepdim, &asvector}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// vector_norm_grad(Tensor x, Tensor out, Tensor out_grad, float porder, int64_t[] axis, bool
// keepdim) -> Tensor(x_grad)
// invoke: zeros_like(x) if porder == 0 else sign(x) * restore_axes(x, out_grad, axis, keepdim) if
// porder == 1 else sign(x) * max_grad(abs(x), out, out_grad, axis, keepdim) if porder == inf or
// porder == -inf else vector_norm_slope(x, restore_axes(x, out, axis, keepdim), restore_axes(x,
// out_grad, axis, keepdim), porder - 1)

namespace phi::op_defs::vector_norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& porder = frame.get<double>(3);
  const auto& axis = frame.get<std::vector<int64_t>>(4);
  const auto& keepdim = frame.get<bool>(5);
  *frame.output<phi::Tensor>(0) =
      ((porder == 0.0) ? phi::zeros_like(x, phi::DataType::UNDEFINED, phi::Place{phi::Place()}) : ((porder == 1.0) ? phi::multiply(phi::sign(x), phi::restore_axes(x, out_grad, axis, keepdim)) : (((porder == std::numeric_limits<double>::infinity()) || (porder == (-(std::numeric_limits<double>::infinity())))) ? phi::multiply(phi::sign(x), phi::max_grad(phi::abs(x), out, out_grad, axis, keepdim)) : phi::vector_norm_slope(x, phi::restore_axes(x, out, axis, keepdim), phi::restore_axes(x, out_grad, axis, keepdim), (porder - 1.0)))));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "porder", .type = phi::ArgumentType::kDouble},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "vector_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The gradient of the norm of the order `porder` over `axis`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::vector_norm_grad

namespace phi {

phi::Tensor vector_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double porder,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::vector_norm_grad::kDef, {&x, &out, &out_grad, &porder, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& vector_norm_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double porder, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::vector_norm_grad::kDef, {&x, &out, &out_grad, &porder, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// vector_norm_slope(Tensor x, Tensor out, Tensor out_grad, float exponent) -> Tensor(x_grad)
// formula: 0 if x == 0 or out == 0 else (out_grad if x > 0 else -out_grad) * pow(abs(x) / out,
// exponent)

namespace phi::op_defs::vector_norm_slope {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 12,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Equal(at.input(1), at.constant(0)); "
        "const auto t2 = Or(t0, t1); "
        "const auto t3 = Greater(at.input(0), at.constant(0)); "
        "const auto t4 = Negate(at.input(2)); "
        "const auto t5 = Where(t3, at.input(2), t4); "
        "const auto t6 = Abs(at.input(0)); "
        "const auto t7 = Divide(t6, at.input(1), at.by_zero()); "
        "const auto t8 = Pow(t7, at.attribute(0)); "
        "const auto t9 = Multiply(t5, t8); "
        "return Where(t2, at.constant(0), t9); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "exponent", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "vector_norm_slope",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Its case for the order `exponent + 1`, with an `out` and an `out_grad` "
        "that broadcast to x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::vector_norm_slope

namespace phi {

phi::Tensor vector_norm_slope(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double exponent) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::vector_norm_slope::kDef, {&x, &out, &out_grad, &exponent}, {&x_grad});
  return x_grad;
}

phi::Tensor& vector_norm_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double exponent) {
  phi::detail::Call(
      op_defs::vector_norm_slope::kDef, {&x, &out, &out_grad, &exponent},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// frobenius_norm(Tensor x, int64_t[] axis = {}, bool keep_dim = false, bool reduce_all = false)
// -> Tensor(out)
// kernel: frobenius_norm

namespace phi {
void ReduceAllInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keep_dim*/,
    bool /*reduce_all*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FrobeniusNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*reduce_all*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::frobenius_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::frobenius_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceAllInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FrobeniusNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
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
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keep_dim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reduce_all", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "frobenius_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The root of the sum of squares over the axes in `axis`, or over all if "
        "it is empty or\012`reduce_all` is set.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::frobenius_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::frobenius_norm

namespace phi {

phi::Tensor frobenius_norm(
    const phi::Tensor& x, const std::vector<int64_t>& axis, bool keep_dim, bool reduce_all) {
  phi::Tensor out;
  phi::detail::Call(op_defs::frobenius_norm::kDef, {&x, &axis, &keep_dim, &reduce_all}, {&out});
  return out;
}

phi::Tensor& frobenius_norm_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keep_dim,
    bool reduce_all) {
  phi::detail::Call(
      op_defs::frobenius_norm::kDef, {&x, &axis, &keep_dim, &reduce_all},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// frobenius_norm_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keep_dim =
// false, bool reduce_all = false) -> Tensor(x_grad)

namespace phi::op_defs::frobenius_norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keep_dim = frame.get<bool>(4);
  const auto& reduce_all = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::vector_norm_grad(x, out, out_grad, 2.0, (reduce_all ? std::vector<int64_t>{} : axis), keep_dim);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keep_dim", .type = phi::ArgumentType::kBool},
    {.name = "reduce_all", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "frobenius_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::frobenius_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::frobenius_norm_grad

namespace phi {

phi::Tensor frobenius_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keep_dim, bool reduce_all) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::frobenius_norm_grad::kDef, {&x, &out, &out_grad, &axis, &keep_dim, &reduce_all},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// squared_l2_norm(Tensor x) -> Tensor(out)
// kernel: squared_l2_norm

namespace phi {
void SquaredL2NormInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SquaredL2NormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::squared_l2_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::squared_l2_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SquaredL2NormInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SquaredL2NormKernel<T, DeviceContext>(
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
    .name = "squared_l2_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of the squares of all the elements, with the shape `[1]`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::squared_l2_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::squared_l2_norm

namespace phi {

phi::Tensor squared_l2_norm(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::squared_l2_norm::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& squared_l2_norm_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::squared_l2_norm::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// squared_l2_norm_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::squared_l2_norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::multiply(x, phi::reshape(phi::multiply(phi::detail::NumberFor(out_grad, phi::Scalar{2}), out_grad), std::vector<int64_t>{}));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "squared_l2_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::squared_l2_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::squared_l2_norm_grad

namespace phi {

phi::Tensor squared_l2_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::squared_l2_norm_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// l1_norm(Tensor x) -> Tensor(out)
// invoke: p_norm(x, 1, asvector=true)

namespace phi::op_defs::l1_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::l1_norm {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  *frame.output<phi::Tensor>(0) = phi::p_norm(x, 1.0, -1, 1e-12, false, true);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "l1_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The sum of the magnitudes of all the elements.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::l1_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::l1_norm

namespace phi {

phi::Tensor l1_norm(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::l1_norm::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& l1_norm_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::l1_norm::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// l1_norm_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::l1_norm_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "l1_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::l1_norm::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::l1_norm_grad

namespace phi {

phi::Tensor l1_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::l1_norm_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dist(Tensor x, Tensor y, float p = 2.0) -> Tensor(out)
// invoke: p_norm(x - y, p, asvector=true)

namespace phi::op_defs::dist_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::dist {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& p = frame.get<double>(2);
  *frame.output<phi::Tensor>(0) = phi::p_norm(phi::subtract(x, y), p, -1, 1e-12, false, true);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {
        .name = "p", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(2.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dist",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The norm of the order `p` of all of `x - y`, as `p_norm` gives it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::dist_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dist

namespace phi {

phi::Tensor dist(const phi::Tensor& x, const phi::Tensor& y, double p) {
  phi::Tensor out;
  phi::detail::Call(op_defs::dist::kDef, {&x, &y, &p}, {&out});
  return out;
}

phi::Tensor& dist_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, double p) {
  phi::detail::Call(op_defs::dist::kDef, {&x, &y, &p}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// dist_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, float p = 2.0) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::dist_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "p", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "dist_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{.forward = &phi::op_defs::dist::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::dist_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> dist_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    double p) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::dist_grad::kDef, {&x, &y, &out, &out_grad, &p}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// norm(Tensor x, int axis = -1, float epsilon = 1e-10, bool is_test = false) -> Tensor(out),
// Tensor(norm)
// kernel: norm

namespace phi {
void NormInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, double /*epsilon*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*norm*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void NormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, double /*epsilon*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*norm*/);
}

namespace phi::op_defs::norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::NormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<double>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::NormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<double>(2), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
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
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-10); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "norm"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x divided by `norm`, which is `sqrt(sum(x * x) + epsilon)` along "
        "`axis` and has a 1 for that\012axis. `is_test` has no effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::norm

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> norm(
    const phi::Tensor& x, int axis, double epsilon, bool is_test) {
  phi::Tensor out;
  phi::Tensor norm;
  phi::detail::Call(op_defs::norm::kDef, {&x, &axis, &epsilon, &is_test}, {&out, &norm});
  return {out, norm};
}

std::tuple<phi::Tensor&, phi::Tensor&> norm_out(
    phi::Tensor& out, phi::Tensor& norm, const phi::Tensor& x, int axis, double epsilon,
    bool is_test) {
  phi::detail::Call(
      op_defs::norm::kDef, {&x, &axis, &epsilon, &is_test},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(norm, "norm")});
  return {out, norm};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// norm_grad(Tensor x, Tensor out, Tensor norm, Tensor out_grad, Tensor norm_grad, int axis = -1,
// float epsilon = 1e-10, bool is_test = false) -> Tensor(x_grad)

namespace phi::op_defs::norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& norm = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& norm_grad = frame.get<phi::Tensor>(4);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::add(phi::divide(out_grad, norm), phi::multiply(out, phi::subtract(norm_grad, phi::divide(phi::sum(phi::multiply(out_grad, out), std::vector<int64_t>{static_cast<int64_t>(axis)}, phi::DataType::UNDEFINED, true), norm))));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "norm", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "norm_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::norm_grad

namespace phi {

phi::Tensor norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& norm,
    const phi::Tensor& out_grad, const phi::Tensor& norm_grad, int axis, double epsilon,
    bool is_test) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::norm_grad::kDef, {&x, &out, &norm, &out_grad, &norm_grad, &axis, &epsilon, &is_test},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// clip_by_norm(Tensor x, float max_norm) -> Tensor(out), Tensor(divisor)
// kernel: clip_by_norm

namespace phi {
void ClipByNormInferMeta(
    const phi::MetaTensor& /*x*/, double /*max_norm*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*divisor*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ClipByNormKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, double /*max_norm*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*divisor*/);
}

namespace phi::op_defs::clip_by_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::clip_by_norm {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ClipByNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<double>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ClipByNormKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<double>(1),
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
    {.name = "max_norm", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "divisor", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "clip_by_norm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x, scaled down if need be so that the root of the sum of all its "
        "squares is at most `max_norm`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::clip_by_norm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::clip_by_norm

namespace phi {

phi::Tensor clip_by_norm(const phi::Tensor& x, double max_norm) {
  phi::Tensor out;
  phi::Tensor divisor;
  phi::detail::Call(op_defs::clip_by_norm::kDef, {&x, &max_norm}, {&out, &divisor});
  return out;
}

phi::Tensor& clip_by_norm_out(phi::Tensor& out, const phi::Tensor& x, double max_norm) {
  phi::Tensor divisor;
  phi::detail::Call(
      op_defs::clip_by_norm::kDef, {&x, &max_norm},
      {phi::detail::Output::Into(out, "out"), &divisor});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> clip_by_norm_intermediate(
    const phi::Tensor& x, double max_norm) {
  phi::Tensor out;
  phi::Tensor divisor;
  phi::detail::Call(op_defs::clip_by_norm::kDef, {&x, &max_norm}, {&out, &divisor});
  return {out, divisor};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// clip_by_norm_grad(Tensor x, Tensor out, Tensor divisor, Tensor out_grad, float max_norm) ->
// Tensor(x_grad)

namespace phi::op_defs::clip_by_norm_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& divisor = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& max_norm = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    const auto T0 = phi::sum(phi::multiply(out_grad, phi::divide(out, phi::detail::NumberFor(out, static_cast<phi::Scalar>(max_norm)))), std::vector<int64_t>{}, phi::DataType::UNDEFINED, false);
    const auto T1 = phi::divide(T0, phi::detail::NumberFor(T0, static_cast<phi::Scalar>(max_norm)));
    *Wanted =
        phi::divide(phi::subtract(out_grad, phi::multiply(out, phi::where(phi::greater_than(divisor, phi::detail::ComparandFor(divisor, phi::Scalar{1})), T1, phi::detail::NumberFor(T1, phi::Scalar{0})))), divisor);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "divisor", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "max_norm", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "clip_by_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::clip_by_norm::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::clip_by_norm_grad

namespace phi {

phi::Tensor clip_by_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& divisor,
    const phi::Tensor& out_grad, double max_norm) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::clip_by_norm_grad::kDef, {&x, &out, &divisor, &out_grad, &max_norm}, {&x_grad});
  return x_grad;
}

}  // namespace phi
