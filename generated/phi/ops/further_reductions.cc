// Generated from the op specs. Do not edit.

#include "phi/ops/further_reductions.h"

#include "phi/api/call.h"
#include "phi/ops/comparison.h"
#include "phi/ops/predicates.h"
#include "phi/ops/reduction.h"
#include "phi/ops/selection.h"

// -------------------------------------------------------------------------------------------------
// amax(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// invoke: max(x, axis, keepdim)

namespace phi::op_defs::amax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::amax {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& axis = frame.get<std::vector<int64_t>>(1);
  const auto& keepdim = frame.get<bool>(2);
  *frame.output<phi::Tensor>(0) = phi::max(x, axis, keepdim);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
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
    .name = "amax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The same as `max`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::amax_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::amax

namespace phi {

phi::Tensor amax(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::amax::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& amax_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::amax::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// amax_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::op_defs::amax_grad {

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
    .name = "amax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{.forward = &phi::op_defs::amax::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::amax_grad

namespace phi {

phi::Tensor amax_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::amax_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// amin(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// invoke: min(x, axis, keepdim)

namespace phi::op_defs::amin_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::amin {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& axis = frame.get<std::vector<int64_t>>(1);
  const auto& keepdim = frame.get<bool>(2);
  *frame.output<phi::Tensor>(0) = phi::min(x, axis, keepdim);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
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
    .name = "amin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The same as `min`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::amin_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::amin

namespace phi {

phi::Tensor amin(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::amin::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& amin_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::amin::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// amin_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false) ->
// Tensor(x_grad)

namespace phi::op_defs::amin_grad {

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
    .name = "amin_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{.forward = &phi::op_defs::amin::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::amin_grad

namespace phi {

phi::Tensor amin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::amin_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mean_all(Tensor x) -> Tensor(out)
// invoke: mean(x)

namespace phi::op_defs::mean_all_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mean_all {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  *frame.output<phi::Tensor>(0) = phi::mean(x, std::vector<int64_t>{}, false);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mean_all",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The mean of all the elements.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::mean_all_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mean_all

namespace phi {

phi::Tensor mean_all(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::mean_all::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& mean_all_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::mean_all::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mean_all_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::mean_all_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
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
    .name = "mean_all_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mean_all::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mean_all_grad

namespace phi {

phi::Tensor mean_all_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::mean_all_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// argmin(Tensor x, Scalar axis = -1, bool keepdims = false, bool flatten = false, DataType dtype
// = DataType::INT64) -> Tensor(out)
// kernel: argmin

namespace phi {
void ArgExtremeInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*axis*/, bool /*keepdims*/, bool /*flatten*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArgminKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*axis*/,
    bool /*flatten*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::argmin {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArgExtremeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArgminKernel<T, DeviceContext>(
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
    .name = "argmin",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The index of the first least element along `axis` or, with `flatten`, "
        "in all of x in row-major\012order. A NaN counts as the least.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::argmin

namespace phi {

phi::Tensor argmin(
    const phi::Tensor& x, const phi::Scalar& axis, bool keepdims, bool flatten,
    phi::DataType dtype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::argmin::kDef, {&x, &axis, &keepdims, &flatten, &dtype}, {&out});
  return out;
}

phi::Tensor& argmin_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis, bool keepdims, bool flatten,
    phi::DataType dtype) {
  phi::detail::Call(
      op_defs::argmin::kDef, {&x, &axis, &keepdims, &flatten, &dtype},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// all(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: all

namespace phi {
void TruthInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AllKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::all {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TruthInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AllKernel<T, DeviceContext>(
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
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "all",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Whether no element is 0, over the axes in `axis`, or over all if it is "
        "empty.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::all

namespace phi {

phi::Tensor all(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::all::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& all_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::all::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// any(Tensor x, int64_t[] axis = {}, bool keepdim = false) -> Tensor(out)
// kernel: any

namespace phi {
void TruthInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AnyKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::any {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TruthInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AnyKernel<T, DeviceContext>(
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
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "any",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Whether some element is not 0, over the axes in `axis`, or over all if "
        "it is empty.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::any

namespace phi {

phi::Tensor any(const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::any::kDef, {&x, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& any_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::any::kDef, {&x, &axis, &keepdim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// equal_all(Tensor x, Tensor y) -> Tensor(out)
// kernel: equal_all

namespace phi {
void EqualAllInferMeta(phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EqualAllKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::equal_all {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EqualAllInferMeta(frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EqualAllKernel<T, DeviceContext>(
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
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "equal_all",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Whether x and y have the same shape and equal elements. A NaN equals "
        "nothing.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::equal_all

namespace phi {

phi::Tensor equal_all(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::equal_all::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& equal_all_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::equal_all::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// allclose(Tensor x, Tensor y, Scalar rtol = 1e-05, Scalar atol = 1e-08, bool equal_nan = false)
// -> Tensor(out)
// invoke: all(isclose(x, y, rtol, atol, equal_nan))

namespace phi::op_defs::allclose {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& rtol = frame.get<phi::Scalar>(2);
  const auto& atol = frame.get<phi::Scalar>(3);
  const auto& equal_nan = frame.get<bool>(4);
  *frame.output<phi::Tensor>(0) =
      phi::all(phi::isclose(x, y, rtol, atol, equal_nan), std::vector<int64_t>{}, false);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {
        .name = "rtol", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "atol", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1e-08); }},
    {
        .name = "equal_nan", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "allclose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Whether `isclose` holds for all the elements.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::allclose

namespace phi {

phi::Tensor allclose(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol, const phi::Scalar& atol,
    bool equal_nan) {
  phi::Tensor out;
  phi::detail::Call(op_defs::allclose::kDef, {&x, &y, &rtol, &atol, &equal_nan}, {&out});
  return out;
}

phi::Tensor& allclose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol,
    const phi::Scalar& atol, bool equal_nan) {
  phi::detail::Call(
      op_defs::allclose::kDef, {&x, &y, &rtol, &atol, &equal_nan},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// prod(Tensor x, int64_t[] axis = {}, bool keepdim = false, bool reduce_all = false) ->
// Tensor(out)
// kernel: prod

namespace phi {
void ReduceAllInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int64_t>& /*axis*/, bool /*keepdim*/,
    bool /*reduce_all*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ProdKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int64_t>& /*axis*/,
    bool /*reduce_all*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::prod_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::prod {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReduceAllInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int64_t>>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ProdKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int64_t>>(1), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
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
    {
        .name = "reduce_all", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prod",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The product over the axes in `axis`, or over all if it is empty or "
        "`reduce_all` is set. It is\012taken in 64 bits, and has the dtype of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::prod_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prod

namespace phi {

phi::Tensor prod(
    const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim, bool reduce_all) {
  phi::Tensor out;
  phi::detail::Call(op_defs::prod::kDef, {&x, &axis, &keepdim, &reduce_all}, {&out});
  return out;
}

phi::Tensor& prod_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis, bool keepdim,
    bool reduce_all) {
  phi::detail::Call(
      op_defs::prod::kDef, {&x, &axis, &keepdim, &reduce_all},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// prod_grad(Tensor x, Tensor out, Tensor out_grad, int64_t[] axis = {}, bool keepdim = false,
// bool reduce_all = false) -> Tensor(x_grad)

namespace phi::op_defs::prod_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int64_t>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const auto& reduce_all = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::prod_slope(x, phi::prod(phi::where(phi::equal(x, phi::detail::ComparandFor(x, phi::Scalar{0})), phi::detail::NumberFor(x, phi::Scalar{1}), x), axis, true, reduce_all), phi::sum(phi::equal(x, phi::detail::ComparandFor(x, phi::Scalar{0})), (reduce_all ? std::vector<int64_t>{} : axis), phi::DataType::UNDEFINED, true), phi::restore_axes(x, out_grad, (reduce_all ? std::vector<int64_t>{} : axis), keepdim));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
    {.name = "reduce_all", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prod_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::prod::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prod_grad

namespace phi {

phi::Tensor prod_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis, bool keepdim, bool reduce_all) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::prod_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim, &reduce_all}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// prod_slope(Tensor x, Tensor product, Tensor zeros, Tensor out_grad) -> Tensor(x_grad)
// formula: out_grad * (product / x if zeros == 0 else product if x == 0 and zeros == 1 else 0)

namespace phi::op_defs::prod_slope {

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
        "const auto t0 = Equal(at.input(2), at.constant(0)); "
        "const auto t1 = Divide(at.input(1), at.input(0), at.by_zero()); "
        "const auto t2 = Equal(at.input(0), at.constant(0)); "
        "const auto t3 = Equal(at.input(2), at.constant(1)); "
        "const auto t4 = And(t2, t3); "
        "const auto t5 = Where(t4, at.input(1), at.constant(0)); "
        "const auto t6 = Where(t0, t1, t5); "
        "return Multiply(at.input(3), t6); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "product", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "zeros", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "prod_slope",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "`out_grad` times the product of the other elements, from the `product` "
        "of those that are not 0\012and the number of `zeros`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::prod_slope

namespace phi {

phi::Tensor prod_slope(
    const phi::Tensor& x, const phi::Tensor& product, const phi::Tensor& zeros,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::prod_slope::kDef, {&x, &product, &zeros, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& prod_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& product, const phi::Tensor& zeros,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::prod_slope::kDef, {&x, &product, &zeros, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsumexp(Tensor x, int[] axis = {0}, bool keepdim = false, bool reduce_all = false) ->
// Tensor(out)
// kernel: logsumexp

namespace phi {
void LogsumexpInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*axis*/, bool /*keepdim*/,
    bool /*reduce_all*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogsumexpKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*axis*/,
    bool /*reduce_all*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::logsumexp_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::logsumexp {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LogsumexpInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogsumexpKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "reduce_all", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logsumexp",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`log(sum(exp(x)))` over the axes in `axis`, or over all if it is empty "
        "or `reduce_all` is set.\012It does not overflow on the way.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::logsumexp_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logsumexp

namespace phi {

phi::Tensor logsumexp(
    const phi::Tensor& x, const std::vector<int>& axis, bool keepdim, bool reduce_all) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logsumexp::kDef, {&x, &axis, &keepdim, &reduce_all}, {&out});
  return out;
}

phi::Tensor& logsumexp_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axis, bool keepdim,
    bool reduce_all) {
  phi::detail::Call(
      op_defs::logsumexp::kDef, {&x, &axis, &keepdim, &reduce_all},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsumexp_grad(Tensor x, Tensor out, Tensor out_grad, int[] axis = {0}, bool keepdim = false,
// bool reduce_all = false) -> Tensor(x_grad)

namespace phi::op_defs::logsumexp_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<std::vector<int>>(3);
  const auto& keepdim = frame.get<bool>(4);
  const auto& reduce_all = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::logsumexp_slope(x, phi::restore_axes(x, out, (reduce_all ? std::vector<int64_t>{} : phi::detail::Widen(axis)), keepdim), phi::restore_axes(x, out_grad, (reduce_all ? std::vector<int64_t>{} : phi::detail::Widen(axis)), keepdim));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kIntList},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
    {.name = "reduce_all", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logsumexp_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::logsumexp::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logsumexp_grad

namespace phi {

phi::Tensor logsumexp_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& axis, bool keepdim, bool reduce_all) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::logsumexp_grad::kDef, {&x, &out, &out_grad, &axis, &keepdim, &reduce_all},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logsumexp_slope(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)
// formula: 0 if x == -inf else out_grad * exp(x - out)

namespace phi::op_defs::logsumexp_slope {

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
    .cost = 4,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = Negate(at.constant(std::numeric_limits<double>::infinity())); "
        "const auto t1 = Equal(at.input(0), t0); "
        "const auto t2 = Subtract(at.input(0), at.input(1)); "
        "const auto t3 = Exp(t2); "
        "const auto t4 = Multiply(at.input(2), t3); "
        "return Where(t1, at.constant(0), t4); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logsumexp_slope",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The gradient of `logsumexp`, for an `out` and an `out_grad` that "
        "broadcast to x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logsumexp_slope

namespace phi {

phi::Tensor logsumexp_slope(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::logsumexp_slope::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& logsumexp_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::logsumexp_slope::kDef, {&x, &out, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// restore_axes(Tensor x, Tensor reduced, int64_t[] axis, bool keepdim) -> Tensor(out)
// kernel: reshape

namespace phi {
void RestoreAxesInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*reduced*/,
    const std::vector<int64_t>& /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReshapeKernel(
    const DeviceContext&, const phi::DenseTensor& /*reduced*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::restore_axes {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RestoreAxesInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReshapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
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
    {.name = "reduced", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "axis", .type = phi::ArgumentType::kInt64List},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "restore_axes",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of `reduced`, which is x reduced over `axis`, with a 1 for each "
        "of those axes.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::restore_axes

namespace phi {

phi::Tensor restore_axes(
    const phi::Tensor& x, const phi::Tensor& reduced, const std::vector<int64_t>& axis,
    bool keepdim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::restore_axes::kDef, {&x, &reduced, &axis, &keepdim}, {&out});
  return out;
}

phi::Tensor& restore_axes_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& reduced,
    const std::vector<int64_t>& axis, bool keepdim) {
  phi::detail::Call(
      op_defs::restore_axes::kDef, {&x, &reduced, &axis, &keepdim},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
