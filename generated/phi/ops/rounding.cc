// Generated from the op specs. Do not edit.

#include "phi/ops/rounding.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"

// -------------------------------------------------------------------------------------------------
// floor(Tensor x) -> Tensor(out)
// formula: floor(x)

namespace phi::op_defs::floor_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::floor {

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
        "return Floor(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "floor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The greatest whole number that is not above x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::floor_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::floor

namespace phi {

phi::Tensor floor(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::floor::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& floor_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::floor::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& floor_(phi::Tensor& x) {
  phi::detail::Call(op_defs::floor::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// floor_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::floor_grad {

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
    .name = "floor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::floor::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::floor_grad

namespace phi {

phi::Tensor floor_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::floor_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// ceil(Tensor x) -> Tensor(out)
// formula: -floor(-x)

namespace phi::op_defs::ceil_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::ceil {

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
        "const auto t0 = Negate(at.input(0)); "
        "const auto t1 = Floor(t0); "
        "return Negate(t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "ceil",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The least whole number that is not below x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::ceil_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::ceil

namespace phi {

phi::Tensor ceil(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::ceil::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& ceil_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::ceil::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& ceil_(phi::Tensor& x) {
  phi::detail::Call(op_defs::ceil::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// ceil_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::ceil_grad {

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
    .name = "ceil_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::ceil::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::ceil_grad

namespace phi {

phi::Tensor ceil_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::ceil_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trunc(Tensor input) -> Tensor(out)
// formula: copysign(floor(abs(input)), input)

namespace phi::op_defs::trunc_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::trunc {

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
        "const auto t0 = Abs(at.input(0)); "
        "const auto t1 = Floor(t0); "
        "return Copysign(t1, at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trunc",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The number without its fraction.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::trunc_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trunc

namespace phi {

phi::Tensor trunc(const phi::Tensor& input) {
  phi::Tensor out;
  phi::detail::Call(op_defs::trunc::kDef, {&input}, {&out});
  return out;
}

phi::Tensor& trunc_out(phi::Tensor& out, const phi::Tensor& input) {
  phi::detail::Call(op_defs::trunc::kDef, {&input}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& trunc_(phi::Tensor& input) {
  phi::detail::Call(op_defs::trunc::kDef, {&input}, {phi::detail::Output::Into(input, "input")});
  return input;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// trunc_grad(Tensor input, Tensor out, Tensor out_grad) -> Tensor(input_grad)

namespace phi::op_defs::trunc_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::zeros_like(input, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "trunc_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::trunc::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::trunc_grad

namespace phi {

phi::Tensor trunc_grad(
    const phi::Tensor& input, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor input_grad;
  phi::detail::Call(op_defs::trunc_grad::kDef, {&input, &out, &out_grad}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// round(Tensor x, int decimals = 0) -> Tensor(out)
// formula: round(x, decimals)

namespace phi::op_defs::round_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::round {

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
        "return Round(at.input(0), at.attribute(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "decimals", .type = phi::ArgumentType::kInt, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "round",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The multiple of 10^-`decimals` that is nearest to x. Ties go to the "
        "even one.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::round_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::round

namespace phi {

phi::Tensor round(const phi::Tensor& x, int decimals) {
  phi::Tensor out;
  phi::detail::Call(op_defs::round::kDef, {&x, &decimals}, {&out});
  return out;
}

phi::Tensor& round_out(phi::Tensor& out, const phi::Tensor& x, int decimals) {
  phi::detail::Call(op_defs::round::kDef, {&x, &decimals}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& round_(phi::Tensor& x, int decimals) {
  phi::detail::Call(op_defs::round::kDef, {&x, &decimals}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// round_grad(Tensor x, Tensor out, Tensor out_grad, int decimals = 0) -> Tensor(x_grad)

namespace phi::op_defs::round_grad {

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
    {.name = "decimals", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "round_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::round::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::round_grad

namespace phi {

phi::Tensor round_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int decimals) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::round_grad::kDef, {&x, &out, &out_grad, &decimals}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nextafter(Tensor x, Tensor y) -> Tensor(out)
// formula: nextafter(x, y)

namespace phi::op_defs::nextafter_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::nextafter {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 21,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return Nextafter(at.input(0), at.input(1)); ",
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
    .name = "nextafter",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The number that comes after x on the way to y.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::nextafter_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nextafter

namespace phi {

phi::Tensor nextafter(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::nextafter::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& nextafter_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::nextafter::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nextafter_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad) -> Tensor(x_grad),
// Tensor(y_grad)

namespace phi::op_defs::nextafter_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::zeros_like(y, phi::DataType::UNDEFINED, phi::Place{phi::Place()});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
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
    .name = "nextafter_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::nextafter::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nextafter_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> nextafter_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(op_defs::nextafter_grad::kDef, {&x, &y, &out, &out_grad}, {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
