// Generated from the op specs. Do not edit.

#include "phi/ops/slicing.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// slice(Tensor input, int64_t[] axes, int64_t[] starts, int64_t[] ends, int64_t[] infer_flags =
// {}, int64_t[] decrease_axis = {}) -> Tensor(out)
// kernel: slice

namespace phi {
void SliceInferMeta(
    const phi::MetaTensor& /*input*/, const std::vector<int64_t>& /*axes*/,
    const std::vector<int64_t>& /*starts*/, const std::vector<int64_t>& /*ends*/,
    const std::vector<int64_t>& /*decrease_axis*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SliceKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const std::vector<int64_t>& /*axes*/,
    const std::vector<int64_t>& /*starts*/, const std::vector<int64_t>& /*ends*/,
    const std::vector<int64_t>& /*decrease_axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::slice {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slice_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slice {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SliceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int64_t>>(5), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SliceKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<std::vector<int64_t>>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<std::vector<int64_t>>(5),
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axes", .type = phi::ArgumentType::kInt64List},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {
        .name = "infer_flags", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "decrease_axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "slice",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of `input` from `starts[i]` up to `ends[i]` on each axis "
        "`axes[i]`. As in Python, negative\012bounds count from the end, and "
        "bounds beyond an axis stop at it. The axes in `decrease_axis` must\012"
        "then have size 1, and are dropped. `infer_flags` is ignored.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::slice::kDef,
    .gradient = &phi::op_defs::slice_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slice

namespace phi {

phi::Tensor slice(
    const phi::Tensor& input, const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& infer_flags,
    const std::vector<int64_t>& decrease_axis) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::slice::kDef, {&input, &axes, &starts, &ends, &infer_flags, &decrease_axis}, {&out});
  return out;
}

phi::Tensor& slice_out(
    phi::Tensor& out, const phi::Tensor& input, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& infer_flags, const std::vector<int64_t>& decrease_axis) {
  phi::detail::Call(
      op_defs::slice::kDef, {&input, &axes, &starts, &ends, &infer_flags, &decrease_axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// slice_Grad(Tensor input, Tensor out, Tensor out_grad, int64_t[] axes, int64_t[] starts,
// int64_t[] ends, int64_t[] infer_flags = {}, int64_t[] decrease_axis = {}) -> Tensor(input_grad)

namespace phi::op_defs::slice_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slice_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& input = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axes = frame.get<std::vector<int64_t>>(3);
  const auto& starts = frame.get<std::vector<int64_t>>(4);
  const auto& ends = frame.get<std::vector<int64_t>>(5);
  const auto& infer_flags = frame.get<std::vector<int64_t>>(6);
  const auto& decrease_axis = frame.get<std::vector<int64_t>>(7);
  const phi::Tensor& A0 = input;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = axes;
  const std::vector<int64_t>& A3 = starts;
  const std::vector<int64_t>& A4 = ends;
  const std::vector<int64_t>& A5 = infer_flags;
  const std::vector<int64_t>& A6 = decrease_axis;
  phi::detail::Call(
      phi::op_defs::slice_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axes", .type = phi::ArgumentType::kInt64List},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {.name = "infer_flags", .type = phi::ArgumentType::kInt64List},
    {.name = "decrease_axis", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "slice_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::slice::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slice_Grad

// -------------------------------------------------------------------------------------------------
// slice_grad(Tensor input, Tensor out_grad, int64_t[] axes, int64_t[] starts, int64_t[] ends,
// int64_t[] infer_flags = {}, int64_t[] decrease_axis = {}) -> Tensor(input_grad)
// kernel: slice_grad

namespace phi {
void SliceGradInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axes*/, const std::vector<int64_t>& /*starts*/,
    const std::vector<int64_t>& /*ends*/, const std::vector<int64_t>& /*decrease_axis*/,
    phi::MetaTensor* /*input_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SliceGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axes*/, const std::vector<int64_t>& /*starts*/,
    const std::vector<int64_t>& /*ends*/, const std::vector<int64_t>& /*decrease_axis*/,
    phi::DenseTensor* /*input_grad*/);
}

namespace phi::sparse::op_defs::slice_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::slice_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SliceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int64_t>>(4), frame.get<std::vector<int64_t>>(6),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SliceGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int64_t>>(4), frame.get<std::vector<int64_t>>(6),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "input", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axes", .type = phi::ArgumentType::kInt64List},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {
        .name = "infer_flags", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "decrease_axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "slice_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of `input`, with `out_grad` in the slice.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::slice_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::slice_grad

namespace phi {

phi::Tensor slice_grad(
    const phi::Tensor& input, const phi::Tensor& out_grad, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& infer_flags, const std::vector<int64_t>& decrease_axis) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::slice_grad::kDef,
      {&input, &out_grad, &axes, &starts, &ends, &infer_flags, &decrease_axis}, {&input_grad});
  return input_grad;
}

phi::Tensor& slice_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& infer_flags,
    const std::vector<int64_t>& decrease_axis) {
  phi::detail::Call(
      op_defs::slice_grad::kDef,
      {&input, &out_grad, &axes, &starts, &ends, &infer_flags, &decrease_axis},
      {phi::detail::Output::Into(input_grad, "input_grad")});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// strided_slice(Tensor x, int[] axes, int64_t[] starts, int64_t[] ends, int64_t[] strides) ->
// Tensor(out)
// kernel: strided_slice

namespace phi {
void StridedSliceInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*axes*/,
    const std::vector<int64_t>& /*starts*/, const std::vector<int64_t>& /*ends*/,
    const std::vector<int64_t>& /*strides*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void StridedSliceKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*axes*/,
    const std::vector<int64_t>& /*starts*/, const std::vector<int64_t>& /*ends*/,
    const std::vector<int64_t>& /*strides*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::strided_slice_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::strided_slice {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::StridedSliceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int64_t>>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::StridedSliceKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int64_t>>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<std::vector<int64_t>>(4),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axes", .type = phi::ArgumentType::kIntList},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "strided_slice",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of x that takes Python's `starts[i]:ends[i]:strides[i]` on each "
        "axis `axes[i]`. A negative\012stride goes backwards, and reaches the "
        "first element if the end lies before it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::strided_slice_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::strided_slice

namespace phi {

phi::Tensor strided_slice(
    const phi::Tensor& x, const std::vector<int>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& strides) {
  phi::Tensor out;
  phi::detail::Call(op_defs::strided_slice::kDef, {&x, &axes, &starts, &ends, &strides}, {&out});
  return out;
}

phi::Tensor& strided_slice_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& strides) {
  phi::detail::Call(
      op_defs::strided_slice::kDef, {&x, &axes, &starts, &ends, &strides},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// strided_slice_Grad(Tensor x, Tensor out, Tensor out_grad, int[] axes, int64_t[] starts,
// int64_t[] ends, int64_t[] strides) -> Tensor(x_grad)

namespace phi::op_defs::strided_slice_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::strided_slice_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axes = frame.get<std::vector<int>>(3);
  const auto& starts = frame.get<std::vector<int64_t>>(4);
  const auto& ends = frame.get<std::vector<int64_t>>(5);
  const auto& strides = frame.get<std::vector<int64_t>>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int>& A2 = axes;
  const std::vector<int64_t>& A3 = starts;
  const std::vector<int64_t>& A4 = ends;
  const std::vector<int64_t>& A5 = strides;
  phi::detail::Call(
      phi::op_defs::strided_slice_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axes", .type = phi::ArgumentType::kIntList},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "strided_slice_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::strided_slice::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::strided_slice_Grad

// -------------------------------------------------------------------------------------------------
// strided_slice_grad(Tensor x, Tensor out_grad, int[] axes, int64_t[] starts, int64_t[] ends,
// int64_t[] strides) -> Tensor(x_grad)
// kernel: strided_slice_grad

namespace phi {
void StridedSliceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int>& /*axes*/, const std::vector<int64_t>& /*starts*/,
    const std::vector<int64_t>& /*ends*/, const std::vector<int64_t>& /*strides*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void StridedSliceGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, const std::vector<int>& /*axes*/,
    const std::vector<int64_t>& /*starts*/, const std::vector<int64_t>& /*ends*/,
    const std::vector<int64_t>& /*strides*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::strided_slice_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::StridedSliceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<std::vector<int64_t>>(4),
      frame.get<std::vector<int64_t>>(5), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::StridedSliceGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int>>(2), frame.get<std::vector<int64_t>>(3),
      frame.get<std::vector<int64_t>>(4), frame.get<std::vector<int64_t>>(5),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axes", .type = phi::ArgumentType::kIntList},
    {.name = "starts", .type = phi::ArgumentType::kInt64List},
    {.name = "ends", .type = phi::ArgumentType::kInt64List},
    {.name = "strides", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "strided_slice_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with `out_grad` in the slice.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::strided_slice_grad

namespace phi {

phi::Tensor strided_slice_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& strides) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::strided_slice_grad::kDef, {&x, &out_grad, &axes, &starts, &ends, &strides},
      {&x_grad});
  return x_grad;
}

phi::Tensor& strided_slice_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& strides) {
  phi::detail::Call(
      op_defs::strided_slice_grad::kDef, {&x, &out_grad, &axes, &starts, &ends, &strides},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
