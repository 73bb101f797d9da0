// Generated from the op specs. Do not edit.

#include "phi/ops/stacking.h"

#include "phi/api/call.h"
#include "phi/ops/joining.h"

// -------------------------------------------------------------------------------------------------
// stack(Tensor[] x, int axis = 0) -> Tensor(out)
// kernel: stack

namespace phi {
void StackInferMeta(
    const std::vector<phi::MetaTensor>& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void StackKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*x*/, int /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::stack_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::stack {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::StackInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<int>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::StackKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<int>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensorList, .sets_dtype = true, .as_is = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "stack",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The tensors of x, which have one shape, side by side along the new "
        "axis `axis`, in the dtype that\012they promote to.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::stack_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::stack

namespace phi {

phi::Tensor stack(const std::vector<phi::Tensor>& x, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::stack::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& stack_out(phi::Tensor& out, const std::vector<phi::Tensor>& x, int axis) {
  phi::detail::Call(op_defs::stack::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// stack_grad(Tensor[] x, Tensor out, Tensor out_grad, int axis = 0) -> Tensor[](x_grad)

namespace phi::op_defs::stack_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  if (auto* Wanted = frame.output<std::vector<phi::Tensor>>(0)) {
    *Wanted = phi::unstack(out_grad, axis, 0);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "stack_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::stack::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::stack_grad

namespace phi {

std::vector<phi::Tensor> stack_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis) {
  std::vector<phi::Tensor> x_grad;
  phi::detail::Call(op_defs::stack_grad::kDef, {&x, &out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unstack(Tensor x, int axis = 0, int num = 0) -> Tensor[](out)
// kernel: unstack

namespace phi {
void UnstackInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, int /*num*/, phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UnstackKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::unstack_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::unstack {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnstackInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UnstackKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "num", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unstack",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A copy of each slice of x along `axis`, without that axis. A `num` "
        "other than 0 must be their\012number, and lets a program record the op "
        "while that size is unknown.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::unstack_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unstack

namespace phi {

std::vector<phi::Tensor> unstack(const phi::Tensor& x, int axis, int num) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::unstack::kDef, {&x, &axis, &num}, {&out});
  return out;
}

std::vector<phi::Tensor>& unstack_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, int axis, int num) {
  phi::detail::Call(
      op_defs::unstack::kDef, {&x, &axis, &num}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unstack_Grad(Tensor x, Tensor[] out, Tensor[] out_grad, int axis = 0, int num = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::unstack_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::unstack_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  const auto& axis = frame.get<int>(3);
  const phi::Tensor& A0 = x;
  const std::vector<phi::Tensor>& A1 = out_grad;
  const int& A2 = axis;
  phi::detail::Call(
      phi::op_defs::unstack_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "num", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unstack_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::unstack::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unstack_Grad

// -------------------------------------------------------------------------------------------------
// unstack_grad(Tensor x, Tensor[] out_grad, int axis = 0) -> Tensor(x_grad)
// kernel: stack

namespace phi {
void UnstackGradInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<phi::MetaTensor>& /*out_grad*/, int /*axis*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void StackKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*out_grad*/, int /*axis*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::unstack_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnstackGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<phi::MetaTensor>>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::StackKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(1),
      frame.get<int>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList, .as_is = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unstack_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The tensors of `out_grad`, stacked into the shape of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unstack_grad

namespace phi {

phi::Tensor unstack_grad(const phi::Tensor& x, const std::vector<phi::Tensor>& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::unstack_grad::kDef, {&x, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& unstack_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::vector<phi::Tensor>& out_grad, int axis) {
  phi::detail::Call(
      op_defs::unstack_grad::kDef, {&x, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unbind(Tensor input, int axis = 0) -> Tensor[](out)
// kernel: unbind

namespace phi {
void UnbindInferMeta(const phi::MetaTensor& /*input*/, int /*axis*/, phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UnbindKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, int /*axis*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::unbind_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::unbind {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnbindInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UnbindKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true, .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unbind",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of each slice of `input` along `axis`, without that axis.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::unbind_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unbind

namespace phi {

std::vector<phi::Tensor> unbind(const phi::Tensor& input, int axis) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::unbind::kDef, {&input, &axis}, {&out});
  return out;
}

std::vector<phi::Tensor>& unbind_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& input, int axis) {
  phi::detail::Call(
      op_defs::unbind::kDef, {&input, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unbind_grad(Tensor input, Tensor[] out, Tensor[] out_grad, int axis = 0) -> Tensor(input_grad)

namespace phi::op_defs::unbind_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  const auto& axis = frame.get<int>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::unstack_grad(input, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unbind_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::unbind::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unbind_grad

namespace phi {

phi::Tensor unbind_grad(
    const phi::Tensor& input, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, int axis) {
  phi::Tensor input_grad;
  phi::detail::Call(op_defs::unbind_grad::kDef, {&input, &out, &out_grad, &axis}, {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// split_with_num(Tensor x, int num, Scalar axis = 0) -> Tensor[](out)
// kernel: split

namespace phi {
void SplitWithNumInferMeta(
    const phi::MetaTensor& /*x*/, int /*num*/, const phi::Scalar& /*axis*/,
    phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SplitKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*axis*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::split_with_num_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::split_with_num {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SplitWithNumInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SplitKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(2),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "num", .type = phi::ArgumentType::kInt},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "split_with_num",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Copies of the `num` equal, consecutive parts of x along `axis`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::split_with_num_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::split_with_num

namespace phi {

std::vector<phi::Tensor> split_with_num(const phi::Tensor& x, int num, const phi::Scalar& axis) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::split_with_num::kDef, {&x, &num, &axis}, {&out});
  return out;
}

std::vector<phi::Tensor>& split_with_num_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, int num, const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::split_with_num::kDef, {&x, &num, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// split_with_num_grad(Tensor x, Tensor[] out, Tensor[] out_grad, int num, Scalar axis = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::split_with_num_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(2);
  const auto& axis = frame.get<phi::Scalar>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::concat(out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
    {.name = "num", .type = phi::ArgumentType::kInt},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "split_with_num_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::split_with_num::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::split_with_num_grad

namespace phi {

phi::Tensor split_with_num_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad, int num, const phi::Scalar& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::split_with_num_grad::kDef, {&x, &out, &out_grad, &num, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// add_n(Tensor[] inputs) -> Tensor(out)
// kernel: add_n

namespace phi {
void AddNInferMeta(const std::vector<phi::MetaTensor>& /*inputs*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AddNKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*inputs*/,
    phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AddNKernelOnGpu(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*inputs*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::add_n_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::add_n {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AddNInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AddNKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::AddNKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0OnGpu<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0OnGpu<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0OnGpu<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0OnGpu<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0OnGpu<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0OnGpu<double, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0OnGpu<phi::complex64, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0OnGpu<phi::complex128, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "inputs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "add_n",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum of tensors of one shape, from the first to the last, in the "
        "dtype that they promote to.\012Halves are summed in float32.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::add_n_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::add_n

namespace phi {

phi::Tensor add_n(const std::vector<phi::Tensor>& inputs) {
  phi::Tensor out;
  phi::detail::Call(op_defs::add_n::kDef, {&inputs}, {&out});
  return out;
}

phi::Tensor& add_n_out(phi::Tensor& out, const std::vector<phi::Tensor>& inputs) {
  phi::detail::Call(op_defs::add_n::kDef, {&inputs}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// add_n_Grad(Tensor[] inputs, Tensor out, Tensor out_grad) -> Tensor[](inputs_grad)

namespace phi::op_defs::add_n_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::add_n_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& inputs = frame.get<std::vector<phi::Tensor>>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const std::vector<phi::Tensor>& A0 = inputs;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::add_n_grad::kDef, {&A0, &A1}, {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "inputs", .type = phi::ArgumentType::kTensorList},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "add_n_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::add_n::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::add_n_Grad

// -------------------------------------------------------------------------------------------------
// add_n_grad(Tensor[] inputs, Tensor out_grad) -> Tensor[](inputs_grad)
// kernel: add_n_grad

namespace phi {
void AddNGradInferMeta(
    const std::vector<phi::MetaTensor>& /*inputs*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensorList* /*inputs_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AddNGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    std::vector<phi::DenseTensor*> /*inputs_grad*/);
}

namespace phi::op_defs::add_n_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AddNGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AddNGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "inputs", .type = phi::ArgumentType::kTensorList, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true, .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "add_n_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of `out_grad` for each of the inputs.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::add_n_grad

namespace phi {

std::vector<phi::Tensor> add_n_grad(
    const std::vector<phi::Tensor>& inputs, const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> inputs_grad;
  phi::detail::Call(op_defs::add_n_grad::kDef, {&inputs, &out_grad}, {&inputs_grad});
  return inputs_grad;
}

std::vector<phi::Tensor>& add_n_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::add_n_grad::kDef, {&inputs, &out_grad},
      {phi::detail::Output::Into(inputs_grad, "inputs_grad")});
  return inputs_grad;
}

}  // namespace phi
