// Generated from the op specs. Do not edit.

#include "phi/ops/division.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"

// -------------------------------------------------------------------------------------------------
// remainder(Tensor x, Tensor y) -> Tensor(out)
// formula: left = fmod(x, y); left + y if left < 0 and y > 0 or left > 0 and y < 0 else left

namespace phi::op_defs::remainder_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::remainder {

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
    .cost = 4,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Fmod(at.input(0), at.input(1), at.by_zero()); "
        "const auto t1 = Less(t0, at.constant(0)); "
        "const auto t2 = Greater(at.input(1), at.constant(0)); "
        "const auto t3 = And(t1, t2); "
        "const auto t4 = Greater(t0, at.constant(0)); "
        "const auto t5 = Less(at.input(1), at.constant(0)); "
        "const auto t6 = And(t4, t5); "
        "const auto t7 = Or(t3, t6); "
        "const auto t8 = Add(t0, at.input(1)); "
        "return Where(t7, t8, t0); ",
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
    .name = "remainder",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "What `floor_divide` leaves. It has the sign of y. An integer divisor "
        "of 0 is an error.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::remainder_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::remainder

namespace phi {

phi::Tensor remainder(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::remainder::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& remainder_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::remainder::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& remainder_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::remainder::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// remainder_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::remainder_Grad1 {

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
        "const auto t0 = Negate(at.input(2)); "
        "const auto t1 = Equal(at.input(1), at.constant(0)); "
        "const auto t2 = Fmod(at.input(0), at.input(1), at.by_zero()); "
        "const auto t3 = Subtract(at.input(0), t2); "
        "const auto t4 = Where(t1, at.input(0), t3); "
        "const auto t5 = Divide(t4, at.input(1), at.by_zero()); "
        "const auto t6 = Floor(t5); "
        "const auto t7 = Subtract(t5, t6); "
        "const auto t8 = Multiply(at.constant(2), t7); "
        "const auto t9 = Greater(t8, at.constant(1)); "
        "const auto t10 = Where(t9, at.constant(1), at.constant(0)); "
        "const auto t11 = Add(t6, t10); "
        "const auto t12 = Less(t2, at.constant(0)); "
        "const auto t13 = Greater(at.input(1), at.constant(0)); "
        "const auto t14 = And(t12, t13); "
        "const auto t15 = Greater(t2, at.constant(0)); "
        "const auto t16 = Less(at.input(1), at.constant(0)); "
        "const auto t17 = And(t15, t16); "
        "const auto t18 = Or(t14, t17); "
        "const auto t19 = Where(t18, at.constant(1), at.constant(0)); "
        "const auto t20 = Subtract(t11, t19); "
        "return Multiply(t0, t20); ",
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
    .name = "remainder_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::remainder_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor remainder_Grad1(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::remainder_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// remainder_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::remainder_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::remainder_Grad1(x, y, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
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
    .name = "remainder_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::remainder::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::remainder_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> remainder_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::remainder_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// floor_divide(Tensor x, Tensor y) -> Tensor(out)
// formula: left = fmod(x, y); quotient = (x if y == 0 else x - left) / y; whole = floor(quotient)
// + (2 * (quotient - floor(quotient)) > 1); whole - (left < 0 and y > 0 or left > 0 and y < 0)

namespace phi::op_defs::floor_divide_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::floor_divide {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.constant(0)); "
        "const auto t1 = Fmod(at.input(0), at.input(1), at.by_zero()); "
        "const auto t2 = Subtract(at.input(0), t1); "
        "const auto t3 = Where(t0, at.input(0), t2); "
        "const auto t4 = Divide(t3, at.input(1), at.by_zero()); "
        "const auto t5 = Floor(t4); "
        "const auto t6 = Subtract(t4, t5); "
        "const auto t7 = Multiply(at.constant(2), t6); "
        "const auto t8 = Greater(t7, at.constant(1)); "
        "const auto t9 = Where(t8, at.constant(1), at.constant(0)); "
        "const auto t10 = Add(t5, t9); "
        "const auto t11 = Less(t1, at.constant(0)); "
        "const auto t12 = Greater(at.input(1), at.constant(0)); "
        "const auto t13 = And(t11, t12); "
        "const auto t14 = Greater(t1, at.constant(0)); "
        "const auto t15 = Less(at.input(1), at.constant(0)); "
        "const auto t16 = And(t14, t15); "
        "const auto t17 = Or(t13, t16); "
        "const auto t18 = Where(t17, at.constant(1), at.constant(0)); "
        "return Subtract(t10, t18); ",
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
    .name = "floor_divide",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x / y, rounded down as Python's `//` does. An integer divisor of 0 is "
        "an error.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::floor_divide_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::floor_divide

namespace phi {

phi::Tensor floor_divide(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::floor_divide::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& floor_divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::floor_divide::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& floor_divide_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::floor_divide::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// floor_divide_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::floor_divide_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::zeros_like(x, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::zeros_like(y, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b0000},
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
    .name = "floor_divide_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::floor_divide::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::floor_divide_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> floor_divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::floor_divide_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reciprocal(Tensor x) -> Tensor(out)
// formula: 1 / x

namespace phi::op_defs::reciprocal_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reciprocal {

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
        "return Divide(at.constant(1), at.input(0), at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reciprocal",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "1 / x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::reciprocal_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reciprocal

namespace phi {

phi::Tensor reciprocal(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reciprocal::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& reciprocal_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::reciprocal::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& reciprocal_(phi::Tensor& x) {
  phi::detail::Call(op_defs::reciprocal::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reciprocal_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::reciprocal_Grad0 {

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
        "const auto t0 = Negate(at.input(1)); "
        "const auto t1 = Multiply(t0, at.input(0)); "
        "return Multiply(t1, at.input(0)); ",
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
    .name = "reciprocal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::reciprocal_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor reciprocal_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::reciprocal_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reciprocal_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::reciprocal_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::reciprocal_Grad0(out, out_grad);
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
    .name = "reciprocal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::reciprocal::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reciprocal_grad

namespace phi {

phi::Tensor reciprocal_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::reciprocal_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rsqrt(Tensor x) -> Tensor(out)
// formula: 1 / sqrt(x)

namespace phi::op_defs::rsqrt_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::rsqrt {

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
        "const auto t0 = Sqrt(at.input(0)); "
        "return Divide(at.constant(1), t0, at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "rsqrt",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "1 / sqrt(x).",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::rsqrt_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rsqrt

namespace phi {

phi::Tensor rsqrt(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::rsqrt::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& rsqrt_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::rsqrt::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& rsqrt_(phi::Tensor& x) {
  phi::detail::Call(op_defs::rsqrt::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rsqrt_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::rsqrt_Grad0 {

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
        "const auto t0 = Multiply(at.constant(-0.5), at.input(1)); "
        "const auto t1 = Multiply(t0, at.input(0)); "
        "const auto t2 = Multiply(t1, at.input(0)); "
        "return Multiply(t2, at.input(0)); ",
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
    .name = "rsqrt_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::rsqrt_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor rsqrt_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::rsqrt_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rsqrt_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::rsqrt_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::rsqrt_Grad0(out, out_grad);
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
    .name = "rsqrt_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::rsqrt::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rsqrt_grad

namespace phi {

phi::Tensor rsqrt_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::rsqrt_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
