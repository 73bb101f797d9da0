// Generated from the op specs. Do not edit.

#include "phi/ops/logarithms.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// log2(Tensor x) -> Tensor(out)
// formula: log2(x)

namespace phi::op_defs::log2_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log2 {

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
        "return Log2(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log2",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The logarithm of x to the base 2.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::log2_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log2

namespace phi {

phi::Tensor log2(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log2::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log2_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::log2::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log2_(phi::Tensor& x) {
  phi::detail::Call(op_defs::log2::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log2_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log2_Grad0 {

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
    .cost = 2,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.input(0), at.constant(0.6931471805599453)); "
        "return Divide(at.input(1), t0, at.by_zero()); ",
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
    .name = "log2_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log2_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor log2_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log2_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log2_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log2_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::log2_Grad0(x, out_grad);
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
    .name = "log2_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log2::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log2_grad

namespace phi {

phi::Tensor log2_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log2_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log10(Tensor x) -> Tensor(out)
// formula: log10(x)

namespace phi::op_defs::log10_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log10 {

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
        "return Log10(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log10",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The logarithm of x to the base 10.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::log10_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log10

namespace phi {

phi::Tensor log10(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log10::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log10_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::log10::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log10_(phi::Tensor& x) {
  phi::detail::Call(op_defs::log10::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log10_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log10_Grad0 {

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
    .cost = 2,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.input(0), at.constant(2.302585092994046)); "
        "return Divide(at.input(1), t0, at.by_zero()); ",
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
    .name = "log10_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log10_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor log10_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log10_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log10_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log10_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::log10_Grad0(x, out_grad);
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
    .name = "log10_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log10::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log10_grad

namespace phi {

phi::Tensor log10_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log10_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logit(Tensor x, float eps = 1e-06) -> Tensor(out)
// formula: margin = minimum(x, 1 - x); lesser = maximum(margin, eps) if eps else margin; size =
// -log(lesser / (1 - lesser)) if lesser < 0.25 else log1p((1 - 2 * lesser) / lesser); -size if x
// < 0.5 else size

namespace phi::op_defs::logit_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logit {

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
        "const auto t0 = Less(at.input(0), at.constant(0.5)); "
        "const auto t1 = Subtract(at.constant(1), at.input(0)); "
        "const auto t2 = Minimum(at.input(0), t1); "
        "const auto t3 = Maximum(t2, at.attribute(0)); "
        "const auto t4 = at.flag(0) \077 t3 : t2; "
        "const auto t5 = Less(t4, at.constant(0.25)); "
        "const auto t6 = Subtract(at.constant(1), t4); "
        "const auto t7 = Divide(t4, t6, at.by_zero()); "
        "const auto t8 = Log(t7); "
        "const auto t9 = Negate(t8); "
        "const auto t10 = Multiply(at.constant(2), t4); "
        "const auto t11 = Subtract(at.constant(1), t10); "
        "const auto t12 = Divide(t11, t4, at.by_zero()); "
        "const auto t13 = Log1p(t12); "
        "const auto t14 = Where(t5, t9, t13); "
        "const auto t15 = Negate(t14); "
        "return Where(t0, t15, t14); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "eps", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1e-06); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logit",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "log(x / (1 - x)), with x first brought within [`eps`, 1 - `eps`]. If "
        "`eps` is 0, it is NaN\012outside [0, 1].",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::logit_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logit

namespace phi {

phi::Tensor logit(const phi::Tensor& x, double eps) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logit::kDef, {&x, &eps}, {&out});
  return out;
}

phi::Tensor& logit_out(phi::Tensor& out, const phi::Tensor& x, double eps) {
  phi::detail::Call(op_defs::logit::kDef, {&x, &eps}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& logit_(phi::Tensor& x, double eps) {
  phi::detail::Call(op_defs::logit::kDef, {&x, &eps}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logit_Grad0(Tensor x, Tensor out_grad, float eps = 1e-06) -> Tensor(x_grad)

namespace phi::op_defs::logit_Grad0 {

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
    .cost = 2,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = NotEqual(at.attribute(0), at.constant(0)); "
        "const auto t1 = Subtract(at.constant(1), at.input(0)); "
        "const auto t2 = Minimum(at.input(0), t1); "
        "const auto t3 = Less(t2, at.attribute(0)); "
        "const auto t4 = And(t0, t3); "
        "const auto t5 = Multiply(at.input(0), t1); "
        "const auto t6 = Divide(at.input(1), t5, at.by_zero()); "
        "return Where(t4, at.constant(0), t6); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "eps", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logit_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::logit_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor logit_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double eps) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::logit_Grad0::kDef, {&x, &out_grad, &eps}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logit_grad(Tensor x, Tensor out, Tensor out_grad, float eps = 1e-06) -> Tensor(x_grad)

namespace phi::op_defs::logit_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& eps = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::logit_Grad0(x, out_grad, eps);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "eps", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logit_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::logit::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logit_grad

namespace phi {

phi::Tensor logit_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double eps) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::logit_grad::kDef, {&x, &out, &out_grad, &eps}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// erf(Tensor x) -> Tensor(out)
// formula: erf(x)

namespace phi::op_defs::erf_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::erf {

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
        "return Erf(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "erf",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The error function of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::erf_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::erf

namespace phi {

phi::Tensor erf(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::erf::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& erf_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::erf::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& erf_(phi::Tensor& x) {
  phi::detail::Call(op_defs::erf::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// erf_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::erf_Grad0 {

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
        "const auto t0 = Multiply(at.input(0), at.input(0)); "
        "const auto t1 = Multiply(t0, at.constant(-1.0)); "
        "const auto t2 = Exp(t1); "
        "const auto t3 = Multiply(t2, at.constant(1.1283791670955126)); "
        "return Multiply(at.input(1), t3); ",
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
    .name = "erf_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::erf_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor erf_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::erf_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// erf_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::erf_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::erf_Grad0(x, out_grad);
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
    .name = "erf_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::erf::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::erf_grad

namespace phi {

phi::Tensor erf_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::erf_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
