// Generated from the op specs. Do not edit.

#include "phi/ops/shifting.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// flip(Tensor x, int[] axis) -> Tensor(out)
// kernel: flip

namespace phi {
void FlipInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FlipKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::flip_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::flip {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FlipInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FlipKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flip",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A copy of x that runs backwards along each of the listed axes.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::flip_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flip

namespace phi {

phi::Tensor flip(const phi::Tensor& x, const std::vector<int>& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::flip::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& flip_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axis) {
  phi::detail::Call(op_defs::flip::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// flip_grad(Tensor x, Tensor out, Tensor out_grad, int[] axis) -> Tensor(x_grad)

namespace phi::op_defs::flip_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int>>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::flip(out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flip_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::flip::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flip_grad

namespace phi {

phi::Tensor flip_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::flip_grad::kDef, {&x, &out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reverse(Tensor x, int64_t[] axis) -> Tensor(out)
// kernel: reverse

namespace phi {
void ReverseInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReverseKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::reverse_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reverse {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReverseInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReverseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reverse",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The same as `flip`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::reverse_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reverse

namespace phi {

phi::Tensor reverse(const phi::Tensor& x, const std::vector<int64_t>& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reverse::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& reverse_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis) {
  phi::detail::Call(op_defs::reverse::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reverse_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis) -> Tensor(x_grad)

namespace phi::op_defs::reverse_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::reverse(out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reverse_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::reverse::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reverse_grad

namespace phi {

phi::Tensor reverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::reverse_grad::kDef, {&x, &out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// roll(Tensor x, int64_t[] shifts = {}, int64_t[] axis = {}) -> Tensor(out)
// kernel: roll

namespace phi {
void RollInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*shifts*/,
    const std::vector<int64_t>& /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RollKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*shifts*/,
    const std::vector<int64_t>& /*axis*/, bool, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::roll_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::roll {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RollInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RollKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<std::vector<int64_t>>(2), false,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "shifts", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "roll",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x moved by `shifts[i]` places along each axis `axis[i]`. What leaves "
        "at one end comes in at the\012other. Without axes, one shift moves all "
        "the elements in row-major order.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::roll_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::roll

namespace phi {

phi::Tensor roll(
    const phi::Tensor& x, const std::vector<int64_t>& shifts, const std::vector<int64_t>& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::roll::kDef, {&x, &shifts, &axis}, {&out});
  return out;
}

phi::Tensor& roll_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shifts,
    const std::vector<int64_t>& axis) {
  phi::detail::Call(
      op_defs::roll::kDef, {&x, &shifts, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// roll_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] shifts = {}, int64_t[] axis = {}) ->
// Tensor(x_grad)

namespace phi::op_defs::roll_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::roll_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& shifts = frame.get<std::vector<int64_t>>(3);
  const auto& axis = frame.get<std::vector<int64_t>>(4);
  const phi::Tensor& A0 = out_grad;
  const std::vector<int64_t>& A1 = shifts;
  const std::vector<int64_t>& A2 = axis;
  phi::detail::Call(phi::op_defs::roll_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "shifts", .type = phi::ArgumentType::kInt64List},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "roll_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::roll::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::roll_Grad

// -------------------------------------------------------------------------------------------------
// roll_grad(Tensor out_grad, int64_t[] shifts = {}, int64_t[] axis = {}) -> Tensor(x_grad)
// kernel: roll

namespace phi {
void RollInferMeta(
    const phi::MetaTensor& /*out_grad*/, const std::vector<int64_t>& /*shifts*/,
    const std::vector<int64_t>& /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RollKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*shifts*/, const std::vector<int64_t>& /*axis*/, bool,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::roll_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RollInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RollKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<std::vector<int64_t>>(2), true,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "shifts", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "roll_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Undoes `roll`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::roll_grad

namespace phi {

phi::Tensor roll_grad(
    const phi::Tensor& out_grad, const std::vector<int64_t>& shifts,
    const std::vector<int64_t>& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::roll_grad::kDef, {&out_grad, &shifts, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& roll_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, const std::vector<int64_t>& shifts,
    const std::vector<int64_t>& axis) {
  phi::detail::Call(
      op_defs::roll_grad::kDef, {&out_grad, &shifts, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pad(Tensor x, int[] paddings, Scalar pad_value = 0) -> Tensor(out)
// kernel: pad

namespace phi {
void PadInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*paddings*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PadKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*paddings*/,
    const phi::Scalar& /*pad_value*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pad_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PadInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PadKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<phi::Scalar>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {
        .name = "pad_value", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with `paddings[2 * i]` elements of `pad_value` before it and "
        "`paddings[2 * i + 1]` after it, on\012each axis i. A negative number cuts "
        "elements off.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pad_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad

namespace phi {

phi::Tensor pad(
    const phi::Tensor& x, const std::vector<int>& paddings, const phi::Scalar& pad_value) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pad::kDef, {&x, &paddings, &pad_value}, {&out});
  return out;
}

phi::Tensor& pad_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& paddings,
    const phi::Scalar& pad_value) {
  phi::detail::Call(
      op_defs::pad::kDef, {&x, &paddings, &pad_value}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pad_Grad(Tensor x, Tensor out, Tensor out_grad, int[] paddings, Scalar pad_value = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::pad_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pad_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& paddings = frame.get<std::vector<int>>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int>& A2 = paddings;
  phi::detail::Call(phi::op_defs::pad_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "pad_value", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pad::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad_Grad

// -------------------------------------------------------------------------------------------------
// pad_grad(Tensor x, Tensor out_grad, int[] paddings) -> Tensor(x_grad)
// kernel: pad_grad

namespace phi {
void PadGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int>& /*paddings*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PadGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int>& /*paddings*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::pad_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PadGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PadGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int>>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` without its padding.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad_grad

namespace phi {

phi::Tensor pad_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& paddings) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::pad_grad::kDef, {&x, &out_grad, &paddings}, {&x_grad});
  return x_grad;
}

phi::Tensor& pad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& paddings) {
  phi::detail::Call(
      op_defs::pad_grad::kDef, {&x, &out_grad, &paddings},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pad3d(Tensor x, int64_t[] paddings, str mode = "constant", float pad_value = 0.0, str
// data_format = "NCDHW") -> Tensor(out)
// kernel: pad3d

namespace phi {
void Pad3dInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*paddings*/,
    const std::string& /*mode*/, const std::string& /*data_format*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void Pad3dKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*paddings*/,
    const std::string& /*mode*/, double /*pad_value*/, const std::string& /*data_format*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::pad3d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pad3d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::Pad3dInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<std::string>(2),
      frame.get<std::string>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::Pad3dKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<std::string>(2), frame.get<double>(3),
      frame.get<std::string>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "paddings", .type = phi::ArgumentType::kInt64List},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("constant"); }},
    {
        .name = "pad_value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCDHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad3d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Pads the width, height and depth of x, in that order, each by two "
        "numbers of `paddings` as `pad`\012does. `data_format` is NCDHW or NDHWC. "
        "The mode `constant` pads with `pad_value`, `reflect`\012mirrors x about "
        "its edge element, `replicate` repeats that element, and `circular` "
        "goes on from\012the other end.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::pad3d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad3d

namespace phi {

phi::Tensor pad3d(
    const phi::Tensor& x, const std::vector<int64_t>& paddings, const std::string& mode,
    double pad_value, const std::string& data_format) {
  phi::Tensor out;
  phi::detail::Call(op_defs::pad3d::kDef, {&x, &paddings, &mode, &pad_value, &data_format}, {&out});
  return out;
}

phi::Tensor& pad3d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& paddings,
    const std::string& mode, double pad_value, const std::string& data_format) {
  phi::detail::Call(
      op_defs::pad3d::kDef, {&x, &paddings, &mode, &pad_value, &data_format},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// pad3d_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] paddings, str mode = "constant",
// float pad_value = 0.0, str data_format = "NCDHW") -> Tensor(x_grad)

namespace phi::op_defs::pad3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::pad3d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& paddings = frame.get<std::vector<int64_t>>(3);
  const auto& mode = frame.get<std::string>(4);
  const auto& data_format = frame.get<std::string>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = paddings;
  const std::string& A3 = mode;
  const std::string& A4 = data_format;
  phi::detail::Call(
      phi::op_defs::pad3d_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "paddings", .type = phi::ArgumentType::kInt64List},
    {.name = "mode", .type = phi::ArgumentType::kString},
    {.name = "pad_value", .type = phi::ArgumentType::kDouble},
    {.name = "data_format", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::pad3d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad3d_Grad

// -------------------------------------------------------------------------------------------------
// pad3d_grad(Tensor x, Tensor out_grad, int64_t[] paddings, str mode = "constant", str
// data_format = "NCDHW") -> Tensor(x_grad)
// kernel: pad3d_grad

namespace phi {
void Pad3dGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*paddings*/, const std::string& /*mode*/,
    const std::string& /*data_format*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void Pad3dGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*paddings*/, const std::string& /*mode*/,
    const std::string& /*data_format*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::pad3d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::Pad3dGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::string>(3), frame.get<std::string>(4),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::Pad3dGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::string>(3), frame.get<std::string>(4),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "paddings", .type = phi::ArgumentType::kInt64List},
    {
        .name = "mode", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("constant"); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NCDHW"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "pad3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each element of x, the sum of `out_grad` over the places that it "
        "was copied to.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::pad3d_grad

namespace phi {

phi::Tensor pad3d_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& paddings,
    const std::string& mode, const std::string& data_format) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::pad3d_grad::kDef, {&x, &out_grad, &paddings, &mode, &data_format}, {&x_grad});
  return x_grad;
}

phi::Tensor& pad3d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& paddings, const std::string& mode, const std::string& data_format) {
  phi::detail::Call(
      op_defs::pad3d_grad::kDef, {&x, &out_grad, &paddings, &mode, &data_format},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// crop(Tensor x, int64_t[] shape = {}, int64_t[] offsets = {}) -> Tensor(out)
// kernel: crop

namespace phi {
void CropInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*shape*/,
    const std::vector<int64_t>& /*offsets*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CropKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*offsets*/,
    bool, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::crop_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::crop {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CropInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CropKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(2), false, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "shape", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "offsets", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "crop",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A copy of the box of x that has `shape` and starts at `offsets`, which "
        "default to zeros. A size of\012-1 reaches to the end of its axis.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::crop_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::crop

namespace phi {

phi::Tensor crop(
    const phi::Tensor& x, const std::vector<int64_t>& shape, const std::vector<int64_t>& offsets) {
  phi::Tensor out;
  phi::detail::Call(op_defs::crop::kDef, {&x, &shape, &offsets}, {&out});
  return out;
}

phi::Tensor& crop_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape,
    const std::vector<int64_t>& offsets) {
  phi::detail::Call(
      op_defs::crop::kDef, {&x, &shape, &offsets}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// crop_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] shape = {}, int64_t[] offsets = {})
// -> Tensor(x_grad)

namespace phi::op_defs::crop_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::crop_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& shape = frame.get<std::vector<int64_t>>(3);
  const auto& offsets = frame.get<std::vector<int64_t>>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = shape;
  const std::vector<int64_t>& A3 = offsets;
  phi::detail::Call(
      phi::op_defs::crop_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {.name = "offsets", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "crop_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::crop::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::crop_Grad

// -------------------------------------------------------------------------------------------------
// crop_grad(Tensor x, Tensor out_grad, int64_t[] shape = {}, int64_t[] offsets = {}) ->
// Tensor(x_grad)
// kernel: crop

namespace phi {
void CropGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*shape*/, const std::vector<int64_t>& /*offsets*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CropKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*offsets*/, bool, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::crop_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CropGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::vector<int64_t>>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CropKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int64_t>>(3), true, frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "shape", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "offsets", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "crop_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with `out_grad` in the box.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::crop_grad

namespace phi {

phi::Tensor crop_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& shape,
    const std::vector<int64_t>& offsets) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::crop_grad::kDef, {&x, &out_grad, &shape, &offsets}, {&x_grad});
  return x_grad;
}

phi::Tensor& crop_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& shape, const std::vector<int64_t>& offsets) {
  phi::detail::Call(
      op_defs::crop_grad::kDef, {&x, &out_grad, &shape, &offsets},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
