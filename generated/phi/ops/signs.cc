// Generated from the op specs. Do not edit.

#include "phi/ops/signs.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"

// -------------------------------------------------------------------------------------------------
// sign(Tensor x) -> Tensor(out)
// formula: 1 if x > 0 else -1 if x < 0 else x

namespace phi::op_defs::sign_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sign {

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
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Less(at.input(0), at.constant(0)); "
        "const auto t2 = Where(t1, at.constant(-1), at.input(0)); "
        "return Where(t0, at.constant(1), t2); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sign",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "1 where x is positive and -1 where it is negative. Zeros and NaN stay.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sign_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sign

namespace phi {

phi::Tensor sign(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sign::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sign_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sign::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sign_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sign_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::zeros_like(x, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b000},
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
    .name = "sign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sign::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sign_grad

namespace phi {

phi::Tensor sign_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sign_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// copysign(Tensor x, Tensor y) -> Tensor(out)
// formula: copysign(x, y)

namespace phi::op_defs::copysign_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::copysign {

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
        "return Copysign(at.input(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "copysign",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The magnitude of x with the sign of y, which may be that of a zero.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::copysign_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::copysign

namespace phi {

phi::Tensor copysign(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::copysign::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& copysign_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::copysign::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& copysign_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::copysign::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// copysign_Grad0(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::copysign_Grad0 {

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
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Equal(at.input(1), at.input(0)); "
        "const auto t2 = Negate(at.input(2)); "
        "const auto t3 = Where(t1, at.input(2), t2); "
        "return Where(t0, at.constant(0), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "copysign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::copysign_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor copysign_Grad0(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::copysign_Grad0::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// copysign_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::copysign_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::copysign_Grad0(x, out, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::zeros_like(y, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1101},
    {.parameter = 1, .reads = 0b0000},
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
    .name = "copysign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::copysign::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::copysign_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> copysign_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::copysign_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// heaviside(Tensor x, Tensor y) -> Tensor(out)
// formula: y if x == 0 else 0 if x < 0 else 1 if x > 0 else x

namespace phi::op_defs::heaviside_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::heaviside {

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
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Less(at.input(0), at.constant(0)); "
        "const auto t2 = Greater(at.input(0), at.constant(0)); "
        "const auto t3 = Where(t2, at.constant(1), at.input(0)); "
        "const auto t4 = Where(t1, at.constant(0), t3); "
        "return Where(t0, at.input(1), t4); ",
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
    .name = "heaviside",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "0 where x is negative, y where it is 0, and 1 where it is positive. "
        "NaN stays.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::heaviside_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::heaviside

namespace phi {

phi::Tensor heaviside(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::heaviside::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& heaviside_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::heaviside::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// heaviside_Grad1(Tensor x, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::heaviside_Grad1 {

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
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "return Where(t0, at.input(1), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "heaviside_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::heaviside_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor heaviside_Grad1(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::heaviside_Grad1::kDef, {&x, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// heaviside_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::heaviside_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::zeros_like(x, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::heaviside_Grad1(x, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b0000},
    {.parameter = 1, .reads = 0b1001},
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
    .name = "heaviside_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::heaviside::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::heaviside_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> heaviside_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::heaviside_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// atan2(Tensor x, Tensor y) -> Tensor(out)
// formula: acute = atan(x != 0 if abs(x) == abs(y) else abs(x / y)); copysign(3.141592653589793 -
// acute if copysign(1, y) < 0 else acute, x)

namespace phi::op_defs::atan2_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::atan2 {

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
        "const auto t0 = Copysign(at.constant(1), at.input(1)); "
        "const auto t1 = Less(t0, at.constant(0)); "
        "const auto t2 = Abs(at.input(0)); "
        "const auto t3 = Abs(at.input(1)); "
        "const auto t4 = Equal(t2, t3); "
        "const auto t5 = NotEqual(at.input(0), at.constant(0)); "
        "const auto t6 = Where(t5, at.constant(1), at.constant(0)); "
        "const auto t7 = Divide(at.input(0), at.input(1), at.by_zero()); "
        "const auto t8 = Abs(t7); "
        "const auto t9 = Where(t4, t6, t8); "
        "const auto t10 = Atan(t9); "
        "const auto t11 = Subtract(at.constant(3.141592653589793), t10); "
        "const auto t12 = Where(t1, t11, t10); "
        "return Copysign(t12, at.input(0)); ",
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
    .name = "atan2",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The angle, from -pi to pi, of the point that is x up and y to the "
        "right, as C's `atan2` has it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::atan2_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::atan2

namespace phi {

phi::Tensor atan2(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::atan2::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& atan2_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::atan2::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// atan2_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::atan2_Grad0 {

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
    .cost = 3,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Equal(at.input(1), at.constant(0)); "
        "const auto t2 = And(t0, t1); "
        "const auto t3 = Divide(at.input(0), at.input(1), at.by_zero()); "
        "const auto t4 = Multiply(at.input(0), t3); "
        "const auto t5 = Add(at.input(1), t4); "
        "const auto t6 = Divide(at.input(2), t5, at.by_zero()); "
        "return Where(t2, at.constant(0), t6); ",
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
    .name = "atan2_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::atan2_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor atan2_Grad0(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::atan2_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// atan2_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::atan2_Grad1 {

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
    .cost = 3,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Equal(at.input(1), at.constant(0)); "
        "const auto t2 = And(t0, t1); "
        "const auto t3 = Negate(at.input(2)); "
        "const auto t4 = Divide(at.input(1), at.input(0), at.by_zero()); "
        "const auto t5 = Multiply(at.input(1), t4); "
        "const auto t6 = Add(at.input(0), t5); "
        "const auto t7 = Divide(t3, t6, at.by_zero()); "
        "return Where(t2, at.constant(0), t7); ",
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
    .name = "atan2_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::atan2_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor atan2_Grad1(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::atan2_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// atan2_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::atan2_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::atan2_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::atan2_Grad1(x, y, out_grad);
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
    .name = "atan2_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::atan2::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::atan2_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> atan2_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::atan2_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
