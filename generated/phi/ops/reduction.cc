// Generated from the op specs. Do not edit.

#include "phi/ops/reduction.h"

#include "phi/api/call.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// sum(Tensor x, int64_t[] axis = {}, DataType dtype = DataType::UNDEFINED, bool keepdim = false)
// -> Tensor(out)
// kernel: sum

namespace phi {
void SumInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, phi::DataType /*dtype*/,
    bool /*keepdim*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SumKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::sum {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sum_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sum {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SumInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1),
      frame.get<phi::DataType>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SumKernel<T, DeviceContext>(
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sum",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sum over the axes in `axis`, or over all if it is empty. x is "
        "first cast to `dtype` if one\012is given; otherwise bools and integers "
        "sum to int64.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::sum::kDef,
    .gradient = &phi::op_defs::sum_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sum

namespace phi {

phi::Tensor sum(
    const phi::Tensor& x, const std::vector<int64_t>& axis, phi::DataType dtype, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sum::kDef, {&x, &axis, &dtype, &keepdim}, {&out});
  return out;
}

phi::Tensor& sum_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, phi::DataType dtype,
    bool keepdim) {
  phi::detail::Call(
      op_defs::sum::kDef, {&x, &axis, &dtype, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sum_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, DataType dtype =
// DataType::UNDEFINED, bool keepdim = false) -> Tensor(x_grad)

namespace phi::op_defs::sum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sum_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = axis;
  const bool& A3 = keepdim;
  phi::detail::Call(
      phi::op_defs::sum_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::sum::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sum_Grad

// -------------------------------------------------------------------------------------------------
// sum_grad(Tensor x, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: sum_grad

namespace phi {
void ReduceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SumGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::sum_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::sum_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SumGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::sum_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sum_grad

namespace phi {

phi::Tensor sum_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis,
    bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::sum_grad::kDef, {&x, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& sum_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::sum_grad::kDef, {&x, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reduce_as(Tensor x, Tensor target) -> Tensor(out)
// kernel: reduce_as

namespace phi {
void ReduceAsInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*target*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReduceAsKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::reduce_as {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reduce_as_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reduce_as {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceAsInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReduceAsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "target", .type = phi::ArgumentType::kTensor, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reduce_as",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Sums x down to the shape of `target`, which undoes broadcasting. Only "
        "the shape of `target` is\012read. Bools and integers sum to int64.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::reduce_as::kDef,
    .gradient = &phi::op_defs::reduce_as_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reduce_as

namespace phi {

phi::Tensor reduce_as(const phi::Tensor& x, const phi::Tensor& target) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reduce_as::kDef, {&x, &target}, {&out});
  return out;
}

phi::Tensor& reduce_as_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& target) {
  phi::detail::Call(
      op_defs::reduce_as::kDef, {&x, &target}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reduce_as_grad(Tensor x, Tensor target, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::reduce_as_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::expand_as(out_grad, static_cast<std::optional<phi::Tensor>>(x), std::vector<int>{});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "target", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reduce_as_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::reduce_as::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reduce_as_grad

namespace phi {

phi::Tensor reduce_as_grad(
    const phi::Tensor& x, const phi::Tensor& target, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::reduce_as_grad::kDef, {&x, &target, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mean(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: mean

namespace phi {
void ReduceInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MeanKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::mean {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mean_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mean {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MeanKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mean",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The mean over the axes in `axis`, or over all if it is empty. That of "
        "integers truncates towards\012zero, as `divide` does. That of no elements "
        "is NaN, or an error for integers.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::mean::kDef,
    .gradient = &phi::op_defs::mean_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mean

namespace phi {

phi::Tensor mean(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mean::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& mean_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::mean::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mean_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::op_defs::mean_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mean_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const std::vector<int64_t>& A2 = axis;
  const bool& A3 = keepdim;
  phi::detail::Call(
      phi::op_defs::mean_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mean_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mean::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mean_Grad

// -------------------------------------------------------------------------------------------------
// mean_grad(Tensor x, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: mean_grad

namespace phi {
void ReduceGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MeanGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/,
    const std::vector<int64_t>& /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::mean_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mean_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MeanGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mean_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::mean_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mean_grad

namespace phi {

phi::Tensor mean_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis,
    bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mean_grad::kDef, {&x, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& mean_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::mean_grad::kDef, {&x, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: max

namespace phi {
void ExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::max {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxKernel<T, DeviceContext>(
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The greatest element over the axes in `axis`, or over all if it is "
        "empty; NaN if any is.\012Elements that tie for it share its gradient "
        "evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::max::kDef,
    .gradient = &phi::op_defs::max_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max

namespace phi {

phi::Tensor max(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::max::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& max_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::max::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::op_defs::max_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = axis;
  const bool& A4 = keepdim;
  phi::detail::Call(
      phi::op_defs::max_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::max::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_Grad

// -------------------------------------------------------------------------------------------------
// max_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: extreme_grad

namespace phi {
void ExtremeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ExtremeGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::max_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::max_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ExtremeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ExtremeGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::max_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_grad

namespace phi {

phi::Tensor max_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::max_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& max_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::max_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// min(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: min

namespace phi {
void ExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MinKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::min {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::min_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::min {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MinKernel<T, DeviceContext>(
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "min",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The least element over the axes in `axis`, or over all if it is empty; "
        "NaN if any is.\012Elements that tie for it share its gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::min::kDef,
    .gradient = &phi::op_defs::min_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::min

namespace phi {

phi::Tensor min(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::min::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& min_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::min::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// min_Grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::op_defs::min_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::min_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int64_t>& A3 = axis;
  const bool& A4 = keepdim;
  phi::detail::Call(
      phi::op_defs::min_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "min_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::min::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::min_Grad

// -------------------------------------------------------------------------------------------------
// min_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)
// kernel: extreme_grad

namespace phi {
void ExtremeGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ExtremeGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out*/,
    const phi::DenseTensor& /*out_grad*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::min_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::min_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ExtremeGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ExtremeGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "min_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::min_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::min_grad

namespace phi {

phi::Tensor min_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::min_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

phi::Tensor& min_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::min_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// argmax(Tensor x, Scalar axis = -1, bool keepdims = false, bool flatten = false, DataType dtype
// = DataType::INT64) -> Tensor(out)
// kernel: argmax

namespace phi {
void ArgExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*axis*/, bool /*keepdims*/, bool /*flatten*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArgmaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*axis*/,
    bool /*flatten*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::argmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArgExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArgmaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(1),
      frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "keepdims", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "flatten", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "argmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The index of the first greatest element along `axis` or, with "
        "`flatten`, in all of x in\012row-major order. A NaN counts as the "
        "greatest.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::argmax

namespace phi {

phi::Tensor argmax(
    const phi::Tensor& x, const phi::Scalar& axis, bool keepdims, bool flatten,
    phi::DataType dtype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::argmax::kDef, {&x, &axis, &keepdims, &flatten, &dtype}, {&out});
  return out;
}

phi::Tensor& argmax_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis, bool keepdims, bool flatten,
    phi::DataType dtype) {
  phi::detail::Call(
      op_defs::argmax::kDef, {&x, &axis, &keepdims, &flatten, &dtype},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
