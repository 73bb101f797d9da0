// Generated from the op specs. Do not edit.

#include "phi/ops/bounds.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"

// -------------------------------------------------------------------------------------------------
// clip(Tensor x, Scalar min, Scalar max) -> Tensor(out)
// formula: minimum(maximum(x, min), max)

namespace phi::op_defs::clip_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::clip {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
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
        "const auto t0 = Maximum(at.input(0), at.attribute(0)); "
        "return Minimum(t0, at.attribute(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "min", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
    {.name = "max", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "clip",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x, brought within [`min`, `max`], or `max` if that is the lesser. NaN "
        "stays. An integer tensor\012stays one if both numbers are whole, and "
        "becomes float32 otherwise.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::clip_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::clip

namespace phi {

phi::Tensor clip(const phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max) {
  phi::Tensor out;
  phi::detail::Call(op_defs::clip::kDef, {&x, &min, &max}, {&out});
  return out;
}

phi::Tensor& clip_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max) {
  phi::detail::Call(op_defs::clip::kDef, {&x, &min, &max}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& clip_(phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max) {
  phi::detail::Call(op_defs::clip::kDef, {&x, &min, &max}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// clip_Grad0(Tensor x, Tensor out_grad, Scalar min, Scalar max) -> Tensor(x_grad)

namespace phi::op_defs::clip_Grad0 {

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
        "const auto t0 = Greater(at.input(0), at.attribute(0)); "
        "const auto t1 = Less(at.input(0), at.attribute(1)); "
        "const auto t2 = And(t0, t1); "
        "return Where(t2, at.input(1), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "min", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
    {.name = "max", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "clip_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::clip_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor clip_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, const phi::Scalar& min,
    const phi::Scalar& max) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::clip_Grad0::kDef, {&x, &out_grad, &min, &max}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// clip_grad(Tensor x, Tensor out, Tensor out_grad, Scalar min, Scalar max) -> Tensor(x_grad)

namespace phi::op_defs::clip_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& min = frame.get<phi::Scalar>(3);
  const auto& max = frame.get<phi::Scalar>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::clip_Grad0(x, out_grad, min, max);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "min", .type = phi::ArgumentType::kScalar},
    {.name = "max", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "clip_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::clip::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::clip_grad

namespace phi {

phi::Tensor clip_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& min, const phi::Scalar& max) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::clip_grad::kDef, {&x, &out, &out_grad, &min, &max}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmax(Tensor x, Tensor y) -> Tensor(out)
// formula: x if x >= y or y != y else y

namespace phi::op_defs::fmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fmax {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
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
        "const auto t0 = GreaterEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.input(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The greater of x and y; if one is NaN, the other.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fmax_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fmax

namespace phi {

phi::Tensor fmax(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::fmax::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& fmax_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::fmax::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmax_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::fmax_Grad0 {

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
        "const auto t0 = GreaterEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.input(2), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::fmax_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor fmax_Grad0(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::fmax_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmax_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::fmax_Grad1 {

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
        "const auto t0 = GreaterEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.constant(0), at.input(2)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::fmax_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor fmax_Grad1(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::fmax_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmax_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::fmax_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::fmax_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::fmax_Grad1(x, y, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fmax_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> fmax_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::fmax_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmin(Tensor x, Tensor y) -> Tensor(out)
// formula: x if x <= y or y != y else y

namespace phi::op_defs::fmin_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fmin {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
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
        "const auto t0 = LessEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.input(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The lesser of x and y; if one is NaN, the other.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fmin_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fmin

namespace phi {

phi::Tensor fmin(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::fmin::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& fmin_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::fmin::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmin_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::fmin_Grad0 {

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
        "const auto t0 = LessEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.input(2), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::fmin_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor fmin_Grad0(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::fmin_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmin_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::fmin_Grad1 {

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
        "const auto t0 = LessEqual(at.input(0), at.input(1)); "
        "const auto t1 = NotEqual(at.input(1), at.input(1)); "
        "const auto t2 = Or(t0, t1); "
        "return Where(t2, at.constant(0), at.input(2)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::fmin_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor fmin_Grad1(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::fmin_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fmin_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::fmin_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::fmin_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::fmin_Grad1(x, y, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fmin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fmin::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fmin_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> fmin_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::fmin_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lerp(Tensor x, Tensor y, Tensor weight) -> Tensor(out)
// formula: x + weight * (y - x) if weight < 0.5 else y - (1 - weight) * (y - x)

namespace phi::op_defs::lerp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::lerp {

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
        "const auto t0 = Less(at.input(2), at.constant(0.5)); "
        "const auto t1 = Subtract(at.input(1), at.input(0)); "
        "const auto t2 = Multiply(at.input(2), t1); "
        "const auto t3 = Add(at.input(0), t2); "
        "const auto t4 = Subtract(at.constant(1), at.input(2)); "
        "const auto t5 = Multiply(t4, t1); "
        "const auto t6 = Subtract(at.input(1), t5); "
        "return Where(t0, t3, t6); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lerp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x + `weight` (y - x). It is exactly x at a weight of 0, and y at 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::lerp_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lerp

namespace phi {

phi::Tensor lerp(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight) {
  phi::Tensor out;
  phi::detail::Call(op_defs::lerp::kDef, {&x, &y, &weight}, {&out});
  return out;
}

phi::Tensor& lerp_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight) {
  phi::detail::Call(
      op_defs::lerp::kDef, {&x, &y, &weight}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& lerp_(phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight) {
  phi::detail::Call(op_defs::lerp::kDef, {&x, &y, &weight}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lerp_Grad0(Tensor weight, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::lerp_Grad0 {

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
        "const auto t0 = Subtract(at.constant(1), at.input(0)); "
        "return Multiply(at.input(1), t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lerp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::lerp_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor lerp_Grad0(const phi::Tensor& weight, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::lerp_Grad0::kDef, {&weight, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lerp_Grad1(Tensor weight, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::lerp_Grad1 {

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
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lerp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::lerp_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor lerp_Grad1(const phi::Tensor& weight, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::lerp_Grad1::kDef, {&weight, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lerp_Grad2(Tensor x, Tensor y, Tensor out_grad) -> Tensor(weight_grad)

namespace phi::op_defs::lerp_Grad2 {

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
        "const auto t0 = Subtract(at.input(1), at.input(0)); "
        "return Multiply(at.input(2), t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lerp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::lerp_Grad2

namespace phi {

[[maybe_unused]] static phi::Tensor lerp_Grad2(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor weight_grad;
  phi::detail::Call(op_defs::lerp_Grad2::kDef, {&x, &y, &out_grad}, {&weight_grad});
  return weight_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lerp_grad(Tensor x, Tensor y, Tensor weight, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad), Tensor(weight_grad)

namespace phi::op_defs::lerp_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& weight = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::lerp_Grad0(weight, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::lerp_Grad1(weight, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(2)) {
    *Wanted = phi::lerp_Grad2(x, y, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10100},
    {.parameter = 1, .reads = 0b10100},
    {.parameter = 2, .reads = 0b10011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lerp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::lerp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lerp_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> lerp_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::Tensor weight_grad;
  phi::detail::Call(
      op_defs::lerp_grad::kDef, {&x, &y, &weight, &out, &out_grad},
      {&x_grad, &y_grad, &weight_grad});
  return {x_grad, y_grad, weight_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// increment(Tensor x, float value = 1.0) -> Tensor(out)
// invoke: scale(x, 1, value)

namespace phi::op_defs::increment_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::increment {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& value = frame.get<double>(1);
  *frame.output<phi::Tensor>(0) =
      phi::scale(x, phi::Scalar{1}, static_cast<phi::Scalar>(value), true);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {
        .name = "value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "increment",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "x + `value`, as `scale` computes it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::increment_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::increment

namespace phi {

phi::Tensor increment(const phi::Tensor& x, double value) {
  phi::Tensor out;
  phi::detail::Call(op_defs::increment::kDef, {&x, &value}, {&out});
  return out;
}

phi::Tensor& increment_out(phi::Tensor& out, const phi::Tensor& x, double value) {
  phi::detail::Call(
      op_defs::increment::kDef, {&x, &value}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& increment_(phi::Tensor& x, double value) {
  phi::detail::Call(op_defs::increment::kDef, {&x, &value}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// increment_grad(Tensor x, Tensor out, Tensor out_grad, float value = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::increment_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "value", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "increment_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::increment::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::increment_grad

namespace phi {

phi::Tensor increment_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double value) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::increment_grad::kDef, {&x, &out, &out_grad, &value}, {&x_grad});
  return x_grad;
}

}  // namespace phi
