// Generated from the op specs. Do not edit.

#include "phi/ops/ranges.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// arange(Tensor start, Tensor end, Tensor? step, DataType dtype = DataType::UNDEFINED, Place
// place = Place()) -> Tensor(out)
// kernel: arange

namespace phi {
void ArangeInferMeta(
    const phi::MetaTensor& /*start*/, const phi::MetaTensor& /*end*/,
    const phi::MetaTensor& /*step*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArangeKernel(
    const DeviceContext&, const phi::DenseTensor& /*start*/, const phi::DenseTensor& /*end*/,
    const phi::DenseTensor* /*step*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::arange {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArangeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::DataType>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArangeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get_if<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "end", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "step", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .as_is = true, .is_optional = true},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "arange",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "The numbers from `start` up to, but not including, `end`, `step` "
        "apart, or else 1. Each tensor\012has one element, and `dtype` defaults to "
        "the one that they promote to. Whole numbers are computed\012exactly and "
        "others in float64, and then cast. Plain numbers go to "
        "`arange_with_numbers`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::arange

namespace phi {

phi::Tensor arange(
    const phi::Tensor& start, const phi::Tensor& end, const std::optional<phi::Tensor>& step,
    phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::arange::kDef, {&start, &end, &step, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& arange_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& end,
    const std::optional<phi::Tensor>& step, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::arange::kDef, {&start, &end, &step, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// arange_with_numbers(Scalar start, Scalar end, Scalar step = 1, DataType dtype =
// DataType::UNDEFINED, Place place = Place()) -> Tensor(out)
// kernel: arange_with_numbers

namespace phi {
void ArangeWithNumbersInferMeta(
    const phi::Scalar& /*start*/, const phi::Scalar& /*end*/, const phi::Scalar& /*step*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArangeWithNumbersKernel(
    const DeviceContext&, const phi::Scalar& /*start*/, const phi::Scalar& /*end*/,
    const phi::Scalar& /*step*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::arange_with_numbers {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArangeWithNumbersInferMeta(
      frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1), frame.get<phi::Scalar>(2),
      frame.get<phi::DataType>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArangeWithNumbersKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1),
      frame.get<phi::Scalar>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kScalar},
    {.name = "end", .type = phi::ArgumentType::kScalar},
    {
        .name = "step", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "arange_with_numbers",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .default_dtype = phi::DataType::FLOAT32,
        .place_parameter = 4},
    .doc = "`arange` of plain numbers, whose size a program knows. `dtype` "
        "defaults to int64, or to float32\012if a number is floating.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::arange_with_numbers

namespace phi {

phi::Tensor arange_with_numbers(
    const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::arange_with_numbers::kDef, {&start, &end, &step, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& arange_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::arange_with_numbers::kDef, {&start, &end, &step, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor arange(
    const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::arange_with_numbers::kDef, {&start, &end, &step, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& arange_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::arange_with_numbers::kDef, {&start, &end, &step, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linspace(Tensor start, Tensor stop, Tensor number, DataType dtype = DataType::UNDEFINED, Place
// place = Place()) -> Tensor(out)
// kernel: linspace

namespace phi {
void LinspaceInferMeta(
    const phi::MetaTensor& /*start*/, const phi::MetaTensor& /*stop*/,
    const phi::MetaTensor& /*number*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LinspaceKernel(
    const DeviceContext&, const phi::DenseTensor& /*start*/, const phi::DenseTensor& /*stop*/,
    const phi::DenseTensor& /*number*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::linspace {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LinspaceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::DataType>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LinspaceKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "stop", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "number", .type = phi::ArgumentType::kTensor},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linspace",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "`number` evenly spaced numbers, of which the first is `start` and the "
        "last `stop`, computed in\012float64 and then cast. Each tensor has one "
        "element. `dtype` defaults to the one that `start` and\012`stop` promote "
        "to if it is floating, and else to float32. Plain numbers go to\012"
        "`linspace_with_numbers`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linspace

namespace phi {

phi::Tensor linspace(
    const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& number,
    phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::linspace::kDef, {&start, &stop, &number, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& linspace_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& number,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::linspace::kDef, {&start, &stop, &number, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// linspace_with_numbers(Scalar start, Scalar stop, int64_t number, DataType dtype =
// DataType::FLOAT32, Place place = Place()) -> Tensor(out)
// kernel: linspace_with_numbers

namespace phi {
void LinspaceWithNumbersInferMeta(
    const phi::Scalar& /*start*/, const phi::Scalar& /*stop*/, int64_t /*number*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LinspaceWithNumbersKernel(
    const DeviceContext&, const phi::Scalar& /*start*/, const phi::Scalar& /*stop*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::linspace_with_numbers {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LinspaceWithNumbersInferMeta(
      frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1), frame.get<int64_t>(2),
      frame.get<phi::DataType>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LinspaceWithNumbersKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kScalar},
    {.name = "stop", .type = phi::ArgumentType::kScalar},
    {.name = "number", .type = phi::ArgumentType::kInt64},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "linspace_with_numbers",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "`linspace` of plain numbers, whose size a program knows.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::linspace_with_numbers

namespace phi {

phi::Tensor linspace_with_numbers(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t number, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::linspace_with_numbers::kDef, {&start, &stop, &number, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& linspace_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::linspace_with_numbers::kDef, {&start, &stop, &number, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor linspace(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t number, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::linspace_with_numbers::kDef, {&start, &stop, &number, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& linspace_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::linspace_with_numbers::kDef, {&start, &stop, &number, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logspace(Tensor start, Tensor stop, Tensor num, Tensor? base, DataType dtype =
// DataType::UNDEFINED, Place place = Place()) -> Tensor(out)
// kernel: logspace

namespace phi {
void LogspaceInferMeta(
    const phi::MetaTensor& /*start*/, const phi::MetaTensor& /*stop*/,
    const phi::MetaTensor& /*num*/, const phi::MetaTensor& /*base*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogspaceKernel(
    const DeviceContext&, const phi::DenseTensor& /*start*/, const phi::DenseTensor& /*stop*/,
    const phi::DenseTensor& /*num*/, const phi::DenseTensor* /*base*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::logspace {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LogspaceInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogspaceKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "stop", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "num", .type = phi::ArgumentType::kTensor},
    {.name = "base", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logspace",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 5},
    .doc = "`base`, or else 10, to the power of each number that `linspace` would "
        "give before its cast.\012Plain numbers go to `logspace_with_numbers`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logspace

namespace phi {

phi::Tensor logspace(
    const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& num,
    const std::optional<phi::Tensor>& base, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logspace::kDef, {&start, &stop, &num, &base, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& logspace_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& num,
    const std::optional<phi::Tensor>& base, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::logspace::kDef, {&start, &stop, &num, &base, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logspace_with_numbers(Scalar start, Scalar stop, int64_t num, float base = 10.0, DataType dtype
// = DataType::FLOAT32, Place place = Place()) -> Tensor(out)
// kernel: logspace_with_numbers

namespace phi {
void LinspaceWithNumbersInferMeta(
    const phi::Scalar& /*start*/, const phi::Scalar& /*stop*/, int64_t /*num*/,
    phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LogspaceWithNumbersKernel(
    const DeviceContext&, const phi::Scalar& /*start*/, const phi::Scalar& /*stop*/,
    double /*base*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::logspace_with_numbers {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LinspaceWithNumbersInferMeta(
      frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1), frame.get<int64_t>(2),
      frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LogspaceWithNumbersKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1),
      frame.get<double>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "start", .type = phi::ArgumentType::kScalar},
    {.name = "stop", .type = phi::ArgumentType::kScalar},
    {.name = "num", .type = phi::ArgumentType::kInt64},
    {
        .name = "base", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(10.0); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logspace_with_numbers",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 5},
    .doc = "`logspace` of plain numbers, whose size a program knows.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logspace_with_numbers

namespace phi {

phi::Tensor logspace_with_numbers(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base,
    phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::logspace_with_numbers::kDef, {&start, &stop, &num, &base, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& logspace_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::logspace_with_numbers::kDef, {&start, &stop, &num, &base, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor logspace(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base,
    phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::logspace_with_numbers::kDef, {&start, &stop, &num, &base, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& logspace_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::logspace_with_numbers::kDef, {&start, &stop, &num, &base, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
