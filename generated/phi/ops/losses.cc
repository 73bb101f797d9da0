// Generated from the op specs. Do not edit.

#include "phi/ops/losses.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/reduction.h"
#include "phi/ops/selection.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// reduced_loss(Tensor loss, str reduction) -> Tensor(out)
// invoke: mean(loss) if reduction == "mean" else sum(loss) if reduction == "sum" else loss if
// reduction == "none" else fail("reduction is '", reduction, "' and must be none, sum or mean")

namespace phi::op_defs::reduced_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reduced_loss {

static void Body(const phi::detail::Frame& frame) {
  const auto& loss = frame.get<phi::Tensor>(0);
  const auto& reduction = frame.get<std::string>(1);
  *frame.output<phi::Tensor>(0) =
      ((reduction == std::string{"mean"}) ? phi::mean(loss, std::vector<int64_t>{}, false) : ((reduction == std::string{"sum"}) ? phi::sum(loss, std::vector<int64_t>{}, phi::DataType::UNDEFINED, false) : ((reduction == std::string{"none"}) ? loss : [&]() -> phi::Tensor { phi::Fail(std::string{"reduction is '"}, reduction, std::string{"' and must be none, sum or mean"}); }())));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reduced_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::reduced_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reduced_loss

namespace phi {

[[maybe_unused]] static phi::Tensor reduced_loss(const phi::Tensor& loss, const std::string& reduction) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reduced_loss::kDef, {&loss, &reduction}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reduced_loss_grad(Tensor loss, Tensor out, Tensor out_grad, str reduction) -> Tensor(loss_grad)

namespace phi::op_defs::reduced_loss_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "loss_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reduced_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::reduced_loss::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reduced_loss_grad

// -------------------------------------------------------------------------------------------------
// squared_error(Tensor input, Tensor label) -> Tensor(out)
// formula: (input - label) ** 2

namespace phi::op_defs::squared_error_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::squared_error {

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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "return Multiply(t0, t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "squared_error",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::squared_error_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::squared_error

namespace phi {

[[maybe_unused]] static phi::Tensor squared_error(const phi::Tensor& input, const phi::Tensor& label) {
  phi::Tensor out;
  phi::detail::Call(op_defs::squared_error::kDef, {&input, &label}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// squared_error_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)

namespace phi::op_defs::squared_error_Grad0 {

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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Multiply(at.input(2), t0); "
        "return Add(t1, t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "squared_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::squared_error_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor squared_error_Grad0(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad) {
  phi::Tensor input_grad;
  phi::detail::Call(op_defs::squared_error_Grad0::kDef, {&input, &label, &out_grad}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// squared_error_Grad1(Tensor input, Tensor label, Tensor out_grad) -> Tensor(label_grad)

namespace phi::op_defs::squared_error_Grad1 {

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
        "const auto t0 = Negate(at.input(2)); "
        "const auto t1 = Subtract(at.input(0), at.input(1)); "
        "const auto t2 = Multiply(t0, t1); "
        "return Add(t2, t2); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "squared_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::squared_error_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor squared_error_Grad1(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad) {
  phi::Tensor label_grad;
  phi::detail::Call(op_defs::squared_error_Grad1::kDef, {&input, &label, &out_grad}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// squared_error_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad) ->
// Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::squared_error_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::squared_error_Grad0(input, label, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::squared_error_Grad1(input, label, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "squared_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::squared_error::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::squared_error_grad

// -------------------------------------------------------------------------------------------------
// mse_loss(Tensor input, Tensor label, str reduction = "mean") -> Tensor(out)
// invoke: reduced_loss(squared_error(input, label), reduction)

namespace phi::op_defs::mse_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mse_loss {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& reduction = frame.get<std::string>(2);
  *frame.output<phi::Tensor>(0) = phi::reduced_loss(phi::squared_error(input, label), reduction);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "reduction", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("mean"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mse_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The square of input - label. `reduction` is mean or sum, over all "
        "elements, or none.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::mse_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mse_loss

namespace phi {

phi::Tensor mse_loss(
    const phi::Tensor& input, const phi::Tensor& label, const std::string& reduction) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mse_loss::kDef, {&input, &label, &reduction}, {&out});
  return out;
}

phi::Tensor& mse_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label,
    const std::string& reduction) {
  phi::detail::Call(
      op_defs::mse_loss::kDef, {&input, &label, &reduction},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mse_loss_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad, str reduction = "mean")
// -> Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::mse_loss_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mse_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mse_loss::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mse_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> mse_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction) {
  phi::Tensor input_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::mse_loss_grad::kDef, {&input, &label, &out, &out_grad, &reduction},
      {&input_grad, &label_grad});
  return {input_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// absolute_error(Tensor input, Tensor label) -> Tensor(out)
// formula: abs(input - label)

namespace phi::op_defs::absolute_error_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::absolute_error {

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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "return Abs(t0); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "absolute_error",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::absolute_error_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::absolute_error

namespace phi {

[[maybe_unused]] static phi::Tensor absolute_error(const phi::Tensor& input, const phi::Tensor& label) {
  phi::Tensor out;
  phi::detail::Call(op_defs::absolute_error::kDef, {&input, &label}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// absolute_error_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)

namespace phi::op_defs::absolute_error_Grad0 {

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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Greater(t0, at.constant(0)); "
        "const auto t2 = Less(t0, at.constant(0)); "
        "const auto t3 = Negate(at.input(2)); "
        "const auto t4 = Where(t2, t3, at.constant(0)); "
        "return Where(t1, at.input(2), t4); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "absolute_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::absolute_error_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor absolute_error_Grad0(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::absolute_error_Grad0::kDef, {&input, &label, &out_grad}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// absolute_error_Grad1(Tensor input, Tensor label, Tensor out_grad) -> Tensor(label_grad)

namespace phi::op_defs::absolute_error_Grad1 {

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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Greater(t0, at.constant(0)); "
        "const auto t2 = Negate(at.input(2)); "
        "const auto t3 = Less(t0, at.constant(0)); "
        "const auto t4 = Negate(t2); "
        "const auto t5 = Where(t3, t4, at.constant(0)); "
        "return Where(t1, t2, t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "absolute_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::absolute_error_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor absolute_error_Grad1(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad) {
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::absolute_error_Grad1::kDef, {&input, &label, &out_grad}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// absolute_error_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad) ->
// Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::absolute_error_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::absolute_error_Grad0(input, label, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::absolute_error_Grad1(input, label, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "absolute_error_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::absolute_error::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::absolute_error_grad

// -------------------------------------------------------------------------------------------------
// l1_loss(Tensor input, Tensor label, str reduction = "mean") -> Tensor(out)
// invoke: reduced_loss(absolute_error(input, label), reduction)

namespace phi::op_defs::l1_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::l1_loss {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& reduction = frame.get<std::string>(2);
  *frame.output<phi::Tensor>(0) = phi::reduced_loss(phi::absolute_error(input, label), reduction);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "reduction", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("mean"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "l1_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The magnitude of input - label. `reduction` is as for `mse_loss`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::l1_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::l1_loss

namespace phi {

phi::Tensor l1_loss(
    const phi::Tensor& input, const phi::Tensor& label, const std::string& reduction) {
  phi::Tensor out;
  phi::detail::Call(op_defs::l1_loss::kDef, {&input, &label, &reduction}, {&out});
  return out;
}

phi::Tensor& l1_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label,
    const std::string& reduction) {
  phi::detail::Call(
      op_defs::l1_loss::kDef, {&input, &label, &reduction},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// l1_loss_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad, str reduction = "mean")
// -> Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::l1_loss_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "l1_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::l1_loss::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::l1_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> l1_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction) {
  phi::Tensor input_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::l1_loss_grad::kDef, {&input, &label, &out, &out_grad, &reduction},
      {&input_grad, &label_grad});
  return {input_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// huber_loss(Tensor input, Tensor label, float delta = 1.0) -> Tensor(out)
// formula: (input - label) ** 2 * 0.5 if abs(input - label) <= delta else delta * (abs(input -
// label) - delta * 0.5)

namespace phi::op_defs::huber_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::huber_loss {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Abs(t0); "
        "const auto t2 = LessEqual(t1, at.attribute(0)); "
        "const auto t3 = Multiply(t0, t0); "
        "const auto t4 = Multiply(t3, at.constant(0.5)); "
        "const auto t5 = Multiply(at.attribute(0), at.constant(0.5)); "
        "const auto t6 = Subtract(t1, t5); "
        "const auto t7 = Multiply(at.attribute(0), t6); "
        "return Where(t2, t4, t7); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "delta", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "huber_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "With r = |input - label|, r * r / 2 up to `delta`, and delta * (r - "
        "delta / 2) beyond it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::huber_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::huber_loss

namespace phi {

phi::Tensor huber_loss(const phi::Tensor& input, const phi::Tensor& label, double delta) {
  phi::Tensor out;
  phi::detail::Call(op_defs::huber_loss::kDef, {&input, &label, &delta}, {&out});
  return out;
}

phi::Tensor& huber_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label, double delta) {
  phi::detail::Call(
      op_defs::huber_loss::kDef, {&input, &label, &delta}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// huber_loss_Grad0(Tensor input, Tensor label, Tensor out_grad, float delta = 1.0) ->
// Tensor(input_grad)

namespace phi::op_defs::huber_loss_Grad0 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Negate(at.attribute(0)); "
        "const auto t2 = Maximum(t0, t1); "
        "const auto t3 = Minimum(t2, at.attribute(0)); "
        "return Multiply(at.input(2), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "delta", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "huber_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::huber_loss_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor huber_loss_Grad0(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad, double delta) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::huber_loss_Grad0::kDef, {&input, &label, &out_grad, &delta}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// huber_loss_Grad1(Tensor input, Tensor label, Tensor out_grad, float delta = 1.0) ->
// Tensor(label_grad)

namespace phi::op_defs::huber_loss_Grad1 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(1), at.input(0)); "
        "const auto t1 = Negate(at.attribute(0)); "
        "const auto t2 = Maximum(t0, t1); "
        "const auto t3 = Minimum(t2, at.attribute(0)); "
        "return Multiply(at.input(2), t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "delta", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "huber_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::huber_loss_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor huber_loss_Grad1(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad, double delta) {
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::huber_loss_Grad1::kDef, {&input, &label, &out_grad, &delta}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// huber_loss_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad, float delta = 1.0) ->
// Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::huber_loss_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& delta = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::huber_loss_Grad0(input, label, out_grad, delta);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::huber_loss_Grad1(input, label, out_grad, delta);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "delta", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "huber_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::huber_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::huber_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> huber_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, double delta) {
  phi::Tensor input_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::huber_loss_grad::kDef, {&input, &label, &out, &out_grad, &delta},
      {&input_grad, &label_grad});
  return {input_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hinge_loss(Tensor logits, Tensor labels) -> Tensor(loss)
// formula: relu(1 - logits * (2 * labels - 1))

namespace phi::op_defs::hinge_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::hinge_loss {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Multiply(at.constant(2), at.input(1)); "
        "const auto t1 = Subtract(t0, at.constant(1)); "
        "const auto t2 = Multiply(at.input(0), t1); "
        "const auto t3 = Subtract(at.constant(1), t2); "
        "return Maximum(t3, at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "logits", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "labels", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "loss"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hinge_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "max(0, 1 - logits * (2 * labels - 1)), for labels of 0 and 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::hinge_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hinge_loss

namespace phi {

phi::Tensor hinge_loss(const phi::Tensor& logits, const phi::Tensor& labels) {
  phi::Tensor loss;
  phi::detail::Call(op_defs::hinge_loss::kDef, {&logits, &labels}, {&loss});
  return loss;
}

phi::Tensor& hinge_loss_out(
    phi::Tensor& loss, const phi::Tensor& logits, const phi::Tensor& labels) {
  phi::detail::Call(
      op_defs::hinge_loss::kDef, {&logits, &labels}, {phi::detail::Output::Into(loss, "loss")});
  return loss;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hinge_loss_Grad0(Tensor labels, Tensor loss, Tensor loss_grad) -> Tensor(logits_grad)

namespace phi::op_defs::hinge_loss_Grad0 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(1), at.constant(0)); "
        "const auto t1 = Multiply(at.constant(2), at.input(0)); "
        "const auto t2 = Subtract(t1, at.constant(1)); "
        "const auto t3 = Multiply(at.input(2), t2); "
        "const auto t4 = Negate(t3); "
        "return Where(t0, t4, at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "labels", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "loss", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "loss_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "logits_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hinge_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::hinge_loss_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor hinge_loss_Grad0(
    const phi::Tensor& labels, const phi::Tensor& loss, const phi::Tensor& loss_grad) {
  phi::Tensor logits_grad;
  phi::detail::Call(op_defs::hinge_loss_Grad0::kDef, {&labels, &loss, &loss_grad}, {&logits_grad});
  return logits_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hinge_loss_Grad1(Tensor logits, Tensor loss, Tensor loss_grad) -> Tensor(labels_grad)

namespace phi::op_defs::hinge_loss_Grad1 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Greater(at.input(1), at.constant(0)); "
        "const auto t1 = Multiply(at.input(2), at.constant(2)); "
        "const auto t2 = Multiply(t1, at.input(0)); "
        "const auto t3 = Negate(t2); "
        "return Where(t0, t3, at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "logits", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "loss", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "loss_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "labels_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hinge_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::hinge_loss_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor hinge_loss_Grad1(
    const phi::Tensor& logits, const phi::Tensor& loss, const phi::Tensor& loss_grad) {
  phi::Tensor labels_grad;
  phi::detail::Call(op_defs::hinge_loss_Grad1::kDef, {&logits, &loss, &loss_grad}, {&labels_grad});
  return labels_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// hinge_loss_grad(Tensor logits, Tensor labels, Tensor loss, Tensor loss_grad) ->
// Tensor(logits_grad), Tensor(labels_grad)

namespace phi::op_defs::hinge_loss_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& logits = frame.get<phi::Tensor>(0);
  const auto& labels = frame.get<phi::Tensor>(1);
  const auto& loss = frame.get<phi::Tensor>(2);
  const auto& loss_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::hinge_loss_Grad0(labels, loss, loss_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::hinge_loss_Grad1(logits, loss, loss_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1110},
    {.parameter = 1, .reads = 0b1101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "logits", .type = phi::ArgumentType::kTensor},
    {.name = "labels", .type = phi::ArgumentType::kTensor},
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "loss_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "logits_grad"},
    {.name = "labels_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hinge_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::hinge_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hinge_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> hinge_loss_grad(
    const phi::Tensor& logits, const phi::Tensor& labels, const phi::Tensor& loss,
    const phi::Tensor& loss_grad) {
  phi::Tensor logits_grad;
  phi::Tensor labels_grad;
  phi::detail::Call(
      op_defs::hinge_loss_grad::kDef, {&logits, &labels, &loss, &loss_grad},
      {&logits_grad, &labels_grad});
  return {logits_grad, labels_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_loss(Tensor input, Tensor label, float epsilon = 0.0001) -> Tensor(out)
// formula: (label - 1) * log(1 - input + epsilon) - label * log(input + epsilon)

namespace phi::op_defs::log_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::log_loss {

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
    .cost = 9,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(1), at.constant(1)); "
        "const auto t1 = Subtract(at.constant(1), at.input(0)); "
        "const auto t2 = Add(t1, at.attribute(0)); "
        "const auto t3 = Log(t2); "
        "const auto t4 = Multiply(t0, t3); "
        "const auto t5 = Add(at.input(0), at.attribute(0)); "
        "const auto t6 = Log(t5); "
        "const auto t7 = Multiply(at.input(1), t6); "
        "return Subtract(t4, t7); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(0.0001); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "-label * log(input + epsilon) - (1 - label) * log(1 - input + "
        "epsilon).",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::log_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_loss

namespace phi {

phi::Tensor log_loss(const phi::Tensor& input, const phi::Tensor& label, double epsilon) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log_loss::kDef, {&input, &label, &epsilon}, {&out});
  return out;
}

phi::Tensor& log_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label, double epsilon) {
  phi::detail::Call(
      op_defs::log_loss::kDef, {&input, &label, &epsilon}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_loss_Grad0(Tensor input, Tensor label, Tensor out_grad, float epsilon = 0.0001) ->
// Tensor(input_grad)

namespace phi::op_defs::log_loss_Grad0 {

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
    .cost = 3,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Negate(at.input(2)); "
        "const auto t1 = Subtract(at.constant(1), at.input(0)); "
        "const auto t2 = Add(t1, at.attribute(0)); "
        "const auto t3 = Divide(t0, t2, at.by_zero()); "
        "const auto t4 = Subtract(at.input(1), at.constant(1)); "
        "const auto t5 = Multiply(t3, t4); "
        "const auto t6 = Add(at.input(0), at.attribute(0)); "
        "const auto t7 = Divide(at.input(2), t6, at.by_zero()); "
        "const auto t8 = Multiply(t7, at.input(1)); "
        "const auto t9 = Negate(t8); "
        "return Add(t5, t9); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log_loss_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor log_loss_Grad0(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad,
    double epsilon) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::log_loss_Grad0::kDef, {&input, &label, &out_grad, &epsilon}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_loss_Grad1(Tensor input, Tensor out_grad, float epsilon = 0.0001) -> Tensor(label_grad)

namespace phi::op_defs::log_loss_Grad1 {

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
    .cost = 9,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.constant(1), at.input(0)); "
        "const auto t1 = Add(t0, at.attribute(0)); "
        "const auto t2 = Log(t1); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "const auto t4 = Add(at.input(0), at.attribute(0)); "
        "const auto t5 = Log(t4); "
        "const auto t6 = Multiply(at.input(1), t5); "
        "const auto t7 = Negate(t6); "
        "return Add(t3, t7); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::log_loss_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor log_loss_Grad1(const phi::Tensor& input, const phi::Tensor& out_grad, double epsilon) {
  phi::Tensor label_grad;
  phi::detail::Call(op_defs::log_loss_Grad1::kDef, {&input, &out_grad, &epsilon}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// log_loss_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad, float epsilon = 0.0001)
// -> Tensor(input_grad), Tensor(label_grad)

namespace phi::op_defs::log_loss_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& epsilon = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::log_loss_Grad0(input, label, out_grad, epsilon);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::log_loss_Grad1(input, out_grad, epsilon);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "log_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::log_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::log_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> log_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, double epsilon) {
  phi::Tensor input_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::log_loss_grad::kDef, {&input, &label, &out, &out_grad, &epsilon},
      {&input_grad, &label_grad});
  return {input_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bce_loss(Tensor input, Tensor label) -> Tensor(out)
// formula: (label - 1) * maximum(log1p(-input), -100) - label * maximum(log(input), -100)

namespace phi::op_defs::bce_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bce_loss {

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
    .cost = 10,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(1), at.constant(1)); "
        "const auto t1 = Negate(at.input(0)); "
        "const auto t2 = Log1p(t1); "
        "const auto t3 = Maximum(t2, at.constant(-100)); "
        "const auto t4 = Multiply(t0, t3); "
        "const auto t5 = Log(at.input(0)); "
        "const auto t6 = Maximum(t5, at.constant(-100)); "
        "const auto t7 = Multiply(at.input(1), t6); "
        "return Subtract(t4, t7); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bce_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "-label * log(input) - (1 - label) * log(1 - input), where a logarithm "
        "counts as at least -100.\012An input outside [0, 1] gives NaN.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bce_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bce_loss

namespace phi {

phi::Tensor bce_loss(const phi::Tensor& input, const phi::Tensor& label) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bce_loss::kDef, {&input, &label}, {&out});
  return out;
}

phi::Tensor& bce_loss_out(phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label) {
  phi::detail::Call(
      op_defs::bce_loss::kDef, {&input, &label}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bce_loss_(phi::Tensor& input, const phi::Tensor& label) {
  phi::detail::Call(
      op_defs::bce_loss::kDef, {&input, &label}, {phi::detail::Output::Into(input, "input")});
  return input;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bce_loss_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)

namespace phi::op_defs::bce_loss_Grad0 {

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
    .cost = 2,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Multiply(at.input(2), t0); "
        "const auto t2 = Subtract(at.constant(1), at.input(0)); "
        "const auto t3 = Multiply(t2, at.input(0)); "
        "const auto t4 = Maximum(t3, at.constant(1e-12)); "
        "return Divide(t1, t4, at.by_zero()); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bce_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::bce_loss_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor bce_loss_Grad0(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out_grad) {
  phi::Tensor input_grad;
  phi::detail::Call(op_defs::bce_loss_Grad0::kDef, {&input, &label, &out_grad}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bce_loss_Grad1(Tensor input, Tensor out_grad) -> Tensor(label_grad)

namespace phi::op_defs::bce_loss_Grad1 {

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
    .cost = 10,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Negate(at.input(0)); "
        "const auto t1 = Log1p(t0); "
        "const auto t2 = Maximum(t1, at.constant(-100)); "
        "const auto t3 = Multiply(at.input(1), t2); "
        "const auto t4 = Log(at.input(0)); "
        "const auto t5 = Maximum(t4, at.constant(-100)); "
        "const auto t6 = Multiply(at.input(1), t5); "
        "const auto t7 = Negate(t6); "
        "return Add(t3, t7); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bce_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::bce_loss_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor bce_loss_Grad1(const phi::Tensor& input, const phi::Tensor& out_grad) {
  phi::Tensor label_grad;
  phi::detail::Call(op_defs::bce_loss_Grad1::kDef, {&input, &out_grad}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bce_loss_grad(Tensor input, Tensor label, Tensor out, Tensor out_grad) -> Tensor(input_grad),
// Tensor(label_grad)

namespace phi::op_defs::bce_loss_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::bce_loss_Grad0(input, label, out_grad);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::bce_loss_Grad1(input, out_grad);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bce_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bce_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bce_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> bce_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor input_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::bce_loss_grad::kDef, {&input, &label, &out, &out_grad}, {&input_grad, &label_grad});
  return {input_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logistic_loss(Tensor x, Tensor label, Tensor weight, int ignore_index) -> Tensor(out)
// formula: 0 if label == ignore_index else ((1 - label) * x if x > 0 else (1 - weight - label) *
// x) + weight * log1p(exp(-abs(x)))

namespace phi::op_defs::logistic_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logistic_loss {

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
    .cost = 9,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.attribute(0)); "
        "const auto t1 = Greater(at.input(0), at.constant(0)); "
        "const auto t2 = Subtract(at.constant(1), at.input(1)); "
        "const auto t3 = Multiply(t2, at.input(0)); "
        "const auto t4 = Subtract(at.constant(1), at.input(2)); "
        "const auto t5 = Subtract(t4, at.input(1)); "
        "const auto t6 = Multiply(t5, at.input(0)); "
        "const auto t7 = Where(t1, t3, t6); "
        "const auto t8 = Abs(at.input(0)); "
        "const auto t9 = Negate(t8); "
        "const auto t10 = Exp(t9); "
        "const auto t11 = Log1p(t10); "
        "const auto t12 = Multiply(at.input(2), t11); "
        "const auto t13 = Add(t7, t12); "
        "return Where(t0, at.constant(0), t13); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logistic_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::logistic_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logistic_loss

namespace phi {

[[maybe_unused]] static phi::Tensor logistic_loss(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& weight, int ignore_index) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logistic_loss::kDef, {&x, &label, &weight, &ignore_index}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logistic_loss_Grad0(Tensor x, Tensor label, Tensor weight, Tensor out_grad, int ignore_index)
// -> Tensor(x_grad)

namespace phi::op_defs::logistic_loss_Grad0 {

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
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.attribute(0)); "
        "const auto t1 = Subtract(at.constant(1), at.input(1)); "
        "const auto t2 = Negate(at.input(0)); "
        "const auto t3 = Sigmoid(t2); "
        "const auto t4 = Multiply(at.input(2), t3); "
        "const auto t5 = Subtract(t1, t4); "
        "const auto t6 = Multiply(at.input(3), t5); "
        "return Where(t0, at.constant(0), t6); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logistic_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::logistic_loss_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor logistic_loss_Grad0(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int ignore_index) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::logistic_loss_Grad0::kDef, {&x, &label, &weight, &out_grad, &ignore_index},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logistic_loss_Grad1(Tensor x, Tensor label, Tensor out_grad, int ignore_index) ->
// Tensor(label_grad)

namespace phi::op_defs::logistic_loss_Grad1 {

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
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.attribute(0)); "
        "const auto t1 = Greater(at.input(0), at.constant(0)); "
        "const auto t2 = Negate(at.input(2)); "
        "const auto t3 = Multiply(t2, at.input(0)); "
        "const auto t4 = Where(t1, t3, t3); "
        "return Where(t0, at.constant(0), t4); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logistic_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::logistic_loss_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor logistic_loss_Grad1(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& out_grad, int ignore_index) {
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::logistic_loss_Grad1::kDef, {&x, &label, &out_grad, &ignore_index}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logistic_loss_Grad2(Tensor x, Tensor label, Tensor out_grad, int ignore_index) ->
// Tensor(weight_grad)

namespace phi::op_defs::logistic_loss_Grad2 {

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
    .cost = 9,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Equal(at.input(1), at.attribute(0)); "
        "const auto t1 = Greater(at.input(0), at.constant(0)); "
        "const auto t2 = Negate(at.input(2)); "
        "const auto t3 = Multiply(t2, at.input(0)); "
        "const auto t4 = Where(t1, at.constant(0), t3); "
        "const auto t5 = Abs(at.input(0)); "
        "const auto t6 = Negate(t5); "
        "const auto t7 = Exp(t6); "
        "const auto t8 = Log1p(t7); "
        "const auto t9 = Multiply(at.input(2), t8); "
        "const auto t10 = Add(t4, t9); "
        "return Where(t0, at.constant(0), t10); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logistic_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::logistic_loss_Grad2

namespace phi {

[[maybe_unused]] static phi::Tensor logistic_loss_Grad2(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& out_grad, int ignore_index) {
  phi::Tensor weight_grad;
  phi::detail::Call(
      op_defs::logistic_loss_Grad2::kDef, {&x, &label, &out_grad, &ignore_index}, {&weight_grad});
  return weight_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logistic_loss_grad(Tensor x, Tensor label, Tensor weight, Tensor out, Tensor out_grad, int
// ignore_index) -> Tensor(x_grad), Tensor(label_grad), Tensor(weight_grad)

namespace phi::op_defs::logistic_loss_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& weight = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& ignore_index = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::logistic_loss_Grad0(x, label, weight, out_grad, ignore_index);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::logistic_loss_Grad1(x, label, out_grad, ignore_index);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(2)) {
    *Wanted = phi::logistic_loss_Grad2(x, label, out_grad, ignore_index);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b10111},
    {.parameter = 1, .reads = 0b10011},
    {.parameter = 2, .reads = 0b10011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "label_grad"},
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logistic_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::logistic_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logistic_loss_grad

// -------------------------------------------------------------------------------------------------
// per_counted_label(Tensor loss, Tensor label, bool normalize, int ignore_index) -> Tensor(out)
// invoke: loss / maximum(sum(expand_as(label != ignore_index, loss)), 1) if normalize else loss

namespace phi::op_defs::per_counted_label_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::per_counted_label {

static void Body(const phi::detail::Frame& frame) {
  const auto& loss = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& normalize = frame.get<bool>(2);
  const auto& ignore_index = frame.get<int>(3);
  *frame.output<phi::Tensor>(0) =
      (normalize ? [&]() -> phi::Tensor { const auto T0 = phi::sum(phi::expand_as(phi::not_equal(label, phi::detail::ComparandFor(label, static_cast<phi::Scalar>(ignore_index))), static_cast<std::optional<phi::Tensor>>(loss), std::vector<int>{}), std::vector<int64_t>{}, phi::DataType::UNDEFINED, false); return phi::divide(loss, phi::maximum(T0, phi::detail::NumberFor(T0, phi::Scalar{1}))); }() : loss);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "normalize", .type = phi::ArgumentType::kBool},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "per_counted_label",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::per_counted_label_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::per_counted_label

namespace phi {

[[maybe_unused]] static phi::Tensor per_counted_label(
    const phi::Tensor& loss, const phi::Tensor& label, bool normalize, int ignore_index) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::per_counted_label::kDef, {&loss, &label, &normalize, &ignore_index}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// per_counted_label_grad(Tensor loss, Tensor label, Tensor out, Tensor out_grad, bool normalize,
// int ignore_index) -> Tensor(loss_grad)

namespace phi::op_defs::per_counted_label_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "loss", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "normalize", .type = phi::ArgumentType::kBool},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "loss_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "per_counted_label_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::per_counted_label::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::per_counted_label_grad

// -------------------------------------------------------------------------------------------------
// sigmoid_cross_entropy_with_logits(Tensor x, Tensor label, Tensor? pos_weight, bool normalize =
// false, int ignore_index = -100) -> Tensor(out)
// invoke: per_counted_label(logistic_loss(x, label, pos_weight, ignore_index) if pos_weight else
// logistic_loss(x, label, 1, ignore_index), label, normalize, ignore_index)

namespace phi::op_defs::sigmoid_cross_entropy_with_logits_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sigmoid_cross_entropy_with_logits {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& pos_weight = frame.get<std::optional<phi::Tensor>>(2);
  const auto& normalize = frame.get<bool>(3);
  const auto& ignore_index = frame.get<int>(4);
  *frame.output<phi::Tensor>(0) =
      phi::per_counted_label((pos_weight.has_value() ? phi::logistic_loss(x, label, phi::detail::Given(pos_weight, "pos_weight"), ignore_index) : phi::logistic_loss(x, label, phi::detail::NumberFor(label, phi::Scalar{1}), ignore_index)), label, normalize, ignore_index);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "pos_weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "normalize", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "ignore_index", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-100); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sigmoid_cross_entropy_with_logits",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "(1 - label) * x + pos_weight * log(1 + exp(-x)), which without a "
        "`pos_weight` is the `bce_loss`\012of sigmoid(x). Nothing overflows. Where "
        "`label` is `ignore_index`, the loss and its gradient are\0120. With "
        "`normalize`, it is divided by the number of the other elements.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::sigmoid_cross_entropy_with_logits_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sigmoid_cross_entropy_with_logits

namespace phi {

phi::Tensor sigmoid_cross_entropy_with_logits(
    const phi::Tensor& x, const phi::Tensor& label, const std::optional<phi::Tensor>& pos_weight,
    bool normalize, int ignore_index) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::sigmoid_cross_entropy_with_logits::kDef,
      {&x, &label, &pos_weight, &normalize, &ignore_index}, {&out});
  return out;
}

phi::Tensor& sigmoid_cross_entropy_with_logits_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& label,
    const std::optional<phi::Tensor>& pos_weight, bool normalize, int ignore_index) {
  phi::detail::Call(
      op_defs::sigmoid_cross_entropy_with_logits::kDef,
      {&x, &label, &pos_weight, &normalize, &ignore_index},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& sigmoid_cross_entropy_with_logits_(
    phi::Tensor& x, const phi::Tensor& label, const std::optional<phi::Tensor>& pos_weight,
    bool normalize, int ignore_index) {
  phi::detail::Call(
      op_defs::sigmoid_cross_entropy_with_logits::kDef,
      {&x, &label, &pos_weight, &normalize, &ignore_index}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sigmoid_cross_entropy_with_logits_grad(Tensor x, Tensor label, Tensor? pos_weight, Tensor out,
// Tensor out_grad, bool normalize = false, int ignore_index = -100) -> Tensor(x_grad),
// Tensor(label_grad), Tensor(pos_weight_grad)

namespace phi::op_defs::sigmoid_cross_entropy_with_logits_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
    {.parameter = 1, .reads = 0b11111},
    {.parameter = 2, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "pos_weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "normalize", .type = phi::ArgumentType::kBool},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "label_grad"},
    {.name = "pos_weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sigmoid_cross_entropy_with_logits_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sigmoid_cross_entropy_with_logits::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sigmoid_cross_entropy_with_logits_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> sigmoid_cross_entropy_with_logits_grad(
    const phi::Tensor& x, const phi::Tensor& label, const std::optional<phi::Tensor>& pos_weight,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool normalize, int ignore_index) {
  phi::Tensor x_grad;
  phi::Tensor label_grad;
  phi::Tensor pos_weight_grad;
  phi::detail::Call(
      op_defs::sigmoid_cross_entropy_with_logits_grad::kDef,
      {&x, &label, &pos_weight, &out, &out_grad, &normalize, &ignore_index},
      {&x_grad, &label_grad, &pos_weight_grad});
  return {x_grad, label_grad, pos_weight_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divergence(Tensor x, Tensor label, bool log_target) -> Tensor(out)
// formula: exp(label) * (label - x) if log_target else 0 if label <= 0 else label * (log(label) -
// x)

namespace phi::op_defs::divergence_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::divergence {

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
    .cost = 8,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "if (at.flag(0)) { "
        "  const auto t0 = Exp(at.input(1)); "
        "  const auto t1 = Subtract(at.input(1), at.input(0)); "
        "  return Multiply(t0, t1); "
        "} "
        "const auto t2 = LessEqual(at.input(1), at.constant(0)); "
        "const auto t3 = Log(at.input(1)); "
        "const auto t4 = Subtract(t3, at.input(0)); "
        "const auto t5 = Multiply(at.input(1), t4); "
        "return Where(t2, at.constant(0), t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "log_target", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divergence",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::divergence_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::divergence

namespace phi {

[[maybe_unused]] static phi::Tensor divergence(const phi::Tensor& x, const phi::Tensor& label, bool log_target) {
  phi::Tensor out;
  phi::detail::Call(op_defs::divergence::kDef, {&x, &label, &log_target}, {&out});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divergence_Grad0(Tensor label, Tensor out_grad, bool log_target) -> Tensor(x_grad)

namespace phi::op_defs::divergence_Grad0 {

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
    .cost = 4,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Negate(at.input(1)); "
        "const auto t1 = Exp(at.input(0)); "
        "const auto t2 = Maximum(at.input(0), at.constant(0)); "
        "const auto t3 = at.flag(0) \077 t1 : t2; "
        "return Multiply(t0, t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "log_target", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divergence_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::divergence_Grad0

namespace phi {

[[maybe_unused]] static phi::Tensor divergence_Grad0(
    const phi::Tensor& label, const phi::Tensor& out_grad, bool log_target) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::divergence_Grad0::kDef, {&label, &out_grad, &log_target}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divergence_Grad1(Tensor x, Tensor label, Tensor out_grad, bool log_target) ->
// Tensor(label_grad)

namespace phi::op_defs::divergence_Grad1 {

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
    .cost = 8,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Exp(at.input(1)); "
        "const auto t1 = Subtract(at.input(1), at.input(0)); "
        "const auto t2 = Add(t1, at.constant(1)); "
        "const auto t3 = Multiply(t0, t2); "
        "const auto t4 = LessEqual(at.input(1), at.constant(0)); "
        "const auto t5 = Log(at.input(1)); "
        "const auto t6 = Subtract(t5, at.input(0)); "
        "const auto t7 = Add(t6, at.constant(1)); "
        "const auto t8 = Where(t4, at.constant(0), t7); "
        "const auto t9 = at.flag(0) \077 t3 : t8; "
        "return Multiply(at.input(2), t9); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "log_target", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divergence_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
};

}  // namespace phi::op_defs::divergence_Grad1

namespace phi {

[[maybe_unused]] static phi::Tensor divergence_Grad1(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& out_grad, bool log_target) {
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::divergence_Grad1::kDef, {&x, &label, &out_grad, &log_target}, {&label_grad});
  return label_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// divergence_grad(Tensor x, Tensor label, Tensor out, Tensor out_grad, bool log_target) ->
// Tensor(x_grad), Tensor(label_grad)

namespace phi::op_defs::divergence_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& log_target = frame.get<bool>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::divergence_Grad0(label, out_grad, log_target);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::divergence_Grad1(x, label, out_grad, log_target);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "log_target", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "divergence_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::divergence::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::divergence_grad

// -------------------------------------------------------------------------------------------------
// kldiv_loss(Tensor x, Tensor label, str reduction = "mean", bool log_target = false) ->
// Tensor(out)
// invoke: sum(mean(divergence(x, label, log_target), [0])) if reduction == "batchmean" else
// reduced_loss(divergence(x, label, log_target), reduction) if reduction == "none" or reduction
// == "sum" or reduction == "mean" else fail("reduction is '", reduction, "' and must be none,
// sum, mean or batchmean")

namespace phi::op_defs::kldiv_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::kldiv_loss {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& reduction = frame.get<std::string>(2);
  const auto& log_target = frame.get<bool>(3);
  *frame.output<phi::Tensor>(0) =
      ((reduction == std::string{"batchmean"}) ? phi::sum(phi::mean(phi::divergence(x, label, log_target), std::vector<int64_t>{0}, false), std::vector<int64_t>{}, phi::DataType::UNDEFINED, false) : ((((reduction == std::string{"none"}) || (reduction == std::string{"sum"})) || (reduction == std::string{"mean"})) ? phi::reduced_loss(phi::divergence(x, label, log_target), reduction) : [&]() -> phi::Tensor { phi::Fail(std::string{"reduction is '"}, reduction, std::string{"' and must be none, sum, mean or batchmean"}); }()));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "reduction", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("mean"); }},
    {
        .name = "log_target", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kldiv_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "label * (log(label) - x), and 0 where `label` is not positive. With "
        "`log_target`, `label` is a\012logarithm, as x is. `reduction` is as for "
        "`mse_loss`, or batchmean: the sum over the size of\012axis 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::kldiv_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kldiv_loss

namespace phi {

phi::Tensor kldiv_loss(
    const phi::Tensor& x, const phi::Tensor& label, const std::string& reduction, bool log_target) {
  phi::Tensor out;
  phi::detail::Call(op_defs::kldiv_loss::kDef, {&x, &label, &reduction, &log_target}, {&out});
  return out;
}

phi::Tensor& kldiv_loss_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& label, const std::string& reduction,
    bool log_target) {
  phi::detail::Call(
      op_defs::kldiv_loss::kDef, {&x, &label, &reduction, &log_target},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// kldiv_loss_grad(Tensor x, Tensor label, Tensor out, Tensor out_grad, str reduction = "mean",
// bool log_target = false) -> Tensor(x_grad), Tensor(label_grad)

namespace phi::op_defs::kldiv_loss_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kString},
    {.name = "log_target", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "label_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kldiv_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::kldiv_loss::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kldiv_loss_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> kldiv_loss_grad(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction, bool log_target) {
  phi::Tensor x_grad;
  phi::Tensor label_grad;
  phi::detail::Call(
      op_defs::kldiv_loss_grad::kDef, {&x, &label, &out, &out_grad, &reduction, &log_target},
      {&x_grad, &label_grad});
  return {x_grad, label_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nll_loss(Tensor input, Tensor label, Tensor? weight, int64_t ignore_index = -100, str reduction
// = "mean") -> Tensor(out), Tensor(total_weight)
// kernel: nll_loss

namespace phi {
void NllLossInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*label*/,
    const phi::MetaTensor& /*weight*/, const std::string& /*reduction*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*total_weight*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void NllLossKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor& /*label*/,
    const phi::DenseTensor* /*weight*/, int64_t /*ignore_index*/, const std::string& /*reduction*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*total_weight*/);
}

namespace phi::op_defs::nll_loss_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::nll_loss {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::NllLossInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::NllLossKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2), frame.get<int64_t>(3),
      frame.get<std::string>(4), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "weight", .type = phi::ArgumentType::kOptionalTensor, .follows_dtype = true,
        .is_optional = true},
    {
        .name = "ignore_index", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-100); }},
    {
        .name = "reduction", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("mean"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "total_weight"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nll_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Minus the element of `input` at the class `label` along axis 1, times "
        "that class's `weight`.\012Where `label` is `ignore_index`, both count as "
        "0. `total_weight` is the sum of the weights.\012`reduction` is none, sum, "
        "or mean, which divides the sum by `total_weight` unless that is 0.\012"
        "`weight` has no gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::nll_loss_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nll_loss

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> nll_loss(
    const phi::Tensor& input, const phi::Tensor& label, const std::optional<phi::Tensor>& weight,
    int64_t ignore_index, const std::string& reduction) {
  phi::Tensor out;
  phi::Tensor total_weight;
  phi::detail::Call(
      op_defs::nll_loss::kDef, {&input, &label, &weight, &ignore_index, &reduction},
      {&out, &total_weight});
  return {out, total_weight};
}

std::tuple<phi::Tensor&, phi::Tensor&> nll_loss_out(
    phi::Tensor& out, phi::Tensor& total_weight, const phi::Tensor& input, const phi::Tensor& label,
    const std::optional<phi::Tensor>& weight, int64_t ignore_index, const std::string& reduction) {
  phi::detail::Call(
      op_defs::nll_loss::kDef, {&input, &label, &weight, &ignore_index, &reduction},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(total_weight, "total_weight")});
  return {out, total_weight};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nll_loss_Grad(Tensor input, Tensor label, Tensor? weight, Tensor out, Tensor total_weight,
// Tensor out_grad, Tensor total_weight_grad, int64_t ignore_index = -100, str reduction = "mean")
// -> Tensor(input_grad)

namespace phi::op_defs::nll_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::nll_loss_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& label = frame.get<phi::Tensor>(1);
  const auto& weight = frame.get<std::optional<phi::Tensor>>(2);
  const auto& total_weight = frame.get<phi::Tensor>(4);
  const auto& out_grad = frame.get<phi::Tensor>(5);
  const auto& ignore_index = frame.get<int64_t>(7);
  const auto& reduction = frame.get<std::string>(8);
  const phi::Tensor& A0 = input;
  const phi::Tensor& A1 = label;
  const std::optional<phi::Tensor>& A2 = weight;
  const phi::Tensor& A3 = total_weight;
  const phi::Tensor& A4 = out_grad;
  const int64_t& A5 = ignore_index;
  const std::string& A6 = reduction;
  phi::detail::Call(
      phi::op_defs::nll_loss_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b0110110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "total_weight", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "total_weight_grad", .type = phi::ArgumentType::kTensor},
    {.name = "ignore_index", .type = phi::ArgumentType::kInt64},
    {.name = "reduction", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nll_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::nll_loss::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nll_loss_Grad

// -------------------------------------------------------------------------------------------------
// nll_loss_grad(Tensor input, Tensor label, Tensor? weight, Tensor total_weight, Tensor out_grad,
// int64_t ignore_index = -100, str reduction = "mean") -> Tensor(input_grad)
// kernel: nll_loss_grad

namespace phi {
void NllLossGradInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*label*/,
    const phi::MetaTensor& /*weight*/, const phi::MetaTensor& /*total_weight*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*reduction*/,
    phi::MetaTensor* /*input_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void NllLossGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*label*/, const phi::DenseTensor* /*weight*/,
    const phi::DenseTensor& /*total_weight*/, const phi::DenseTensor& /*out_grad*/,
    int64_t /*ignore_index*/, const std::string& /*reduction*/, phi::DenseTensor* /*input_grad*/);
}

namespace phi::op_defs::nll_loss_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::NllLossGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<std::string>(6),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::NllLossGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get_if<phi::DenseTensor>(2), frame.get<phi::DenseTensor>(3),
      frame.get<phi::DenseTensor>(4), frame.get<int64_t>(5), frame.get<std::string>(6),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {
        .name = "weight", .type = phi::ArgumentType::kOptionalTensor, .follows_dtype = true,
        .is_optional = true},
    {.name = "total_weight", .type = phi::ArgumentType::kTensor, .follows_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "ignore_index", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-100); }},
    {
        .name = "reduction", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("mean"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nll_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nll_loss_grad

namespace phi {

phi::Tensor nll_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const std::optional<phi::Tensor>& weight,
    const phi::Tensor& total_weight, const phi::Tensor& out_grad, int64_t ignore_index,
    const std::string& reduction) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::nll_loss_grad::kDef,
      {&input, &label, &weight, &total_weight, &out_grad, &ignore_index, &reduction},
      {&input_grad});
  return input_grad;
}

phi::Tensor& nll_loss_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& label,
    const std::optional<phi::Tensor>& weight, const phi::Tensor& total_weight,
    const phi::Tensor& out_grad, int64_t ignore_index, const std::string& reduction) {
  phi::detail::Call(
      op_defs::nll_loss_grad::kDef,
      {&input, &label, &weight, &total_weight, &out_grad, &ignore_index, &reduction},
      {phi::detail::Output::Into(input_grad, "input_grad")});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// label_smooth(Tensor label, Tensor? prior_dist, float epsilon = 0.0) -> Tensor(out)
// kernel: label_smooth

namespace phi {
void LabelSmoothInferMeta(
    const phi::MetaTensor& /*label*/, const phi::MetaTensor& /*prior_dist*/, double /*epsilon*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LabelSmoothKernel(
    const DeviceContext&, const phi::DenseTensor& /*label*/, const phi::DenseTensor* /*prior_dist*/,
    double /*epsilon*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::label_smooth_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::label_smooth {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LabelSmoothInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<double>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LabelSmoothKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<double>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "label", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "prior_dist", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "label_smooth",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "(1 - epsilon) * label + epsilon * prior_dist, where the last axis "
        "holds the classes. Without a\012`prior_dist`, they are equally likely.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::label_smooth_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::label_smooth

namespace phi {

phi::Tensor label_smooth(
    const phi::Tensor& label, const std::optional<phi::Tensor>& prior_dist, double epsilon) {
  phi::Tensor out;
  phi::detail::Call(op_defs::label_smooth::kDef, {&label, &prior_dist, &epsilon}, {&out});
  return out;
}

phi::Tensor& label_smooth_out(
    phi::Tensor& out, const phi::Tensor& label, const std::optional<phi::Tensor>& prior_dist,
    double epsilon) {
  phi::detail::Call(
      op_defs::label_smooth::kDef, {&label, &prior_dist, &epsilon},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// label_smooth_grad(Tensor label, Tensor? prior_dist, Tensor out, Tensor out_grad, float epsilon
// = 0.0) -> Tensor(label_grad), Tensor(prior_dist_grad)

namespace phi::op_defs::label_smooth_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& epsilon = frame.get<double>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::multiply(out_grad, phi::detail::NumberFor(out_grad, static_cast<phi::Scalar>((1.0 - epsilon))));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        phi::multiply(out_grad, phi::detail::NumberFor(out_grad, static_cast<phi::Scalar>(epsilon)));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "label", .type = phi::ArgumentType::kTensor},
    {.name = "prior_dist", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "label_grad"},
    {.name = "prior_dist_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "label_smooth_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::label_smooth::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::label_smooth_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> label_smooth_grad(
    const phi::Tensor& label, const std::optional<phi::Tensor>& prior_dist, const phi::Tensor& out,
    const phi::Tensor& out_grad, double epsilon) {
  phi::Tensor label_grad;
  phi::Tensor prior_dist_grad;
  phi::detail::Call(
      op_defs::label_smooth_grad::kDef, {&label, &prior_dist, &out, &out_grad, &epsilon},
      {&label_grad, &prior_dist_grad});
  return {label_grad, prior_dist_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// identity_loss(Tensor x, int reduction = 1) -> Tensor(out)
// invoke: mean(x) if reduction == 1 else sum(x) if reduction == 0 else assign(x) if reduction ==
// 2 else fail("reduction is ", reduction, " and must be 0, 1 or 2")

namespace phi::op_defs::identity_loss_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::identity_loss {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& reduction = frame.get<int>(1);
  *frame.output<phi::Tensor>(0) =
      ((static_cast<int64_t>(reduction) == int64_t{1}) ? phi::mean(x, std::vector<int64_t>{}, false) : ((static_cast<int64_t>(reduction) == int64_t{0}) ? phi::sum(x, std::vector<int64_t>{}, phi::DataType::UNDEFINED, false) : ((static_cast<int64_t>(reduction) == int64_t{2}) ? phi::assign(x) : [&]() -> phi::Tensor { phi::Fail(std::string{"reduction is "}, reduction, std::string{" and must be 0, 1 or 2"}); }())));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {
        .name = "reduction", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "identity_loss",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The sum of x if `reduction` is 0, its mean if that is 1, and a copy of "
        "it if that is 2.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::identity_loss_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::identity_loss

namespace phi {

phi::Tensor identity_loss(const phi::Tensor& x, int reduction) {
  phi::Tensor out;
  phi::detail::Call(op_defs::identity_loss::kDef, {&x, &reduction}, {&out});
  return out;
}

phi::Tensor& identity_loss_out(phi::Tensor& out, const phi::Tensor& x, int reduction) {
  phi::detail::Call(
      op_defs::identity_loss::kDef, {&x, &reduction}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& identity_loss_(phi::Tensor& x, int reduction) {
  phi::detail::Call(
      op_defs::identity_loss::kDef, {&x, &reduction}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// identity_loss_grad(Tensor x, Tensor out, Tensor out_grad, int reduction = 1) -> Tensor(x_grad)

namespace phi::op_defs::identity_loss_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduction", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "identity_loss_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::identity_loss::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::identity_loss_grad

namespace phi {

phi::Tensor identity_loss_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int reduction) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::identity_loss_grad::kDef, {&x, &out, &out_grad, &reduction}, {&x_grad});
  return x_grad;
}

}  // namespace phi
