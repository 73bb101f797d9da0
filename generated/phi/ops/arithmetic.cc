// Generated from the op specs. Do not edit.

#include "phi/ops/arithmetic.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// add(Tensor x, Tensor y) -> Tensor(out)
// formula: x + y

namespace phi::sparse::op_defs::add {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::add_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::add {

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
        "return Add(at.input(0), at.input(1)); ",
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
    .name = "add",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x + y. Integers wrap.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::add::kDef,
    .gradient = &phi::op_defs::add_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::add

namespace phi {

phi::Tensor add(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::add::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& add_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::add::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& add_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::add::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// add_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::add_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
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
    .name = "add_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::add::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::add_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> add_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::add_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// subtract(Tensor x, Tensor y) -> Tensor(out)
// formula: x - y

namespace phi::sparse::op_defs::subtract {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::subtract_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::subtract {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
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
        "return Subtract(at.input(0), at.input(1)); ",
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
    .name = "subtract",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x - y. Integers wrap.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::subtract::kDef,
    .gradient = &phi::op_defs::subtract_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::subtract

namespace phi {

phi::Tensor subtract(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::subtract::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& subtract_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::subtract::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& subtract_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::subtract::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// subtract_Grad1(Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::subtract_Grad1 {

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
        "return Negate(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "subtract_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::subtract_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor subtract_Grad1(const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::subtract_Grad1::kDef, {&out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// subtract_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::subtract_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::subtract_Grad1(out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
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
    .name = "subtract_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::subtract::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::subtract_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> subtract_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::subtract_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiply(Tensor x, Tensor y) -> Tensor(out)
// formula: x * y

namespace phi::sparse::op_defs::multiply {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multiply_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multiply {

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
        "return Multiply(at.input(0), at.input(1)); ",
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
    .name = "multiply",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times y. Integers wrap.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::multiply::kDef,
    .gradient = &phi::op_defs::multiply_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multiply

namespace phi {

phi::Tensor multiply(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::multiply::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& multiply_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::multiply::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& multiply_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::multiply::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiply_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::multiply_Grad0 {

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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multiply_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::multiply_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor multiply_Grad0(const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::multiply_Grad0::kDef, {&y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiply_Grad1(Tensor x, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::multiply_Grad1 {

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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multiply_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::multiply_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor multiply_Grad1(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::multiply_Grad1::kDef, {&x, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiply_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::multiply_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::multiply_Grad0(y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::multiply_Grad1(x, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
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
    .name = "multiply_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::multiply::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multiply_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> multiply_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::multiply_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divide(Tensor x, Tensor y) -> Tensor(out)
// formula: x / y

namespace phi::sparse::op_defs::divide {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::divide_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::divide {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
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
        "return Divide(at.input(0), at.input(1), at.by_zero()); ",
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
    .name = "divide",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x / y. Integers truncate towards zero, and an integer divisor of 0 is "
        "an error.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::divide::kDef,
    .gradient = &phi::op_defs::divide_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::divide

namespace phi {

phi::Tensor divide(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::divide::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::divide::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& divide_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::divide::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divide_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::divide_Grad0 {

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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divide_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::divide_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor divide_Grad0(const phi::Tensor& y, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::divide_Grad0::kDef, {&y, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divide_Grad1(Tensor y, Tensor out, Tensor out_grad) -> Tensor(y_grad)

namespace phi::op_defs::divide_Grad1 {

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
        "const auto t0 = Multiply(at.input(2), at.input(1)); "
        "const auto t1 = Negate(t0); "
        "return Divide(t1, at.input(0), at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divide_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::divide_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor divide_Grad1(
    const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::divide_Grad1::kDef, {&y, &out, &out_grad}, {&y_grad});
  return y_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divide_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::divide_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::divide_Grad0(y, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::divide_Grad1(y, out, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
    {.parameter = 1, .reads = 0b1110},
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
    .name = "divide_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::divide::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::divide_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::divide_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// negative(Tensor x) -> Tensor(out)
// formula: -x

namespace phi::sparse::op_defs::negative {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::negative_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::negative {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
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
        "return Negate(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "negative",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "-x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::negative::kDef,
    .gradient = &phi::op_defs::negative_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::negative

namespace phi {

phi::Tensor negative(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::negative::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& negative_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::negative::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& negative_(phi::Tensor& x) {
  phi::detail::Call(op_defs::negative::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// negative_Grad0(Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::negative_Grad0 {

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
        "return Negate(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "negative_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::negative_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor negative_Grad0(const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::negative_Grad0::kDef, {&out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// negative_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::negative_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::negative_Grad0(out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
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
    .name = "negative_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::negative::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::negative_grad

namespace phi {

phi::Tensor negative_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::negative_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scale(Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true) ->
// Tensor(out)
// formula: x * scale + bias if bias_after_scale else (x + bias) * scale

namespace phi::sparse::op_defs::scale {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scale_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scale {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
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
        "const auto t0 = Multiply(at.input(0), at.attribute(0)); "
        "const auto t1 = Add(t0, at.attribute(1)); "
        "const auto t2 = Add(at.input(0), at.attribute(1)); "
        "const auto t3 = Multiply(t2, at.attribute(0)); "
        "return at.flag(2) \077 t1 : t3; ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "scale", .type = phi::ArgumentType::kScalar, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "bias", .type = phi::ArgumentType::kScalar, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "bias_after_scale", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scale",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times `scale`, with `bias` added after or before. An integer tensor "
        "stays one if both numbers\012are whole, and becomes float32 otherwise.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::scale::kDef,
    .gradient = &phi::op_defs::scale_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scale

namespace phi {

phi::Tensor scale(
    const phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias,
    bool bias_after_scale) {
  phi::Tensor out;
  phi::detail::Call(op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale}, {&out});
  return out;
}

phi::Tensor& scale_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias,
    bool bias_after_scale) {
  phi::detail::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& scale_(
    phi::Tensor& x, const phi::Scalar& scale, const phi::Scalar& bias, bool bias_after_scale) {
  phi::detail::Call(
      op_defs::scale::kDef, {&x, &scale, &bias, &bias_after_scale},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scale_Grad0(Tensor out_grad, Scalar scale = 1.0, bool bias_after_scale = true) ->
// Tensor(x_grad)

namespace phi::op_defs::scale_Grad0 {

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
        "const auto t0 = Multiply(at.input(0), at.attribute(0)); "
        "return at.flag(1) \077 t0 : t0; ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "scale", .type = phi::ArgumentType::kScalar, .sets_dtype = true},
    {.name = "bias_after_scale", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scale_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::scale_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor scale_Grad0(
    const phi::Tensor& out_grad, const phi::Scalar& scale, bool bias_after_scale) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::scale_Grad0::kDef, {&out_grad, &scale, &bias_after_scale}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scale_grad(Tensor x, Tensor out, Tensor out_grad, Scalar scale = 1.0, Scalar bias = 0.0, bool
// bias_after_scale = true) -> Tensor(x_grad)

namespace phi::op_defs::scale_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& scale = frame.get<phi::Scalar>(3);
  const auto& bias_after_scale = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::scale_Grad0(out_grad, scale, bias_after_scale);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kScalar},
    {.name = "bias", .type = phi::ArgumentType::kScalar},
    {.name = "bias_after_scale", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scale_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::scale::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scale_grad

namespace phi {

phi::Tensor scale_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& scale, const phi::Scalar& bias, bool bias_after_scale) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::scale_grad::kDef, {&x, &out, &out_grad, &scale, &bias, &bias_after_scale},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// square(Tensor x) -> Tensor(out)
// formula: x * x

namespace phi::sparse::op_defs::square {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::square_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::square {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64, phi::DataType::COMPLEX64, phi::DataType::COMPLEX128};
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
        "return Multiply(at.input(0), at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "square",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::square::kDef,
    .gradient = &phi::op_defs::square_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::square

namespace phi {

phi::Tensor square(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::square::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& square_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::square::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& square_(phi::Tensor& x) {
  phi::detail::Call(op_defs::square::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// square_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::square_Grad0 {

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
        "const auto t0 = Multiply(at.input(1), at.input(0)); "
        "return Add(t0, t0); ",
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
    .name = "square_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::square_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor square_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::square_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// square_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::square_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::square_Grad0(x, out_grad);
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
    .name = "square_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::square::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::square_grad

namespace phi {

phi::Tensor square_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::square_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
