// Generated from the op specs. Do not edit.

#include "phi/ops/elementary.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sqrt(Tensor x) -> Tensor(out)
// formula: sqrt(x)

namespace phi::sparse::op_defs::sqrt {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sqrt_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sqrt {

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
        "return Sqrt(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sqrt",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The square root of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::sqrt::kDef,
    .gradient = &phi::op_defs::sqrt_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sqrt

namespace phi {

phi::Tensor sqrt(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sqrt_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sqrt_(phi::Tensor& x) {
  phi::detail::Call(op_defs::sqrt::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sqrt_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sqrt_Grad0 {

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
        "const auto t0 = Add(at.input(0), at.input(0)); "
        "return Divide(at.input(1), t0, at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sqrt_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::sqrt_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor sqrt_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sqrt_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sqrt_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sqrt_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::sqrt_Grad0(out, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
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
    .name = "sqrt_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sqrt::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sqrt_grad

namespace phi {

phi::Tensor sqrt_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sqrt_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// exp(Tensor x) -> Tensor(out)
// formula: exp(x)

namespace phi::op_defs::exp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::exp {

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
        "return Exp(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "exp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "e to the power of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::exp_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::exp

namespace phi {

phi::Tensor exp(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::exp::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& exp_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::exp::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& exp_(phi::Tensor& x) {
  phi::detail::Call(op_defs::exp::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// exp_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::exp_Grad0 {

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
        "return Multiply(at.input(1), at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "exp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::exp_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor exp_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::exp_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// exp_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::exp_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::exp_Grad0(out, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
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
    .name = "exp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::exp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::exp_grad

namespace phi {

phi::Tensor exp_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::exp_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log(Tensor x) -> Tensor(out)
// formula: log(x)

namespace phi::op_defs::log_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log {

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
        "return Log(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The natural logarithm of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::log_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log

namespace phi {

phi::Tensor log(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::log::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log_(phi::Tensor& x) {
  phi::detail::Call(op_defs::log::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log_Grad0 {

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
        "return Divide(at.input(1), at.input(0), at.by_zero()); ",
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
    .name = "log_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor log_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::log_Grad0(x, out_grad);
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
    .name = "log_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_grad

namespace phi {

phi::Tensor log_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh(Tensor x) -> Tensor(out)
// formula: tanh(x)

namespace phi::sparse::op_defs::tanh {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tanh_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tanh {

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
        "return Tanh(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tanh",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The hyperbolic tangent of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::tanh::kDef,
    .gradient = &phi::op_defs::tanh_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tanh

namespace phi {

phi::Tensor tanh(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tanh_(phi::Tensor& x) {
  phi::detail::Call(op_defs::tanh::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::tanh_Grad0 {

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
        "const auto t0 = Multiply(at.input(0), at.input(0)); "
        "const auto t1 = Subtract(at.constant(1), t0); "
        "return Multiply(at.input(1), t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::tanh_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor tanh_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tanh_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::tanh_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::tanh_Grad0(out, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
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
    .name = "tanh_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::tanh::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tanh_grad

namespace phi {

phi::Tensor tanh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tanh_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
