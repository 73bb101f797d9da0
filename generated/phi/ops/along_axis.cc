// Generated from the op specs. Do not edit.

#include "phi/ops/along_axis.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/selection.h"

// -------------------------------------------------------------------------------------------------
// take_along_axis(Tensor arr, Tensor indices, int axis) -> Tensor(out)
// kernel: take_along_axis

namespace phi {
void TakeAlongAxisInferMeta(
    const phi::MetaTensor& /*arr*/, const phi::MetaTensor& /*indices*/, int /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TakeAlongAxisKernel(
    const DeviceContext&, const phi::DenseTensor& /*arr*/, const phi::DenseTensor& /*indices*/,
    int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::take_along_axis_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::take_along_axis {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TakeAlongAxisInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TakeAlongAxisKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "arr", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "take_along_axis",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each element of `indices`, the element of `arr` at the same "
        "position, but with that value\012for `axis`. Negative values count from "
        "the end. `indices` is int32 or int64, has the rank of\012`arr`, and is no "
        "larger along the other axes. It is not broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::take_along_axis_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::take_along_axis

namespace phi {

phi::Tensor take_along_axis(const phi::Tensor& arr, const phi::Tensor& indices, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::take_along_axis::kDef, {&arr, &indices, &axis}, {&out});
  return out;
}

phi::Tensor& take_along_axis_out(
    phi::Tensor& out, const phi::Tensor& arr, const phi::Tensor& indices, int axis) {
  phi::detail::Call(
      op_defs::take_along_axis::kDef, {&arr, &indices, &axis},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// take_along_axis_Grad(Tensor arr, Tensor indices, Tensor out, Tensor out_grad, int axis) ->
// Tensor(arr_grad)

namespace phi::op_defs::take_along_axis_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::take_along_axis_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& arr = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  const phi::Tensor& A0 = arr;
  const phi::Tensor& A1 = indices;
  const phi::Tensor& A2 = out_grad;
  const int& A3 = axis;
  phi::detail::Call(
      phi::op_defs::take_along_axis_grad::kDef, {&A0, &A1, &A2, &A3},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "take_along_axis_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::take_along_axis::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::take_along_axis_Grad

// -------------------------------------------------------------------------------------------------
// take_along_axis_grad(Tensor arr, Tensor indices, Tensor out_grad, int axis) -> Tensor(arr_grad)
// kernel: take_along_axis_grad

namespace phi {
void TakeAlongAxisGradInferMeta(
    const phi::MetaTensor& /*arr*/, const phi::MetaTensor& /*indices*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, phi::MetaTensor* /*arr_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TakeAlongAxisGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*indices*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*arr_grad*/);
}

namespace phi::op_defs::take_along_axis_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TakeAlongAxisGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TakeAlongAxisGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "arr", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "take_along_axis_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of `arr`, with each element of `out_grad` added "
        "where it was taken from.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::take_along_axis_grad

namespace phi {

phi::Tensor take_along_axis_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis) {
  phi::Tensor arr_grad;
  phi::detail::Call(
      op_defs::take_along_axis_grad::kDef, {&arr, &indices, &out_grad, &axis}, {&arr_grad});
  return arr_grad;
}

phi::Tensor& take_along_axis_grad_out(
    phi::Tensor& arr_grad, const phi::Tensor& arr, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::take_along_axis_grad::kDef, {&arr, &indices, &out_grad, &axis},
      {phi::detail::Output::Into(arr_grad, "arr_grad")});
  return arr_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_sample(Tensor x, Tensor index) -> Tensor(out)
// kernel: index_sample

namespace phi {
void IndexSampleInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void IndexSampleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::index_sample_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::index_sample {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::IndexSampleInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::IndexSampleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_sample",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each row of the matrix x, its elements at that row of `index`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::index_sample_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_sample

namespace phi {

phi::Tensor index_sample(const phi::Tensor& x, const phi::Tensor& index) {
  phi::Tensor out;
  phi::detail::Call(op_defs::index_sample::kDef, {&x, &index}, {&out});
  return out;
}

phi::Tensor& index_sample_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index) {
  phi::detail::Call(
      op_defs::index_sample::kDef, {&x, &index}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_sample_grad(Tensor x, Tensor index, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::index_sample_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::take_along_axis_grad(x, index, out_grad, 1);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_sample_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::index_sample::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_sample_grad

namespace phi {

phi::Tensor index_sample_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::index_sample_grad::kDef, {&x, &index, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis_assign_grad(Tensor out_grad, Tensor indices, int axis) -> Tensor(values_grad)
// kernel: put_along_axis_assign_grad

namespace phi {
void TakeAlongAxisInferMeta(
    const phi::MetaTensor& /*out_grad*/, const phi::MetaTensor& /*indices*/, int /*axis*/,
    phi::MetaTensor* /*values_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PutAlongAxisAssignGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, const phi::DenseTensor& /*indices*/,
    int /*axis*/, phi::DenseTensor* /*values_grad*/);
}

namespace phi::op_defs::put_along_axis_assign_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TakeAlongAxisInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PutAlongAxisAssignGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis_assign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` at `indices`, with 0 for each index that a later one of its "
        "line repeats.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis_assign_grad

namespace phi {

[[maybe_unused]] static phi::Tensor put_along_axis_assign_grad(
    const phi::Tensor& out_grad, const phi::Tensor& indices, int axis) {
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::put_along_axis_assign_grad::kDef, {&out_grad, &indices, &axis}, {&values_grad});
  return values_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis_shared_grad(Tensor arr_marks, Tensor indices, Tensor value_marks, Tensor
// out_grad, int axis, bool include_self) -> Tensor(arr_grad), Tensor(values_grad)
// invoke: arr_marks * out_grad / put_along_axis(zeros_like(out_grad) + arr_marks, indices,
// value_marks, axis, "add", include_self), value_marks * take_along_axis(out_grad /
// put_along_axis(zeros_like(out_grad) + arr_marks, indices, value_marks, axis, "add",
// include_self), indices, axis)

namespace phi::op_defs::put_along_axis_shared_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& arr_marks = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(1);
  const auto& value_marks = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  const auto& include_self = frame.get<bool>(5);
  std::tie(*frame.output<phi::Tensor>(0), *frame.output<phi::Tensor>(1)) =
      std::tuple<phi::Tensor, phi::Tensor>{phi::divide(phi::multiply(arr_marks, out_grad), phi::put_along_axis(phi::add(phi::zeros_like(out_grad, phi::DataType::UNDEFINED, phi::Place{phi::Place()}), arr_marks), indices, value_marks, axis, std::string{"add"}, include_self)), phi::multiply(value_marks, phi::take_along_axis(phi::divide(out_grad, phi::put_along_axis(phi::add(phi::zeros_like(out_grad, phi::DataType::UNDEFINED, phi::Place{phi::Place()}), arr_marks), indices, value_marks, axis, std::string{"add"}, include_self)), indices, axis))};
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr_marks", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "value_marks", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "include_self", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis_shared_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Shares each element of `out_grad` evenly among those of its terms that "
        "are marked with 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis_shared_grad

namespace phi {

[[maybe_unused]] static std::tuple<phi::Tensor, phi::Tensor> put_along_axis_shared_grad(
    const phi::Tensor& arr_marks, const phi::Tensor& indices, const phi::Tensor& value_marks,
    const phi::Tensor& out_grad, int axis, bool include_self) {
  phi::Tensor arr_grad;
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::put_along_axis_shared_grad::kDef,
      {&arr_marks, &indices, &value_marks, &out_grad, &axis, &include_self},
      {&arr_grad, &values_grad});
  return {arr_grad, values_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis_product_grad(Tensor arr, Tensor indices, Tensor values, Tensor zeros, Tensor
// scaled_grad, int axis) -> Tensor(arr_grad), Tensor(values_grad)
// invoke: where(zeros == (arr == 0), scaled_grad / (arr + (arr == 0)), 0),
// where(take_along_axis(zeros, indices, axis) == (values == 0), take_along_axis(scaled_grad,
// indices, axis) / (values + (values == 0)), 0)

namespace phi::op_defs::put_along_axis_product_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& arr = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(1);
  const auto& values = frame.get<phi::Tensor>(2);
  const auto& zeros = frame.get<phi::Tensor>(3);
  const auto& scaled_grad = frame.get<phi::Tensor>(4);
  const auto& axis = frame.get<int>(5);
  const auto T0 = phi::divide(scaled_grad, phi::add(arr, phi::equal(arr, phi::detail::ComparandFor(arr, phi::Scalar{0}))));
  const auto T1 = phi::divide(phi::take_along_axis(scaled_grad, indices, axis), phi::add(values, phi::equal(values, phi::detail::ComparandFor(values, phi::Scalar{0}))));
  std::tie(*frame.output<phi::Tensor>(0), *frame.output<phi::Tensor>(1)) =
      std::tuple<phi::Tensor, phi::Tensor>{phi::where(phi::equal(zeros, phi::equal(arr, phi::detail::ComparandFor(arr, phi::Scalar{0}))), T0, phi::detail::NumberFor(T0, phi::Scalar{0})), phi::where(phi::equal(phi::take_along_axis(zeros, indices, axis), phi::equal(values, phi::detail::ComparandFor(values, phi::Scalar{0}))), T1, phi::detail::NumberFor(T1, phi::Scalar{0}))};
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "zeros", .type = phi::ArgumentType::kTensor},
    {.name = "scaled_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis_product_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The gradients of the factors of a product, from the number of its "
        "factors that are 0, and from\012`out_grad` times the others.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis_product_grad

namespace phi {

[[maybe_unused]] static std::tuple<phi::Tensor, phi::Tensor> put_along_axis_product_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    const phi::Tensor& zeros, const phi::Tensor& scaled_grad, int axis) {
  phi::Tensor arr_grad;
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::put_along_axis_product_grad::kDef,
      {&arr, &indices, &values, &zeros, &scaled_grad, &axis}, {&arr_grad, &values_grad});
  return {arr_grad, values_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis_reduce_grad(Tensor arr, Tensor indices, Tensor values, Tensor out, Tensor
// out_grad, int axis, str reduce, bool include_self) -> Tensor(arr_grad), Tensor(values_grad)
// invoke: put_along_axis_shared_grad(1, indices, 1, out_grad, axis, include_self) if reduce ==
// "mean" else put_along_axis_shared_grad(arr == out, indices, values == take_along_axis(out,
// indices, axis), out_grad, axis, include_self) if reduce == "amax" or reduce == "amin" else
// put_along_axis_product_grad(arr, indices, values, put_along_axis(cast(arr == 0,
// DataType::INT64), indices, values == 0, axis, "add", include_self), out_grad *
// put_along_axis(arr + (arr == 0), indices, values + (values == 0), axis, "mul", include_self),
// axis)

namespace phi::op_defs::put_along_axis_reduce_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& arr = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(1);
  const auto& values = frame.get<phi::Tensor>(2);
  const auto& out = frame.get<phi::Tensor>(3);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& axis = frame.get<int>(5);
  const auto& reduce = frame.get<std::string>(6);
  const auto& include_self = frame.get<bool>(7);
  std::tie(*frame.output<phi::Tensor>(0), *frame.output<phi::Tensor>(1)) =
      ((reduce == std::string{"mean"}) ? phi::put_along_axis_shared_grad(phi::detail::NumberFor(out_grad, phi::Scalar{1}), indices, phi::detail::NumberFor(out_grad, phi::Scalar{1}), out_grad, axis, include_self) : (((reduce == std::string{"amax"}) || (reduce == std::string{"amin"})) ? phi::put_along_axis_shared_grad(phi::equal(arr, out), indices, phi::equal(values, phi::take_along_axis(out, indices, axis)), out_grad, axis, include_self) : phi::put_along_axis_product_grad(arr, indices, values, phi::put_along_axis(phi::cast(phi::equal(arr, phi::detail::ComparandFor(arr, phi::Scalar{0})), phi::DataType::INT64), indices, phi::equal(values, phi::detail::ComparandFor(values, phi::Scalar{0})), axis, std::string{"add"}, include_self), phi::multiply(out_grad, phi::put_along_axis(phi::add(arr, phi::equal(arr, phi::detail::ComparandFor(arr, phi::Scalar{0}))), indices, phi::add(values, phi::equal(values, phi::detail::ComparandFor(values, phi::Scalar{0}))), axis, std::string{"mul"}, include_self)), axis)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "reduce", .type = phi::ArgumentType::kString},
    {.name = "include_self", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis_reduce_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The gradients of the terms of a mean, an extreme or a product. That of "
        "an element of `arr` that\012is no term is unspecified.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis_reduce_grad

namespace phi {

[[maybe_unused]] static std::tuple<phi::Tensor, phi::Tensor> put_along_axis_reduce_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis, const std::string& reduce,
    bool include_self) {
  phi::Tensor arr_grad;
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::put_along_axis_reduce_grad::kDef,
      {&arr, &indices, &values, &out, &out_grad, &axis, &reduce, &include_self},
      {&arr_grad, &values_grad});
  return {arr_grad, values_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis(Tensor arr, Tensor indices, Tensor values, int axis, str reduce = "assign", bool
// include_self = true) -> Tensor(out)
// kernel: put_along_axis

namespace phi {
void PutAlongAxisInferMeta(
    const phi::MetaTensor& /*arr*/, const phi::MetaTensor& /*indices*/,
    const phi::MetaTensor& /*values*/, int /*axis*/, const std::string& /*reduce*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void PutAlongAxisKernel(
    const DeviceContext&, const phi::DenseTensor& /*arr*/, const phi::DenseTensor& /*indices*/,
    const phi::DenseTensor& /*values*/, int /*axis*/, const std::string& /*reduce*/,
    bool /*include_self*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::put_along_axis_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::put_along_axis {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::PutAlongAxisInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::PutAlongAxisKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<int>(3),
      frame.get<std::string>(4), frame.get<bool>(5), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {
        .name = "reduce", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("assign"); }},
    {
        .name = "include_self", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`arr`, with each of `values`, which broadcasts to `indices`, put where "
        "`take_along_axis` would\012take it from. With `reduce` \042assign\042, an "
        "element gets the last value that reaches it. With\012\042add\042, \042mul\042 or "
        "\042multiply\042, \042mean\042, \042amax\042 and \042amin\042 it gets that reduction of them "
        "all and,\012if `include_self`, of itself. A mean of integers truncates, "
        "and ties share a gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::put_along_axis_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis

namespace phi {

phi::Tensor put_along_axis(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values, int axis,
    const std::string& reduce, bool include_self) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::put_along_axis::kDef, {&arr, &indices, &values, &axis, &reduce, &include_self},
      {&out});
  return out;
}

phi::Tensor& put_along_axis_out(
    phi::Tensor& out, const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    int axis, const std::string& reduce, bool include_self) {
  phi::detail::Call(
      op_defs::put_along_axis::kDef, {&arr, &indices, &values, &axis, &reduce, &include_self},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& put_along_axis_(
    phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values, int axis,
    const std::string& reduce, bool include_self) {
  phi::detail::Call(
      op_defs::put_along_axis::kDef, {&arr, &indices, &values, &axis, &reduce, &include_self},
      {phi::detail::Output::Into(arr, "arr")});
  return arr;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// put_along_axis_grad(Tensor arr, Tensor indices, Tensor values, Tensor out, Tensor out_grad, int
// axis, str reduce = "assign", bool include_self = true) -> Tensor(arr_grad), Tensor(values_grad)

namespace phi::op_defs::put_along_axis_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& arr = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(1);
  const auto& values = frame.get<phi::Tensor>(2);
  const auto& out = frame.get<phi::Tensor>(3);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& axis = frame.get<int>(5);
  const auto& reduce = frame.get<std::string>(6);
  const auto& include_self = frame.get<bool>(7);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        (((reduce == std::string{"add"}) && include_self) ? out_grad : phi::put_along_axis((((reduce == std::string{"assign"}) || (reduce == std::string{"add"})) ? out_grad : std::get<0>(phi::put_along_axis_reduce_grad(arr, indices, values, out, out_grad, axis, reduce, include_self))), indices, phi::detail::NumberFor(indices, phi::Scalar{0}), axis, ((include_self && (reduce != std::string{"assign"})) ? std::string{"add"} : std::string{"assign"}), true));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        ((reduce == std::string{"assign"}) ? phi::put_along_axis_assign_grad(out_grad, indices, axis) : ((reduce == std::string{"add"}) ? phi::take_along_axis(out_grad, indices, axis) : std::get<1>(phi::put_along_axis_reduce_grad(arr, indices, values, out, out_grad, axis, reduce, include_self))));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
    {.parameter = 2, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "arr", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "values", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "reduce", .type = phi::ArgumentType::kString},
    {.name = "include_self", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "arr_grad"},
    {.name = "values_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "put_along_axis_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::put_along_axis::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::put_along_axis_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> put_along_axis_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis, const std::string& reduce,
    bool include_self) {
  phi::Tensor arr_grad;
  phi::Tensor values_grad;
  phi::detail::Call(
      op_defs::put_along_axis_grad::kDef,
      {&arr, &indices, &values, &out, &out_grad, &axis, &reduce, &include_self},
      {&arr_grad, &values_grad});
  return {arr_grad, values_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiplex(Tensor[] inputs, Tensor index) -> Tensor(out)
// kernel: multiplex

namespace phi {
void MultiplexInferMeta(
    const std::vector<phi::MetaTensor>& /*inputs*/, const phi::MetaTensor& /*index*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MultiplexKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*inputs*/,
    const phi::DenseTensor& /*index*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::multiplex_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multiplex {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MultiplexInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MultiplexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "inputs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multiplex",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Row i of the input that `index[i]` numbers, for each element of that "
        "vector or column.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::multiplex_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multiplex

namespace phi {

phi::Tensor multiplex(const std::vector<phi::Tensor>& inputs, const phi::Tensor& index) {
  phi::Tensor out;
  phi::detail::Call(op_defs::multiplex::kDef, {&inputs, &index}, {&out});
  return out;
}

phi::Tensor& multiplex_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& inputs, const phi::Tensor& index) {
  phi::detail::Call(
      op_defs::multiplex::kDef, {&inputs, &index}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// multiplex_Grad(Tensor[] inputs, Tensor index, Tensor out, Tensor out_grad) ->
// Tensor[](inputs_grad)

namespace phi::op_defs::multiplex_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::multiplex_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& inputs = frame.get<std::vector<phi::Tensor>>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const std::vector<phi::Tensor>& A0 = inputs;
  const phi::Tensor& A1 = index;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::multiplex_grad::kDef, {&A0, &A1, &A2},
      {frame.output<std::vector<phi::Tensor>>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "inputs", .type = phi::ArgumentType::kTensorList},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multiplex_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::multiplex::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multiplex_Grad

// -------------------------------------------------------------------------------------------------
// multiplex_grad(Tensor[] inputs, Tensor index, Tensor out_grad) -> Tensor[](inputs_grad)
// kernel: multiplex_grad

namespace phi {
void MultiplexGradInferMeta(
    const std::vector<phi::MetaTensor>& /*inputs*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensorList* /*inputs_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MultiplexGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/, const phi::DenseTensor& /*out_grad*/,
    std::vector<phi::DenseTensor*> /*inputs_grad*/);
}

namespace phi::op_defs::multiplex_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MultiplexGradInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.get<phi::MetaTensor>(2), frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MultiplexGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), *frame.output<std::vector<phi::DenseTensor*>>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "inputs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "multiplex_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each input, the rows of `out_grad` that came from it, and zeros "
        "for the others.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::multiplex_grad

namespace phi {

std::vector<phi::Tensor> multiplex_grad(
    const std::vector<phi::Tensor>& inputs, const phi::Tensor& index, const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> inputs_grad;
  phi::detail::Call(op_defs::multiplex_grad::kDef, {&inputs, &index, &out_grad}, {&inputs_grad});
  return inputs_grad;
}

std::vector<phi::Tensor>& multiplex_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const phi::Tensor& index, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::multiplex_grad::kDef, {&inputs, &index, &out_grad},
      {phi::detail::Output::Into(inputs_grad, "inputs_grad")});
  return inputs_grad;
}

}  // namespace phi
