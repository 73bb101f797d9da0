// Generated from the op specs. Do not edit.

#include "phi/ops/selection.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// abs(Tensor x) -> Tensor(out)
// formula: abs(x)

namespace phi::sparse::op_defs::abs {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::abs_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::abs {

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
        "return Abs(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "abs",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The magnitude of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::abs::kDef,
    .gradient = &phi::op_defs::abs_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::abs

namespace phi {

phi::Tensor abs(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::abs::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::abs::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& abs_(phi::Tensor& x) {
  phi::detail::Call(op_defs::abs::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// abs_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::abs_Grad0 {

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
        "const auto t0 = Greater(at.input(0), at.constant(0)); "
        "const auto t1 = Less(at.input(0), at.constant(0)); "
        "const auto t2 = Negate(at.input(1)); "
        "const auto t3 = Where(t1, t2, at.constant(0)); "
        "return Where(t0, at.input(1), t3); ",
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
    .name = "abs_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::abs_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor abs_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::abs_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// abs_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::abs_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::abs_Grad0(x, out_grad);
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
    .name = "abs_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::abs::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::abs_grad

namespace phi {

phi::Tensor abs_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::abs_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maximum(Tensor x, Tensor y) -> Tensor(out)
// formula: maximum(x, y)

namespace phi::op_defs::maximum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::maximum {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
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
        "return Maximum(at.input(0), at.input(1)); ",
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
    .name = "maximum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The greater of x and y; NaN if either is.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::maximum_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::maximum

namespace phi {

phi::Tensor maximum(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::maximum::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& maximum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::maximum::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maximum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::maximum_Grad0 {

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
        "const auto t0 = Greater(at.input(0), at.input(1)); "
        "const auto t1 = Greater(at.input(1), at.input(0)); "
        "const auto t2 = Multiply(at.input(2), at.constant(0.5)); "
        "const auto t3 = Where(t1, at.constant(0), t2); "
        "return Where(t0, at.input(2), t3); ",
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
    .name = "maximum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::maximum_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor maximum_Grad0(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::maximum_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maximum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::maximum_Grad1 {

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
        "const auto t0 = Greater(at.input(0), at.input(1)); "
        "const auto t1 = Greater(at.input(1), at.input(0)); "
        "const auto t2 = Multiply(at.input(2), at.constant(0.5)); "
        "const auto t3 = Where(t1, at.input(2), t2); "
        "return Where(t0, at.constant(0), t3); ",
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
    .name = "maximum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::maximum_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor maximum_Grad1(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::maximum_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// maximum_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::maximum_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::maximum_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::maximum_Grad1(x, y, out_grad);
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
    .name = "maximum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::maximum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::maximum_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> maximum_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::maximum_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// minimum(Tensor x, Tensor y) -> Tensor(out)
// formula: minimum(x, y)

namespace phi::op_defs::minimum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::minimum {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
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
        "return Minimum(at.input(0), at.input(1)); ",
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
    .name = "minimum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The lesser of x and y; NaN if either is.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::minimum_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::minimum

namespace phi {

phi::Tensor minimum(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::minimum::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& minimum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::minimum::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// minimum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::minimum_Grad0 {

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
        "const auto t0 = Less(at.input(0), at.input(1)); "
        "const auto t1 = Less(at.input(1), at.input(0)); "
        "const auto t2 = Multiply(at.input(2), at.constant(0.5)); "
        "const auto t3 = Where(t1, at.constant(0), t2); "
        "return Where(t0, at.input(2), t3); ",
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
    .name = "minimum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::minimum_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor minimum_Grad0(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::minimum_Grad0::kDef, {&x, &y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// minimum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::minimum_Grad1 {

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
        "const auto t0 = Less(at.input(0), at.input(1)); "
        "const auto t1 = Less(at.input(1), at.input(0)); "
        "const auto t2 = Multiply(at.input(2), at.constant(0.5)); "
        "const auto t3 = Where(t1, at.input(2), t2); "
        "return Where(t0, at.constant(0), t3); ",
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
    .name = "minimum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::minimum_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor minimum_Grad1(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::minimum_Grad1::kDef, {&x, &y, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// minimum_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::minimum_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::minimum_Grad0(x, y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::minimum_Grad1(x, y, out_grad);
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
    .name = "minimum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::minimum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::minimum_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> minimum_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::minimum_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)
// formula: x if condition else y

namespace phi::op_defs::where_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::where {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64, phi::DataType::COMPLEX64,
    phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64, phi::DataType::COMPLEX64,
    phi::DataType::COMPLEX128};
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
        "const auto t0 = at.condition(0); "
        "return Where(t0, at.input(1), at.input(2)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "condition", .type = phi::ArgumentType::kTensor},
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 1},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "where",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where the bool tensor `condition` is true, and y elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::where_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::where

namespace phi {

phi::Tensor where(const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::where::kDef, {&condition, &x, &y}, {&out});
  return out;
}

phi::Tensor& where_out(
    phi::Tensor& out, const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(
      op_defs::where::kDef, {&condition, &x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& where_(const phi::Tensor& condition, phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(
      op_defs::where::kDef, {&condition, &x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// where_Grad1(Tensor condition, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::where_Grad1 {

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
        "const auto t0 = at.condition(0); "
        "return Where(t0, at.input(1), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "condition", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "where_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::where_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor where_Grad1(const phi::Tensor& condition, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::where_Grad1::kDef, {&condition, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// where_Grad2(Tensor condition, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::where_Grad2 {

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
        "const auto t0 = at.condition(0); "
        "return Where(t0, at.constant(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "condition", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "where_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::where_Grad2

namespace phi {

[[maybe_unused]] static phi::Tensor where_Grad2(const phi::Tensor& condition, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::where_Grad2::kDef, {&condition, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// where_grad(Tensor condition, Tensor x, Tensor y, Tensor out, Tensor out_grad) ->
// Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::where_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& condition = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::where_Grad1(condition, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::where_Grad2(condition, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 1, .reads = 0b10001},
    {.parameter = 2, .reads = 0b10001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "condition", .type = phi::ArgumentType::kTensor},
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
    .name = "where_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::where::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::where_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> where_grad(
    const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::where_grad::kDef, {&condition, &x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
