// Generated from the op specs. Do not edit.

#include "phi/ops/saturating_activation.h"

#include "phi/api/call.h"
#include "phi/ops/bounds.h"

// -------------------------------------------------------------------------------------------------
// softsign(Tensor x) -> Tensor(out)
// formula: finite = clip(x, -1e30, 1e30); finite / (1 + abs(finite))

namespace phi::op_defs::softsign_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softsign {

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
        "const auto t0 = Maximum(at.input(0), at.constant(-1e+30)); "
        "const auto t1 = Minimum(t0, at.constant(1e+30)); "
        "const auto t2 = Abs(t1); "
        "const auto t3 = Add(at.constant(1), t2); "
        "return Divide(t1, t3, at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softsign",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x / (1 + |x|).",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::softsign_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softsign

namespace phi {

phi::Tensor softsign(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::softsign::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& softsign_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::softsign::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softsign_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::softsign_Grad0 {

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
        "const auto t0 = Abs(at.input(0)); "
        "const auto t1 = Add(at.constant(1), t0); "
        "const auto t2 = Multiply(t1, t1); "
        "return Divide(at.input(1), t2, at.by_zero()); ",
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
    .name = "softsign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::softsign_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor softsign_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softsign_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softsign_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::softsign_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::softsign_Grad0(x, out_grad);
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
    .name = "softsign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::softsign::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softsign_grad

namespace phi {

phi::Tensor softsign_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softsign_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// stanh(Tensor x, float scale_a = 0.67, float scale_b = 1.7159) -> Tensor(out)
// formula: scale_b * tanh(scale_a * x)

namespace phi::op_defs::stanh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::stanh {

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
        "const auto t1 = Tanh(t0); "
        "return Multiply(at.attribute(1), t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "scale_a", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.67); }},
    {
        .name = "scale_b", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.7159); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "stanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The tanh of `scale_a` x, times `scale_b`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::stanh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::stanh

namespace phi {

phi::Tensor stanh(const phi::Tensor& x, double scale_a, double scale_b) {
  phi::Tensor out;
  phi::detail::Call(op_defs::stanh::kDef, {&x, &scale_a, &scale_b}, {&out});
  return out;
}

phi::Tensor& stanh_out(phi::Tensor& out, const phi::Tensor& x, double scale_a, double scale_b) {
  phi::detail::Call(
      op_defs::stanh::kDef, {&x, &scale_a, &scale_b}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// stanh_Grad0(Tensor x, Tensor out_grad, float scale_a = 0.67, float scale_b = 1.7159) ->
// Tensor(x_grad)

namespace phi::op_defs::stanh_Grad0 {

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
        "const auto t0 = Multiply(at.input(1), at.attribute(0)); "
        "const auto t1 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t2 = Tanh(t1); "
        "const auto t3 = Multiply(t2, t2); "
        "const auto t4 = Subtract(at.constant(1), t3); "
        "const auto t5 = Multiply(t0, t4); "
        "return Multiply(t5, at.attribute(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "scale_a", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
    {.name = "scale_b", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "stanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::stanh_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor stanh_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double scale_a, double scale_b) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::stanh_Grad0::kDef, {&x, &out_grad, &scale_a, &scale_b}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// stanh_grad(Tensor x, Tensor out, Tensor out_grad, float scale_a = 0.67, float scale_b = 1.7159)
// -> Tensor(x_grad)

namespace phi::op_defs::stanh_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& scale_a = frame.get<double>(3);
  const auto& scale_b = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::stanh_Grad0(x, out_grad, scale_a, scale_b);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "scale_a", .type = phi::ArgumentType::kDouble},
    {.name = "scale_b", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "stanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::stanh::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::stanh_grad

namespace phi {

phi::Tensor stanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double scale_a,
    double scale_b) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::stanh_grad::kDef, {&x, &out, &out_grad, &scale_a, &scale_b}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardsigmoid(Tensor x, float slope = 0.2, float offset = 0.5) -> Tensor(out)
// formula: clip(slope * x + offset, 0, 1)

namespace phi::op_defs::hardsigmoid_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::hardsigmoid {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t1 = Add(t0, at.attribute(1)); "
        "const auto t2 = Maximum(t1, at.constant(0)); "
        "return Minimum(t2, at.constant(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "slope", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.2); }},
    {
        .name = "offset", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.5); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardsigmoid",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times `slope`, plus `offset`, brought within [0, 1]. NaN stays.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::hardsigmoid_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardsigmoid

namespace phi {

phi::Tensor hardsigmoid(const phi::Tensor& x, double slope, double offset) {
  phi::Tensor out;
  phi::detail::Call(op_defs::hardsigmoid::kDef, {&x, &slope, &offset}, {&out});
  return out;
}

phi::Tensor& hardsigmoid_out(phi::Tensor& out, const phi::Tensor& x, double slope, double offset) {
  phi::detail::Call(
      op_defs::hardsigmoid::kDef, {&x, &slope, &offset}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardsigmoid_Grad0(Tensor x, Tensor out_grad, float slope = 0.2, float offset = 0.5) ->
// Tensor(x_grad)

namespace phi::op_defs::hardsigmoid_Grad0 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.attribute(0), at.input(0)); "
        "const auto t1 = Add(t0, at.attribute(1)); "
        "const auto t2 = Greater(t1, at.constant(0)); "
        "const auto t3 = Less(t1, at.constant(1)); "
        "const auto t4 = And(t2, t3); "
        "const auto t5 = Multiply(at.input(1), at.attribute(0)); "
        "return Where(t4, t5, at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "slope", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
    {.name = "offset", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardsigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::hardsigmoid_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor hardsigmoid_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double slope, double offset) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardsigmoid_Grad0::kDef, {&x, &out_grad, &slope, &offset}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardsigmoid_grad(Tensor x, Tensor out, Tensor out_grad, float slope = 0.2, float offset = 0.5)
// -> Tensor(x_grad)

namespace phi::op_defs::hardsigmoid_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& slope = frame.get<double>(3);
  const auto& offset = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::hardsigmoid_Grad0(x, out_grad, slope, offset);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "slope", .type = phi::ArgumentType::kDouble},
    {.name = "offset", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardsigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::hardsigmoid::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardsigmoid_grad

namespace phi {

phi::Tensor hardsigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double slope,
    double offset) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::hardsigmoid_grad::kDef, {&x, &out, &out_grad, &slope, &offset}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardswish(Tensor x) -> Tensor(out)
// formula: 0 if x < -3 else x if x > 3 else x * (x + 3) / 6

namespace phi::op_defs::hardswish_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::hardswish {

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
        "const auto t0 = Less(at.input(0), at.constant(-3)); "
        "const auto t1 = Greater(at.input(0), at.constant(3)); "
        "const auto t2 = Add(at.input(0), at.constant(3)); "
        "const auto t3 = Multiply(at.input(0), t2); "
        "const auto t4 = Divide(t3, at.constant(6), at.by_zero()); "
        "const auto t5 = Where(t1, at.input(0), t4); "
        "return Where(t0, at.constant(0), t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardswish",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times `relu6(x + 3)` / 6.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::hardswish_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardswish

namespace phi {

phi::Tensor hardswish(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::hardswish::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& hardswish_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::hardswish::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardswish_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::hardswish_Grad0 {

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
        "const auto t0 = LessEqual(at.input(0), at.constant(-3)); "
        "const auto t1 = GreaterEqual(at.input(0), at.constant(3)); "
        "const auto t2 = Divide(at.input(0), at.constant(3), at.by_zero()); "
        "const auto t3 = Add(t2, at.constant(0.5)); "
        "const auto t4 = Multiply(at.input(1), t3); "
        "const auto t5 = Where(t1, at.input(1), t4); "
        "return Where(t0, at.constant(0), t5); ",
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
    .name = "hardswish_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::hardswish_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor hardswish_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardswish_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardswish_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::hardswish_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::hardswish_Grad0(x, out_grad);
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
    .name = "hardswish_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::hardswish::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardswish_grad

namespace phi {

phi::Tensor hardswish_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardswish_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardtanh(Tensor x, float t_min = 0.0, float t_max = 24.0) -> Tensor(out)
// invoke: clip(x, t_min, t_max)

namespace phi::op_defs::hardtanh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::hardtanh {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& t_min = frame.get<double>(1);
  const auto& t_max = frame.get<double>(2);
  *frame.output<phi::Tensor>(0) =
      phi::clip(x, static_cast<phi::Scalar>(t_min), static_cast<phi::Scalar>(t_max));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {
        .name = "t_min", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "t_max", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(24.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardtanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The same as `clip(x, t_min, t_max)`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::hardtanh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardtanh

namespace phi {

phi::Tensor hardtanh(const phi::Tensor& x, double t_min, double t_max) {
  phi::Tensor out;
  phi::detail::Call(op_defs::hardtanh::kDef, {&x, &t_min, &t_max}, {&out});
  return out;
}

phi::Tensor& hardtanh_out(phi::Tensor& out, const phi::Tensor& x, double t_min, double t_max) {
  phi::detail::Call(
      op_defs::hardtanh::kDef, {&x, &t_min, &t_max}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& hardtanh_(phi::Tensor& x, double t_min, double t_max) {
  phi::detail::Call(
      op_defs::hardtanh::kDef, {&x, &t_min, &t_max}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardtanh_grad(Tensor x, Tensor out, Tensor out_grad, float t_min = 0.0, float t_max = 24.0) ->
// Tensor(x_grad)

namespace phi::op_defs::hardtanh_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "t_min", .type = phi::ArgumentType::kDouble},
    {.name = "t_max", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardtanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::hardtanh::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardtanh_grad

namespace phi {

phi::Tensor hardtanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double t_min,
    double t_max) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardtanh_grad::kDef, {&x, &out, &out_grad, &t_min, &t_max}, {&x_grad});
  return x_grad;
}

}  // namespace phi
