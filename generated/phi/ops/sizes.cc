// Generated from the op specs. Do not edit.

#include "phi/ops/sizes.h"

#include "phi/api/call.h"
#include "phi/ops/comparison.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// shape(Tensor input) -> Tensor(out)
// kernel: shape

namespace phi {
void ShapeInferMeta(const phi::MetaTensor& /*input*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShapeKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::shape {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ShapeInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ShapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shape",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .default_dtype = phi::DataType::INT32},
    .doc = "The sizes of `input`, as an int32 vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shape

namespace phi {

phi::Tensor shape(const phi::Tensor& input) {
  phi::Tensor out;
  phi::detail::Call(op_defs::shape::kDef, {&input}, {&out});
  return out;
}

phi::Tensor& shape_out(phi::Tensor& out, const phi::Tensor& input) {
  phi::detail::Call(op_defs::shape::kDef, {&input}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shape64(Tensor input) -> Tensor(out)
// kernel: shape

namespace phi {
void Shape64InferMeta(const phi::MetaTensor& /*input*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShapeKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::shape64 {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::Shape64InferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ShapeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shape64",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .default_dtype = phi::DataType::INT64},
    .doc = "The sizes of `input`, as an int64 vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shape64

namespace phi {

phi::Tensor shape64(const phi::Tensor& input) {
  phi::Tensor out;
  phi::detail::Call(op_defs::shape64::kDef, {&input}, {&out});
  return out;
}

phi::Tensor& shape64_out(phi::Tensor& out, const phi::Tensor& input) {
  phi::detail::Call(op_defs::shape64::kDef, {&input}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// is_empty(Tensor x) -> Tensor(out)
// invoke: numel(x) == 0

namespace phi::op_defs::is_empty {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto T0 = phi::numel(x);
  *frame.output<phi::Tensor>(0) = phi::equal(T0, phi::detail::ComparandFor(T0, phi::Scalar{0}));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "is_empty",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Whether x has no elements, as a bool tensor of rank 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::is_empty

namespace phi {

phi::Tensor is_empty(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::is_empty::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& is_empty_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::is_empty::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
