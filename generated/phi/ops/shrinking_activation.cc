// Generated from the op specs. Do not edit.

#include "phi/ops/shrinking_activation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// softshrink(Tensor x, float threshold = 0.5) -> Tensor(out)
// formula: 0 if abs(x) <= threshold else x - threshold if x > 0 else x + threshold

namespace phi::op_defs::softshrink_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::softshrink {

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
        "const auto t1 = LessEqual(t0, at.attribute(0)); "
        "const auto t2 = Greater(at.input(0), at.constant(0)); "
        "const auto t3 = Subtract(at.input(0), at.attribute(0)); "
        "const auto t4 = Add(at.input(0), at.attribute(0)); "
        "const auto t5 = Where(t2, t3, t4); "
        "return Where(t1, at.constant(0), t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.5); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softshrink",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x moved towards 0 by `threshold`, and no further than 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::softshrink_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softshrink

namespace phi {

phi::Tensor softshrink(const phi::Tensor& x, double threshold) {
  phi::Tensor out;
  phi::detail::Call(op_defs::softshrink::kDef, {&x, &threshold}, {&out});
  return out;
}

phi::Tensor& softshrink_out(phi::Tensor& out, const phi::Tensor& x, double threshold) {
  phi::detail::Call(
      op_defs::softshrink::kDef, {&x, &threshold}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softshrink_Grad0(Tensor x, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)

namespace phi::op_defs::softshrink_Grad0 {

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
        "const auto t1 = LessEqual(t0, at.attribute(0)); "
        "const auto t2 = Greater(at.input(0), at.constant(0)); "
        "const auto t3 = Where(t2, at.input(1), at.input(1)); "
        "return Where(t1, at.constant(0), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softshrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::softshrink_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor softshrink_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softshrink_Grad0::kDef, {&x, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// softshrink_grad(Tensor x, Tensor out, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)

namespace phi::op_defs::softshrink_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& threshold = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::softshrink_Grad0(x, out_grad, threshold);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "threshold", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "softshrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::softshrink::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::softshrink_grad

namespace phi {

phi::Tensor softshrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softshrink_grad::kDef, {&x, &out, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardshrink(Tensor x, float threshold = 0.5) -> Tensor(out)
// formula: 0 if abs(x) < threshold else x

namespace phi::op_defs::hardshrink_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::hardshrink {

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
        "const auto t1 = Less(t0, at.attribute(0)); "
        "return Where(t1, at.constant(0), at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.5); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardshrink",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "0 where |x| is below `threshold`, and x elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::hardshrink_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardshrink

namespace phi {

phi::Tensor hardshrink(const phi::Tensor& x, double threshold) {
  phi::Tensor out;
  phi::detail::Call(op_defs::hardshrink::kDef, {&x, &threshold}, {&out});
  return out;
}

phi::Tensor& hardshrink_out(phi::Tensor& out, const phi::Tensor& x, double threshold) {
  phi::detail::Call(
      op_defs::hardshrink::kDef, {&x, &threshold}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardshrink_Grad0(Tensor x, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)

namespace phi::op_defs::hardshrink_Grad0 {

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
        "const auto t1 = Less(t0, at.attribute(0)); "
        "return Where(t1, at.constant(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardshrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::hardshrink_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor hardshrink_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardshrink_Grad0::kDef, {&x, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hardshrink_grad(Tensor x, Tensor out, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)

namespace phi::op_defs::hardshrink_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& threshold = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::hardshrink_Grad0(x, out_grad, threshold);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "threshold", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hardshrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::hardshrink::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hardshrink_grad

namespace phi {

phi::Tensor hardshrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::hardshrink_grad::kDef, {&x, &out, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh_shrink(Tensor x) -> Tensor(out)
// formula: x - tanh(x)

namespace phi::op_defs::tanh_shrink_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tanh_shrink {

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
        "const auto t0 = Tanh(at.input(0)); "
        "return Subtract(at.input(0), t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tanh_shrink",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x - tanh(x). Its error is that of tanh(x), which near 0 is far more "
        "than its own last place.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::tanh_shrink_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tanh_shrink

namespace phi {

phi::Tensor tanh_shrink(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tanh_shrink::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& tanh_shrink_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::tanh_shrink::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh_shrink_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::tanh_shrink_Grad0 {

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
        "const auto t0 = Tanh(at.input(0)); "
        "const auto t1 = Multiply(t0, t0); "
        "return Multiply(at.input(1), t1); ",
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
    .name = "tanh_shrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::tanh_shrink_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor tanh_shrink_Grad0(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tanh_shrink_Grad0::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tanh_shrink_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::tanh_shrink_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::tanh_shrink_Grad0(x, out_grad);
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
    .name = "tanh_shrink_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::tanh_shrink::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tanh_shrink_grad

namespace phi {

phi::Tensor tanh_shrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tanh_shrink_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// thresholded_relu(Tensor x, float threshold = 1.0, float value = 0.0) -> Tensor(out)
// formula: value if x <= threshold else x

namespace phi::op_defs::thresholded_relu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::thresholded_relu {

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
        "const auto t0 = LessEqual(at.input(0), at.attribute(0)); "
        "return Where(t0, at.attribute(1), at.input(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "value", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "thresholded_relu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x where it is above `threshold`, and `value` elsewhere. NaN stays.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::thresholded_relu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::thresholded_relu

namespace phi {

phi::Tensor thresholded_relu(const phi::Tensor& x, double threshold, double value) {
  phi::Tensor out;
  phi::detail::Call(op_defs::thresholded_relu::kDef, {&x, &threshold, &value}, {&out});
  return out;
}

phi::Tensor& thresholded_relu_out(
    phi::Tensor& out, const phi::Tensor& x, double threshold, double value) {
  phi::detail::Call(
      op_defs::thresholded_relu::kDef, {&x, &threshold, &value},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& thresholded_relu_(phi::Tensor& x, double threshold, double value) {
  phi::detail::Call(
      op_defs::thresholded_relu::kDef, {&x, &threshold, &value},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// thresholded_relu_Grad0(Tensor x, Tensor out_grad, float threshold = 1.0) -> Tensor(x_grad)

namespace phi::op_defs::thresholded_relu_Grad0 {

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
        "const auto t0 = LessEqual(at.input(0), at.attribute(0)); "
        "return Where(t0, at.constant(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "threshold", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "thresholded_relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::thresholded_relu_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor thresholded_relu_Grad0(
    const phi::Tensor& x, const phi::Tensor& out_grad, double threshold) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::thresholded_relu_Grad0::kDef, {&x, &out_grad, &threshold}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// thresholded_relu_grad(Tensor x, Tensor out, Tensor out_grad, float threshold = 1.0, float value
// = 0.0) -> Tensor(x_grad)

namespace phi::op_defs::thresholded_relu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& threshold = frame.get<double>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::thresholded_relu_Grad0(x, out_grad, threshold);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "threshold", .type = phi::ArgumentType::kDouble},
    {.name = "value", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "thresholded_relu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::thresholded_relu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::thresholded_relu_grad

namespace phi {

phi::Tensor thresholded_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double threshold,
    double value) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::thresholded_relu_grad::kDef, {&x, &out, &out_grad, &threshold, &value}, {&x_grad});
  return x_grad;
}

}  // namespace phi
