// Generated from the op specs. Do not edit.

#include "phi/ops/gated_activation.h"

#include "phi/api/call.h"
#include "phi/ops/activation.h"

// -------------------------------------------------------------------------------------------------
// gelu(Tensor x, bool approximate = false) -> Tensor(out)
// formula: gelu_tanh(x) if approximate else gelu(x)

namespace phi::op_defs::gelu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::gelu {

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
    .cost = 13,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "if (at.flag(0)) { "
        "  return GeluTanh(at.input(0)); "
        "} "
        "return Gelu(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "approximate", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gelu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times the normal distribution function at x. If `approximate`, that "
        "function is taken as\012(1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::gelu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gelu

namespace phi {

phi::Tensor gelu(const phi::Tensor& x, bool approximate) {
  phi::Tensor out;
  phi::detail::Call(op_defs::gelu::kDef, {&x, &approximate}, {&out});
  return out;
}

phi::Tensor& gelu_out(phi::Tensor& out, const phi::Tensor& x, bool approximate) {
  phi::detail::Call(
      op_defs::gelu::kDef, {&x, &approximate}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// gelu_Grad0(Tensor x, Tensor out_grad, bool approximate = false) -> Tensor(x_grad)

namespace phi::op_defs::gelu_Grad0 {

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
    .cost = 16,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Maximum(at.input(0), at.constant(-40)); "
        "const auto t1 = Minimum(t0, at.constant(40)); "
        "const auto t2 = Multiply(t1, t1); "
        "if (at.flag(0)) { "
        "  const auto t3 = Multiply(t2, at.constant(0.07135481627260025)); "
        "  const auto t4 = Add(t3, at.constant(1.5957691216057308)); "
        "  const auto t5 = Multiply(t1, t4); "
        "  const auto t6 = Sigmoid(t5); "
        "  const auto t7 = Add(t3, t3); "
        "  const auto t8 = Add(t4, t7); "
        "  const auto t9 = Multiply(t1, t8); "
        "  const auto t10 = Subtract(at.constant(1), t6); "
        "  const auto t11 = Multiply(t9, t10); "
        "  const auto t12 = Add(at.constant(1), t11); "
        "  const auto t13 = Multiply(t6, t12); "
        "  return Multiply(at.input(1), t13); "
        "} "
        "const auto t14 = Multiply(t1, at.constant(0.7071067811865476)); "
        "const auto t15 = Erf(t14); "
        "const auto t16 = Add(at.constant(1), t15); "
        "const auto t17 = Multiply(t16, at.constant(0.5)); "
        "const auto t18 = Multiply(t2, at.constant(-0.5)); "
        "const auto t19 = Exp(t18); "
        "const auto t20 = Multiply(t19, at.constant(0.3989422804014327)); "
        "const auto t21 = Multiply(t1, t20); "
        "const auto t22 = Add(t17, t21); "
        "return Multiply(at.input(1), t22); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "approximate", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gelu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::gelu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor gelu_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, bool approximate) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::gelu_Grad0::kDef, {&x, &out_grad, &approximate}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// gelu_grad(Tensor x, Tensor out, Tensor out_grad, bool approximate = false) -> Tensor(x_grad)

namespace phi::op_defs::gelu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& approximate = frame.get<bool>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::gelu_Grad0(x, out_grad, approximate);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "approximate", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gelu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::gelu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gelu_grad

namespace phi {

phi::Tensor gelu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, bool approximate) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::gelu_grad::kDef, {&x, &out, &out_grad, &approximate}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// swish(Tensor x) -> Tensor(out)
// invoke: silu(x)

namespace phi::op_defs::swish_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::swish {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  *frame.output<phi::Tensor>(0) = phi::silu(x);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "swish",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The same as `silu`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::swish_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::swish

namespace phi {

phi::Tensor swish(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::swish::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& swish_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::swish::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// swish_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::swish_grad {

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
    .name = "swish_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::swish::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::swish_grad

namespace phi {

phi::Tensor swish_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::swish_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mish(Tensor x, float lambda = 20.0) -> Tensor(out)
// formula: a = maximum(x, -800); e = exp(a + 32 if a < -80 else minimum(a, 20)); gate = (1 if a >
// 0 else e) - (2 if a > 0 else e * e * (e + 1)) / (e * (e + 2) + 2); a * tanh(a) if a > lambda
// else a * gate * (1.2664165549094176e-14 if a < -80 else 1)

namespace phi::op_defs::mish_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mish {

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
    .cost = 9,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Maximum(at.input(0), at.constant(-800)); "
        "const auto t1 = Greater(t0, at.attribute(0)); "
        "const auto t2 = Tanh(t0); "
        "const auto t3 = Multiply(t0, t2); "
        "const auto t4 = Greater(t0, at.constant(0)); "
        "const auto t5 = Less(t0, at.constant(-80)); "
        "const auto t6 = Add(t0, at.constant(32)); "
        "const auto t7 = Minimum(t0, at.constant(20)); "
        "const auto t8 = Where(t5, t6, t7); "
        "const auto t9 = Exp(t8); "
        "const auto t10 = Where(t4, at.constant(1), t9); "
        "const auto t11 = Multiply(t9, t9); "
        "const auto t12 = Add(t9, at.constant(1)); "
        "const auto t13 = Multiply(t11, t12); "
        "const auto t14 = Where(t4, at.constant(2), t13); "
        "const auto t15 = Add(t9, at.constant(2)); "
        "const auto t16 = Multiply(t9, t15); "
        "const auto t17 = Add(t16, at.constant(2)); "
        "const auto t18 = Divide(t14, t17, at.by_zero()); "
        "const auto t19 = Subtract(t10, t18); "
        "const auto t20 = Multiply(t0, t19); "
        "const auto t21 = Where(t5, at.constant(1.2664165549094176e-14), at.constant(1)); "
        "const auto t22 = Multiply(t20, t21); "
        "return Where(t1, t3, t22); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "lambda", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(20.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mish",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times `tanh(softplus(x, threshold=lambda))`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::mish_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mish

namespace phi {

phi::Tensor mish(const phi::Tensor& x, double lambda) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mish::kDef, {&x, &lambda}, {&out});
  return out;
}

phi::Tensor& mish_out(phi::Tensor& out, const phi::Tensor& x, double lambda) {
  phi::detail::Call(op_defs::mish::kDef, {&x, &lambda}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mish_Grad0(Tensor x, Tensor out_grad, float lambda = 20.0) -> Tensor(x_grad)

namespace phi::op_defs::mish_Grad0 {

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
    .cost = 10,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Maximum(at.input(0), at.constant(-800)); "
        "const auto t1 = Greater(t0, at.attribute(0)); "
        "const auto t2 = Greater(at.input(0), at.constant(-800)); "
        "const auto t3 = Greater(at.constant(-800), at.input(0)); "
        "const auto t4 = Multiply(at.input(1), at.constant(0.5)); "
        "const auto t5 = Where(t3, at.constant(0), t4); "
        "const auto t6 = Where(t2, at.input(1), t5); "
        "const auto t7 = Tanh(t0); "
        "const auto t8 = Multiply(t6, t7); "
        "const auto t9 = Multiply(t7, t7); "
        "const auto t10 = Subtract(at.constant(1), t9); "
        "const auto t11 = Multiply(t6, t10); "
        "const auto t12 = Multiply(t11, t0); "
        "const auto t13 = Add(t8, t12); "
        "const auto t14 = Greater(t0, at.constant(0)); "
        "const auto t15 = Less(t0, at.constant(-80)); "
        "const auto t16 = Add(t0, at.constant(32)); "
        "const auto t17 = Minimum(t0, at.constant(20)); "
        "const auto t18 = Where(t15, t16, t17); "
        "const auto t19 = Exp(t18); "
        "const auto t20 = Where(t14, at.constant(1), t19); "
        "const auto t21 = Multiply(t19, t19); "
        "const auto t22 = Add(t19, at.constant(1)); "
        "const auto t23 = Multiply(t21, t22); "
        "const auto t24 = Where(t14, at.constant(2), t23); "
        "const auto t25 = Add(t19, at.constant(2)); "
        "const auto t26 = Multiply(t19, t25); "
        "const auto t27 = Add(t26, at.constant(2)); "
        "const auto t28 = Divide(t24, t27, at.by_zero()); "
        "const auto t29 = Subtract(t20, t28); "
        "const auto t30 = Multiply(t6, t29); "
        "const auto t31 = Less(t0, at.constant(20)); "
        "const auto t32 = Less(at.constant(20), t0); "
        "const auto t33 = Multiply(t6, at.constant(0.5)); "
        "const auto t34 = Where(t32, at.constant(0), t33); "
        "const auto t35 = Where(t31, t6, t34); "
        "const auto t36 = Where(t15, t6, t35); "
        "const auto t37 = Multiply(t36, t19); "
        "const auto t38 = Where(t14, at.constant(0), t37); "
        "const auto t39 = Multiply(t37, t19); "
        "const auto t40 = Add(t39, t39); "
        "const auto t41 = Multiply(t40, t22); "
        "const auto t42 = Multiply(t37, t21); "
        "const auto t43 = Add(t41, t42); "
        "const auto t44 = Where(t14, at.constant(0), t43); "
        "const auto t45 = Multiply(t37, t25); "
        "const auto t46 = Add(t45, t39); "
        "const auto t47 = Multiply(t46, t28); "
        "const auto t48 = Negate(t47); "
        "const auto t49 = Add(t44, t48); "
        "const auto t50 = Divide(t49, t27, at.by_zero()); "
        "const auto t51 = Negate(t50); "
        "const auto t52 = Add(t38, t51); "
        "const auto t53 = Multiply(t52, t0); "
        "const auto t54 = Add(t30, t53); "
        "const auto t55 = Where(t15, at.constant(1.2664165549094176e-14), at.constant(1)); "
        "const auto t56 = Multiply(t54, t55); "
        "return Where(t1, t13, t56); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "lambda", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mish_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::mish_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor mish_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double lambda) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mish_Grad0::kDef, {&x, &out_grad, &lambda}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mish_grad(Tensor x, Tensor out, Tensor out_grad, float lambda = 20.0) -> Tensor(x_grad)

namespace phi::op_defs::mish_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& lambda = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::mish_Grad0(x, out_grad, lambda);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "lambda", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mish_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mish::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mish_grad

namespace phi {

phi::Tensor mish_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double lambda) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mish_grad::kDef, {&x, &out, &out_grad, &lambda}, {&x_grad});
  return x_grad;
}

}  // namespace phi
