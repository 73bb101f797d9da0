// Generated from the op specs. Do not edit.

#include "phi/ops/exponential_activation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// elu(Tensor x, float alpha = 1.0) -> Tensor(out)
// formula: x if x > 0 else alpha * expm1(x)

namespace phi::op_defs::elu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::elu {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Expm1(at.input(0)); "
        "const auto t2 = Multiply(at.attribute(0), t1); "
        "return Where(t0, at.input(0), t2); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "elu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where it is positive, and `alpha` (exp(x) - 1) elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::elu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::elu

namespace phi {

phi::Tensor elu(const phi::Tensor& x, double alpha) {
  phi::Tensor out;
  phi::detail::Call(op_defs::elu::kDef, {&x, &alpha}, {&out});
  return out;
}

phi::Tensor& elu_out(phi::Tensor& out, const phi::Tensor& x, double alpha) {
  phi::detail::Call(op_defs::elu::kDef, {&x, &alpha}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& elu_(phi::Tensor& x, double alpha) {
  phi::detail::Call(op_defs::elu::kDef, {&x, &alpha}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elu_Grad0(Tensor x, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::elu_Grad0 {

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
    .cost = 4,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Exp(at.input(0)); "
        "const auto t2 = Multiply(at.input(1), t1); "
        "const auto t3 = Multiply(t2, at.attribute(0)); "
        "return Where(t0, at.input(1), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "elu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::elu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor elu_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::elu_Grad0::kDef, {&x, &out_grad, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elu_grad(Tensor x, Tensor out, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::elu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& alpha = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::elu_Grad0(x, out_grad, alpha);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "elu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::elu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::elu_grad

namespace phi {

phi::Tensor elu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::elu_grad::kDef, {&x, &out, &out_grad, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// celu(Tensor x, float alpha = 1.0) -> Tensor(out)
// formula: x if x > 0 else alpha * expm1(x / alpha)

namespace phi::op_defs::celu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::celu {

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
    .cost = 6,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Divide(at.input(0), at.attribute(0), at.by_zero()); "
        "const auto t2 = Expm1(t1); "
        "const auto t3 = Multiply(at.attribute(0), t2); "
        "return Where(t0, at.input(0), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "celu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where it is positive, and `alpha` (exp(x / `alpha`) - 1) elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::celu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::celu

namespace phi {

phi::Tensor celu(const phi::Tensor& x, double alpha) {
  phi::Tensor out;
  phi::detail::Call(op_defs::celu::kDef, {&x, &alpha}, {&out});
  return out;
}

phi::Tensor& celu_out(phi::Tensor& out, const phi::Tensor& x, double alpha) {
  phi::detail::Call(op_defs::celu::kDef, {&x, &alpha}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// celu_Grad0(Tensor x, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::celu_Grad0 {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Divide(at.input(0), at.attribute(0), at.by_zero()); "
        "const auto t2 = Exp(t1); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "return Where(t0, at.input(1), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "celu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::celu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor celu_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::celu_Grad0::kDef, {&x, &out_grad, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// celu_grad(Tensor x, Tensor out, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::celu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& alpha = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::celu_Grad0(x, out_grad, alpha);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "celu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::celu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::celu_grad

namespace phi {

phi::Tensor celu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::celu_grad::kDef, {&x, &out, &out_grad, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// selu(Tensor x, float scale = 1.0507009873554805, float alpha = 1.6732632423543772) ->
// Tensor(out)
// formula: scale * x if x > 0 else scale * alpha * expm1(x)

namespace phi::op_defs::selu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::selu {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t2 = Multiply(at.attribute(0), at.attribute(1)); "
        "const auto t3 = Expm1(at.input(0)); "
        "const auto t4 = Multiply(t2, t3); "
        "return Where(t0, t1, t4); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "scale", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0507009873554805); }},
    {
        .name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.6732632423543772); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "selu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The product of `scale` and `elu(x, alpha)`. The defaults keep a mean "
        "of 0 and a variance of 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::selu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::selu

namespace phi {

phi::Tensor selu(const phi::Tensor& x, double scale, double alpha) {
  phi::Tensor out;
  phi::detail::Call(op_defs::selu::kDef, {&x, &scale, &alpha}, {&out});
  return out;
}

phi::Tensor& selu_out(phi::Tensor& out, const phi::Tensor& x, double scale, double alpha) {
  phi::detail::Call(
      op_defs::selu::kDef, {&x, &scale, &alpha}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// selu_Grad0(Tensor x, Tensor out_grad, float scale = 1.0507009873554805, float alpha =
// 1.6732632423543772) -> Tensor(x_grad)

namespace phi::op_defs::selu_Grad0 {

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
    .cost = 4,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Multiply(at.input(1), at.attribute(0)); "
        "const auto t2 = Exp(at.input(0)); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "const auto t4 = Multiply(at.attribute(0), at.attribute(1)); "
        "const auto t5 = Multiply(t3, t4); "
        "return Where(t0, t1, t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "scale", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
    {.name = "alpha", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "selu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::selu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor selu_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double scale, double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::selu_Grad0::kDef, {&x, &out_grad, &scale, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// selu_grad(Tensor x, Tensor out, Tensor out_grad, float scale = 1.0507009873554805, float alpha
// = 1.6732632423543772) -> Tensor(x_grad)

namespace phi::op_defs::selu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& scale = frame.get<double>(3);
  const auto& alpha = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::selu_Grad0(x, out_grad, scale, alpha);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kDouble},
    {.name = "alpha", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "selu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::selu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::selu_grad

namespace phi {

phi::Tensor selu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double scale,
    double alpha) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::selu_grad::kDef, {&x, &out, &out_grad, &scale, &alpha}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softplus(Tensor x, float beta = 1.0, float threshold = 20.0) -> Tensor(out)
// formula: x if beta * x > threshold else -logsigmoid(-beta * x) / beta

namespace phi::op_defs::softplus_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softplus {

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
        "const auto t0 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t1 = Greater(t0, at.attribute(1)); "
        "const auto t2 = Negate(at.attribute(0)); "
        "const auto t3 = Multiply(t2, at.input(0)); "
        "const auto t4 = Abs(t3); "
        "const auto t5 = Negate(t4); "
        "const auto t6 = Exp(t5); "
        "const auto t7 = Log1p(t6); "
        "const auto t8 = Minimum(t3, at.constant(0)); "
        "const auto t9 = Subtract(t7, t8); "
        "const auto t10 = Negate(t9); "
        "const auto t11 = Negate(t10); "
        "const auto t12 = Divide(t11, at.attribute(0), at.by_zero()); "
        "return Where(t1, at.input(0), t12); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "beta", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(20.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softplus",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "log(1 + exp(`beta` x)) / `beta`, or x where `beta` x is above "
        "`threshold`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::softplus_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softplus

namespace phi {

phi::Tensor softplus(const phi::Tensor& x, double beta, double threshold) {
  phi::Tensor out;
  phi::detail::Call(op_defs::softplus::kDef, {&x, &beta, &threshold}, {&out});
  return out;
}

phi::Tensor& softplus_out(phi::Tensor& out, const phi::Tensor& x, double beta, double threshold) {
  phi::detail::Call(
      op_defs::softplus::kDef, {&x, &beta, &threshold}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softplus_Grad0(Tensor x, Tensor out_grad, float beta = 1.0, float threshold = 20.0) ->
// Tensor(x_grad)

namespace phi::op_defs::softplus_Grad0 {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t1 = Greater(t0, at.attribute(1)); "
        "const auto t2 = Sigmoid(t0); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "return Where(t1, at.input(1), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "beta", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
    {.name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softplus_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::softplus_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor softplus_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double beta, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softplus_Grad0::kDef, {&x, &out_grad, &beta, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softplus_grad(Tensor x, Tensor out, Tensor out_grad, float beta = 1.0, float threshold = 20.0)
// -> Tensor(x_grad)

namespace phi::op_defs::softplus_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& beta = frame.get<double>(3);
  const auto& threshold = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::softplus_Grad0(x, out_grad, beta, threshold);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "beta", .type = phi::ArgumentType::kDouble},
    {.name = "threshold", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softplus_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::softplus::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softplus_grad

namespace phi {

phi::Tensor softplus_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double beta,
    double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::softplus_grad::kDef, {&x, &out, &out_grad, &beta, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsigmoid(Tensor x) -> Tensor(out)
// formula: -(log1p(exp(-abs(x))) - minimum(x, 0))

namespace phi::op_defs::logsigmoid_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logsigmoid {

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
        "const auto t0 = Abs(at.input(0)); "
        "const auto t1 = Negate(t0); "
        "const auto t2 = Exp(t1); "
        "const auto t3 = Log1p(t2); "
        "const auto t4 = Minimum(at.input(0), at.constant(0)); "
        "const auto t5 = Subtract(t3, t4); "
        "return Negate(t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logsigmoid",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The logarithm of the sigmoid of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::logsigmoid_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logsigmoid

namespace phi {

phi::Tensor logsigmoid(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logsigmoid::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& logsigmoid_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::logsigmoid::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsigmoid_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::logsigmoid_Grad0 {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Negate(at.input(0)); "
        "const auto t1 = Sigmoid(t0); "
        "return Multiply(at.input(1), t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logsigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::logsigmoid_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor logsigmoid_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::logsigmoid_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsigmoid_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::logsigmoid_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::logsigmoid_Grad0(x, out_grad);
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
    .name = "logsigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::logsigmoid::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logsigmoid_grad

namespace phi {

phi::Tensor logsigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::logsigmoid_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
