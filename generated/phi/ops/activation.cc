// Generated from the op specs. Do not edit.

#include "phi/ops/activation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sigmoid(Tensor x) -> Tensor(out)
// formula: sigmoid(x)

namespace phi::op_defs::sigmoid_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sigmoid {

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
        "return Sigmoid(at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sigmoid",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "1 / (1 + exp(-x)).",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sigmoid_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sigmoid

namespace phi {

phi::Tensor sigmoid(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sigmoid::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& sigmoid_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::sigmoid::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sigmoid_(phi::Tensor& x) {
  phi::detail::Call(op_defs::sigmoid::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sigmoid_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sigmoid_Grad0 {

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
        "const auto t1 = Multiply(at.input(0), t0); "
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
    .name = "sigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::sigmoid_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor sigmoid_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sigmoid_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sigmoid_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::sigmoid_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::sigmoid_Grad0(out, out_grad);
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
    .name = "sigmoid_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sigmoid::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sigmoid_grad

namespace phi {

phi::Tensor sigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sigmoid_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu(Tensor x) -> Tensor(out)
// formula: maximum(x, 0)

namespace phi::sparse::op_defs::relu {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::relu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::relu {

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
        "return Maximum(at.input(0), at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where it is positive, and 0 elsewhere. NaN stays.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::relu::kDef,
    .gradient = &phi::op_defs::relu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::relu

namespace phi {

phi::Tensor relu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::relu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::relu::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu_(phi::Tensor& x) {
  phi::detail::Call(op_defs::relu::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::relu_Grad0 {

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
        "return Where(t0, at.input(1), at.constant(0)); ",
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
    .name = "relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::relu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor relu_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::relu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::relu_Grad0(out, out_grad);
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
    .name = "relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::relu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::relu_grad

namespace phi {

phi::Tensor relu_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu6(Tensor x) -> Tensor(out)
// formula: minimum(maximum(x, 0), 6)

namespace phi::sparse::op_defs::relu6 {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::relu6_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::relu6 {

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
        "const auto t0 = Maximum(at.input(0), at.constant(0)); "
        "return Minimum(t0, at.constant(6)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "relu6",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x, brought within [0, 6]. NaN stays.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::relu6::kDef,
    .gradient = &phi::op_defs::relu6_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::relu6

namespace phi {

phi::Tensor relu6(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& relu6_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& relu6_(phi::Tensor& x) {
  phi::detail::Call(op_defs::relu6::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu6_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::relu6_Grad0 {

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
        "const auto t1 = Less(at.input(0), at.constant(6)); "
        "const auto t2 = And(t0, t1); "
        "return Where(t2, at.input(1), at.constant(0)); ",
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
    .name = "relu6_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::relu6_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor relu6_Grad0(const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu6_Grad0::kDef, {&out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// relu6_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::relu6_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::relu6_Grad0(out, out_grad);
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
    .name = "relu6_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::relu6::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::relu6_grad

namespace phi {

phi::Tensor relu6_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::relu6_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// leaky_relu(Tensor x, float negative_slope = 0.02) -> Tensor(out)
// formula: x if x > 0 else x * negative_slope

namespace phi::sparse::op_defs::leaky_relu {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::leaky_relu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::leaky_relu {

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
        "const auto t1 = Multiply(at.input(0), at.attribute(0)); "
        "return Where(t0, at.input(0), t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "negative_slope", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.02); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "leaky_relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where it is positive, and x times `negative_slope` elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::leaky_relu::kDef,
    .gradient = &phi::op_defs::leaky_relu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::leaky_relu

namespace phi {

phi::Tensor leaky_relu(const phi::Tensor& x, double negative_slope) {
  phi::Tensor out;
  phi::detail::Call(op_defs::leaky_relu::kDef, {&x, &negative_slope}, {&out});
  return out;
}

phi::Tensor& leaky_relu_out(phi::Tensor& out, const phi::Tensor& x, double negative_slope) {
  phi::detail::Call(
      op_defs::leaky_relu::kDef, {&x, &negative_slope}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& leaky_relu_(phi::Tensor& x, double negative_slope) {
  phi::detail::Call(
      op_defs::leaky_relu::kDef, {&x, &negative_slope}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// leaky_relu_Grad0(Tensor x, Tensor out_grad, float negative_slope = 0.02) -> Tensor(x_grad)

namespace phi::op_defs::leaky_relu_Grad0 {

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
        "const auto t1 = Multiply(at.input(1), at.attribute(0)); "
        "return Where(t0, at.input(1), t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "negative_slope", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "leaky_relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::leaky_relu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor leaky_relu_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double negative_slope) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::leaky_relu_Grad0::kDef, {&x, &out_grad, &negative_slope}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// leaky_relu_grad(Tensor x, Tensor out, Tensor out_grad, float negative_slope = 0.02) ->
// Tensor(x_grad)

namespace phi::op_defs::leaky_relu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& negative_slope = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::leaky_relu_Grad0(x, out_grad, negative_slope);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "negative_slope", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "leaky_relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::leaky_relu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::leaky_relu_grad

namespace phi {

phi::Tensor leaky_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double negative_slope) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::leaky_relu_grad::kDef, {&x, &out, &out_grad, &negative_slope}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// silu(Tensor x) -> Tensor(out)
// formula: x * sigmoid(x)

namespace phi::op_defs::silu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::silu {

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
        "const auto t0 = Sigmoid(at.input(0)); "
        "return Multiply(at.input(0), t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "silu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x times its sigmoid.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::silu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::silu

namespace phi {

phi::Tensor silu(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::silu::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& silu_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::silu::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& silu_(phi::Tensor& x) {
  phi::detail::Call(op_defs::silu::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// silu_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::silu_Grad0 {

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
        "const auto t0 = Sigmoid(at.input(0)); "
        "const auto t1 = Multiply(at.input(1), t0); "
        "const auto t2 = Subtract(at.constant(1), t0); "
        "const auto t3 = Multiply(t0, t2); "
        "const auto t4 = Multiply(at.input(1), t3); "
        "const auto t5 = Multiply(t4, at.input(0)); "
        "return Add(t1, t5); ",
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
    .name = "silu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::silu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor silu_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::silu_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// silu_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::silu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::silu_Grad0(x, out_grad);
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
    .name = "silu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::silu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::silu_grad

namespace phi {

phi::Tensor silu_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::silu_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi
