// Generated from the op specs. Do not edit.

#include "phi/ops/power.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// expm1(Tensor x) -> Tensor(out)
// formula: expm1(x)

namespace phi::sparse::op_defs::expm1 {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::expm1_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::expm1 {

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
        "return Expm1(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "expm1",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "exp(x) - 1, without the loss of digits near 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::expm1::kDef,
    .gradient = &phi::op_defs::expm1_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::expm1

namespace phi {

phi::Tensor expm1(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& expm1_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& expm1_(phi::Tensor& x) {
  phi::detail::Call(op_defs::expm1::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// expm1_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::expm1_Grad0 {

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
        "const auto t0 = Exp(at.input(0)); "
        "return Multiply(at.input(1), t0); ",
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
    .name = "expm1_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::expm1_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor expm1_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::expm1_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// expm1_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::expm1_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::expm1_Grad0(x, out_grad);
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
    .name = "expm1_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::expm1::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::expm1_grad

namespace phi {

phi::Tensor expm1_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::expm1_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log1p(Tensor x) -> Tensor(out)
// formula: log1p(x)

namespace phi::sparse::op_defs::log1p {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log1p_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log1p {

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
        "return Log1p(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log1p",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "log(1 + x), without the loss of digits near 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::log1p::kDef,
    .gradient = &phi::op_defs::log1p_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log1p

namespace phi {

phi::Tensor log1p(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& log1p_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& log1p_(phi::Tensor& x) {
  phi::detail::Call(op_defs::log1p::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log1p_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log1p_Grad0 {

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
        "const auto t0 = Add(at.constant(1), at.input(0)); "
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
    .name = "log1p_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log1p_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor log1p_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log1p_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log1p_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::log1p_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::log1p_Grad0(x, out_grad);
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
    .name = "log1p_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log1p::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log1p_grad

namespace phi {

phi::Tensor log1p_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log1p_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pow(Tensor x, Scalar y = 1.0) -> Tensor(out)
// formula: pow(x, y)

namespace phi::sparse::op_defs::pow {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pow_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pow {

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
    .cost = 11,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return Pow(at.input(0), at.attribute(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "y", .type = phi::ArgumentType::kScalar, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pow",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x to the power of y, with the special cases of C's `pow`. y is first "
        "rounded to the dtype in which\012x is computed.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::pow::kDef,
    .gradient = &phi::op_defs::pow_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pow

namespace phi {

phi::Tensor pow(const phi::Tensor& x, const phi::Scalar& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pow::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& pow_out(phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& y) {
  phi::detail::Call(op_defs::pow::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& pow_(phi::Tensor& x, const phi::Scalar& y) {
  phi::detail::Call(op_defs::pow::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pow_Grad0(Tensor x, Tensor out_grad, Scalar y = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::pow_Grad0 {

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
    .cost = 11,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.attribute(0), at.constant(0)); "
        "const auto t1 = Subtract(at.attribute(0), at.constant(1)); "
        "const auto t2 = Pow(at.input(0), t1); "
        "const auto t3 = Multiply(at.attribute(0), t2); "
        "const auto t4 = Where(t0, at.constant(0), t3); "
        "return Multiply(at.input(1), t4); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::pow_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor pow_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, const phi::Scalar& y) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::pow_Grad0::kDef, {&x, &out_grad, &y}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pow_grad(Tensor x, Tensor out, Tensor out_grad, Scalar y = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::pow_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& y = frame.get<phi::Scalar>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::pow_Grad0(x, out_grad, y);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pow::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pow_grad

namespace phi {

phi::Tensor pow_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& y) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::pow_grad::kDef, {&x, &out, &out_grad, &y}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elementwise_pow(Tensor x, Tensor y) -> Tensor(out)
// formula: pow(x, y)

namespace phi::op_defs::elementwise_pow_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::elementwise_pow {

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
    .cost = 11,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return Pow(at.input(0), at.input(1)); ",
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
    .name = "elementwise_pow",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x to the power of y, with the special cases of C's `pow`. Integers "
        "wrap, and their negative\012powers are truncated towards zero; that of 0 "
        "is 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::elementwise_pow_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::elementwise_pow

namespace phi {

phi::Tensor elementwise_pow(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::elementwise_pow::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& elementwise_pow_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(
      op_defs::elementwise_pow::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& elementwise_pow_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::elementwise_pow::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elementwise_pow_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::elementwise_pow_Grad0 {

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
    .cost = 11,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.constant(0)); "
        "const auto t1 = Subtract(at.input(1), at.constant(1)); "
        "const auto t2 = Pow(at.input(0), t1); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "const auto t4 = Where(t0, at.constant(0), t3); "
        "return Multiply(at.input(2), t4); ",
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
    .name = "elementwise_pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::elementwise_pow_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor elementwise_pow_Grad0(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::elementwise_pow_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elementwise_pow_Grad1(Tensor x, Tensor out, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::elementwise_pow_Grad1 {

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
        "const auto t0 = Equal(at.input(0), at.constant(0)); "
        "const auto t1 = Log(at.input(0)); "
        "const auto t2 = Multiply(at.input(1), t1); "
        "const auto t3 = Where(t0, at.constant(0), t2); "
        "return Multiply(at.input(2), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "elementwise_pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::elementwise_pow_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor elementwise_pow_Grad1(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::elementwise_pow_Grad1::kDef, {&x, &out, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// elementwise_pow_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::elementwise_pow_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::elementwise_pow_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::elementwise_pow_Grad1(x, out, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1101},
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
    .name = "elementwise_pow_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::elementwise_pow::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::elementwise_pow_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> elementwise_pow_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::elementwise_pow_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
