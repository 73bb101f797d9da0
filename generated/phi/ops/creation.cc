// Generated from the op specs. Do not edit.

#include "phi/ops/creation.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// full(int64_t[] shape, Scalar value, DataType dtype = DataType::FLOAT32, Place place =
// CPUPlace()) -> Tensor(out)
// kernel: full

namespace phi {
void CreateInferMeta(
    const std::vector<int64_t>& /*shape*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FullKernel(const DeviceContext&, const phi::Scalar& /*value*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::full {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CreateInferMeta(
      frame.get<std::vector<int64_t>>(0), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FullKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {.name = "value", .type = phi::ArgumentType::kScalar},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::CPUPlace()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "full",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 3},
    .doc = "A tensor with `value` everywhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::full

namespace phi {

phi::Tensor full(
    const std::vector<int64_t>& shape, const phi::Scalar& value, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::full::kDef, {&shape, &value, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& full_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, const phi::Scalar& value,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::full::kDef, {&shape, &value, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// zeros(int64_t[] shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace()) ->
// Tensor(out)
// invoke: full(shape, 0, dtype, place)

namespace phi::op_defs::zeros {

static void Body(const phi::detail::Frame& frame) {
  const auto& shape = frame.get<std::vector<int64_t>>(0);
  const auto& dtype = frame.get<phi::DataType>(1);
  const auto& place = frame.get<phi::Place>(2);
  *frame.output<phi::Tensor>(0) = phi::full(shape, phi::Scalar{0}, dtype, place);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::CPUPlace()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "zeros",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "A tensor of zeros.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::zeros

namespace phi {

phi::Tensor zeros(const std::vector<int64_t>& shape, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::zeros::kDef, {&shape, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& zeros_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, phi::DataType dtype,
    const phi::Place& place) {
  phi::detail::Call(
      op_defs::zeros::kDef, {&shape, &dtype, &place}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// ones(int64_t[] shape, DataType dtype = DataType::FLOAT32, Place place = CPUPlace()) ->
// Tensor(out)
// invoke: full(shape, 1, dtype, place)

namespace phi::op_defs::ones {

static void Body(const phi::detail::Frame& frame) {
  const auto& shape = frame.get<std::vector<int64_t>>(0);
  const auto& dtype = frame.get<phi::DataType>(1);
  const auto& place = frame.get<phi::Place>(2);
  *frame.output<phi::Tensor>(0) = phi::full(shape, phi::Scalar{1}, dtype, place);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::CPUPlace()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "ones",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "A tensor of ones.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::ones

namespace phi {

phi::Tensor ones(const std::vector<int64_t>& shape, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::ones::kDef, {&shape, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& ones_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, phi::DataType dtype,
    const phi::Place& place) {
  phi::detail::Call(
      op_defs::ones::kDef, {&shape, &dtype, &place}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// full_like(Tensor x, Scalar value, DataType dtype = DataType::UNDEFINED, Place place = Place())
// -> Tensor(out)
// kernel: full

namespace phi {
void CreateLikeInferMeta(
    const phi::MetaTensor& /*x*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FullKernel(const DeviceContext&, const phi::Scalar& /*value*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::full_like {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::full_like {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CreateLikeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::DataType>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FullKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::Scalar>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .metadata_only = true},
    {.name = "value", .type = phi::ArgumentType::kScalar},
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
    .name = "full_like",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 3},
    .doc = "A tensor with the shape, layout and LoD of x, and `value` everywhere. "
        "`dtype` defaults to x's.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::full_like::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::full_like

namespace phi {

phi::Tensor full_like(
    const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::full_like::kDef, {&x, &value, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& full_like_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype,
    const phi::Place& place) {
  phi::detail::Call(
      op_defs::full_like::kDef, {&x, &value, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// zeros_like(Tensor x, DataType dtype = DataType::UNDEFINED, Place place = Place()) ->
// Tensor(out)
// invoke: full_like(x, 0, dtype, place)

namespace phi::op_defs::zeros_like {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& dtype = frame.get<phi::DataType>(1);
  const auto& place = frame.get<phi::Place>(2);
  *frame.output<phi::Tensor>(0) = phi::full_like(x, phi::Scalar{0}, dtype, place);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::UNDEFINED); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "zeros_like",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Zeros with the shape, layout and LoD of x. `dtype` defaults to x's.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::zeros_like

namespace phi {

phi::Tensor zeros_like(const phi::Tensor& x, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::zeros_like::kDef, {&x, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& zeros_like_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::zeros_like::kDef, {&x, &dtype, &place}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// assign(Tensor x) -> Tensor(out)
// kernel: cast

namespace phi {
void UnchangedInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CastKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::assign_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::assign {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnchangedInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CastKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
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
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "assign",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A contiguous copy of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::assign_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::assign

namespace phi {

phi::Tensor assign(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::assign::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& assign_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::assign::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& assign_(phi::Tensor& x) {
  phi::detail::Call(op_defs::assign::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// assign_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::assign_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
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
    .name = "assign_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::assign::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::assign_grad

namespace phi {

phi::Tensor assign_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::assign_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cast(Tensor x, DataType dtype) -> Tensor(out)
// kernel: cast

namespace phi {
void CastInferMeta(const phi::MetaTensor& /*x*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void CastKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::cast {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cast_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::cast {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::CastInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::DataType>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::CastKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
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
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cast",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A copy of x in another dtype. Integers wrap. Floating values truncate "
        "towards zero and saturate\012on the way to an integer, and NaN gives 0. "
        "Complex values lose their imaginary part.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::cast::kDef,
    .gradient = &phi::op_defs::cast_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cast

namespace phi {

phi::Tensor cast(const phi::Tensor& x, phi::DataType dtype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::cast::kDef, {&x, &dtype}, {&out});
  return out;
}

phi::Tensor& cast_out(phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype) {
  phi::detail::Call(op_defs::cast::kDef, {&x, &dtype}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// cast_grad(Tensor x, Tensor out, Tensor out_grad, DataType dtype) -> Tensor(x_grad)

namespace phi::op_defs::cast_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::cast(out_grad, phi::detail::SettledDtype(x));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "dtype", .type = phi::ArgumentType::kDataType},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "cast_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::cast::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::cast_grad

namespace phi {

phi::Tensor cast_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    phi::DataType dtype) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::cast_grad::kDef, {&x, &out, &out_grad, &dtype}, {&x_grad});
  return x_grad;
}

}  // namespace phi
