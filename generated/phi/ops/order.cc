// Generated from the op specs. Do not edit.

#include "phi/ops/order.h"

#include "phi/api/call.h"
#include "phi/ops/indexing.h"

// -------------------------------------------------------------------------------------------------
// argsort(Tensor x, int axis = -1, bool descending = false, bool stable = false) -> Tensor(out),
// Tensor(indices)
// kernel: argsort

namespace phi {
void ArgsortInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArgsortKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, bool /*descending*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::argsort_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::argsort {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArgsortInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArgsortKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<bool>(2), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "descending", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "stable", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "argsort",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x sorted along `axis`, and the int64 index that each element came "
        "from. A NaN counts as the\012greatest. Equal elements keep their order, "
        "whatever `stable` is.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::argsort_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::argsort

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> argsort(
    const phi::Tensor& x, int axis, bool descending, bool stable) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::argsort::kDef, {&x, &axis, &descending, &stable}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> argsort_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis, bool descending,
    bool stable) {
  phi::detail::Call(
      op_defs::argsort::kDef, {&x, &axis, &descending, &stable},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// argsort_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, int
// axis = -1, bool descending = false, bool stable = false) -> Tensor(x_grad)

namespace phi::op_defs::argsort_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::chosen_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "descending", .type = phi::ArgumentType::kBool},
    {.name = "stable", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "argsort_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::argsort::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::argsort_grad

namespace phi {

phi::Tensor argsort_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis, bool descending,
    bool stable) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::argsort_grad::kDef,
      {&x, &out, &indices, &out_grad, &indices_grad, &axis, &descending, &stable}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// topk(Tensor x, Scalar k = 1, int axis = -1, bool largest = true, bool sorted = true) ->
// Tensor(out), Tensor(indices)
// kernel: topk

namespace phi {
void TopkInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*k*/, int /*axis*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TopkKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::Scalar& /*k*/, int /*axis*/,
    bool /*largest*/, phi::DenseTensor* /*out*/, phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::topk_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::topk {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TopkInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TopkKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<phi::Scalar>(1),
      frame.get<int>(2), frame.get<bool>(3), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "k", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "largest", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "sorted", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "topk",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The first `k` of what `argsort` gives, from the greatest down if "
        "`largest`. They are in order,\012whatever `sorted` is.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::topk_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::topk

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> topk(
    const phi::Tensor& x, const phi::Scalar& k, int axis, bool largest, bool sorted) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::topk::kDef, {&x, &k, &axis, &largest, &sorted}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> topk_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, const phi::Scalar& k, int axis,
    bool largest, bool sorted) {
  phi::detail::Call(
      op_defs::topk::kDef, {&x, &k, &axis, &largest, &sorted},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// topk_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, Scalar k
// = 1, int axis = -1, bool largest = true, bool sorted = true) -> Tensor(x_grad)

namespace phi::op_defs::topk_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::chosen_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "k", .type = phi::ArgumentType::kScalar},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "largest", .type = phi::ArgumentType::kBool},
    {.name = "sorted", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "topk_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::topk::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::topk_grad

namespace phi {

phi::Tensor topk_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, const phi::Scalar& k, int axis,
    bool largest, bool sorted) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::topk_grad::kDef,
      {&x, &out, &indices, &out_grad, &indices_grad, &k, &axis, &largest, &sorted}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// kthvalue(Tensor x, int k = 1, int axis = -1, bool keepdim = false) -> Tensor(out),
// Tensor(indices)
// kernel: kthvalue

namespace phi {
void KthvalueInferMeta(
    const phi::MetaTensor& /*x*/, int /*k*/, int /*axis*/, bool /*keepdim*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void KthvalueKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*k*/, int /*axis*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::kthvalue_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::kthvalue {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::KthvalueInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2), frame.get<bool>(3),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::KthvalueKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "k", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kthvalue",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The `k`th of what `argsort` gives along `axis`, counted from 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::kthvalue_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kthvalue

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> kthvalue(const phi::Tensor& x, int k, int axis, bool keepdim) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::kthvalue::kDef, {&x, &k, &axis, &keepdim}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> kthvalue_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int k, int axis, bool keepdim) {
  phi::detail::Call(
      op_defs::kthvalue::kDef, {&x, &k, &axis, &keepdim},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// kthvalue_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, int k
// = 1, int axis = -1, bool keepdim = false) -> Tensor(x_grad)

namespace phi::op_defs::kthvalue_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::chosen_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "k", .type = phi::ArgumentType::kInt},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "kthvalue_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::kthvalue::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::kthvalue_grad

namespace phi {

phi::Tensor kthvalue_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int k, int axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::kthvalue_grad::kDef,
      {&x, &out, &indices, &out_grad, &indices_grad, &k, &axis, &keepdim}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mode(Tensor x, int axis = -1, bool keepdim = false) -> Tensor(out), Tensor(indices)
// kernel: mode

namespace phi {
void ModeInferMeta(
    const phi::MetaTensor& /*x*/, int /*axis*/, bool /*keepdim*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*indices*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ModeKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*axis*/, phi::DenseTensor* /*out*/,
    phi::DenseTensor* /*indices*/);
}

namespace phi::op_defs::mode_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::mode {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ModeInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ModeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "keepdim", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mode",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The least of the most frequent elements along `axis`, and its last "
        "index. A NaN equals nothing.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::mode_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mode

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> mode(const phi::Tensor& x, int axis, bool keepdim) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::detail::Call(op_defs::mode::kDef, {&x, &axis, &keepdim}, {&out, &indices});
  return {out, indices};
}

std::tuple<phi::Tensor&, phi::Tensor&> mode_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis, bool keepdim) {
  phi::detail::Call(
      op_defs::mode::kDef, {&x, &axis, &keepdim},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices")});
  return {out, indices};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// mode_grad(Tensor x, Tensor out, Tensor indices, Tensor out_grad, Tensor indices_grad, int axis
// = -1, bool keepdim = false) -> Tensor(x_grad)

namespace phi::op_defs::mode_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& indices = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::chosen_grad(x, indices, out_grad, axis);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b01100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "indices_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
    {.name = "keepdim", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "mode_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::mode::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::mode_grad

namespace phi {

phi::Tensor mode_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis, bool keepdim) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::mode_grad::kDef, {&x, &out, &indices, &out_grad, &indices_grad, &axis, &keepdim},
      {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// chosen_grad(Tensor x, Tensor indices, Tensor out_grad, int axis) -> Tensor(x_grad)
// kernel: chosen_grad

namespace phi {
void ChosenGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*indices*/,
    const phi::MetaTensor& /*out_grad*/, int /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ChosenGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*indices*/, const phi::DenseTensor& /*out_grad*/,
    int /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::chosen_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ChosenGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ChosenGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "chosen_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with `out_grad` at the distinct `indices` "
        "along `axis`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::chosen_grad

namespace phi {

phi::Tensor chosen_grad(
    const phi::Tensor& x, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::chosen_grad::kDef, {&x, &indices, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& chosen_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::chosen_grad::kDef, {&x, &indices, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// searchsorted(Tensor sorted_sequence, Tensor values, bool out_int32 = false, bool right = false)
// -> Tensor(out)
// kernel: searchsorted

namespace phi {
void SearchsortedInferMeta(
    const phi::MetaTensor& /*sorted_sequence*/, const phi::MetaTensor& /*values*/,
    bool /*out_int32*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SearchsortedKernel(
    const DeviceContext&, const phi::DenseTensor& /*sorted_sequence*/,
    const phi::DenseTensor& /*values*/, bool /*right*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::searchsorted {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SearchsortedInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SearchsortedKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "sorted_sequence", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "out_int32", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "right", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "searchsorted",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each of `values`, how many elements of `sorted_sequence` are less "
        "or, with `right`, not\012greater. The sequence is in the order of "
        "`argsort`. It is a vector, or has a row for each row of\012`values`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::searchsorted

namespace phi {

phi::Tensor searchsorted(
    const phi::Tensor& sorted_sequence, const phi::Tensor& values, bool out_int32, bool right) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::searchsorted::kDef, {&sorted_sequence, &values, &out_int32, &right}, {&out});
  return out;
}

phi::Tensor& searchsorted_out(
    phi::Tensor& out, const phi::Tensor& sorted_sequence, const phi::Tensor& values, bool out_int32,
    bool right) {
  phi::detail::Call(
      op_defs::searchsorted::kDef, {&sorted_sequence, &values, &out_int32, &right},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unique(Tensor x, bool return_index = false, bool return_inverse = false, bool return_counts =
// false, int[] axis = {}, DataType dtype = DataType::INT64) -> Tensor(out), Tensor(indices),
// Tensor(inverse), Tensor(counts)
// kernel: unique

namespace phi {
void UniqueInferMeta(
    const phi::MetaTensor& /*x*/, bool /*return_index*/, bool /*return_inverse*/,
    bool /*return_counts*/, const std::vector<int>& /*axis*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*indices*/, phi::MetaTensor* /*inverse*/,
    phi::MetaTensor* /*counts*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UniqueKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*axis*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*indices*/, phi::DenseTensor* /*inverse*/,
    phi::DenseTensor* /*counts*/);
}

namespace phi::op_defs::unique {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UniqueInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<bool>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.get<std::vector<int>>(4), frame.get<phi::DataType>(5), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(3));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UniqueKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(4), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(3));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "return_index", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "return_inverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "return_counts", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "axis", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "indices", .is_optional = true},
    {.name = "inverse", .is_optional = true},
    {.name = "counts", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unique",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The distinct elements of x in order or, with an `axis`, its distinct "
        "slices along that. A NaN\012equals nothing. On request it also gives "
        "where each first stands in x, which of them each item\012of x is, and how "
        "often each occurs. Those three are vectors of `dtype`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unique

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> unique(
    const phi::Tensor& x, bool return_index, bool return_inverse, bool return_counts,
    const std::vector<int>& axis, phi::DataType dtype) {
  phi::Tensor out;
  phi::Tensor indices;
  phi::Tensor inverse;
  phi::Tensor counts;
  phi::detail::Call(
      op_defs::unique::kDef, {&x, &return_index, &return_inverse, &return_counts, &axis, &dtype},
      {&out, &indices, &inverse, &counts});
  return {out, indices, inverse, counts};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&> unique_out(
    phi::Tensor& out, phi::Tensor& indices, phi::Tensor& inverse, phi::Tensor& counts,
    const phi::Tensor& x, bool return_index, bool return_inverse, bool return_counts,
    const std::vector<int>& axis, phi::DataType dtype) {
  phi::detail::Call(
      op_defs::unique::kDef, {&x, &return_index, &return_inverse, &return_counts, &axis, &dtype},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(indices, "indices"), phi::detail::Output::Into(inverse, "inverse"), phi::detail::Output::Into(counts, "counts")});
  return {out, indices, inverse, counts};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// unique_consecutive(Tensor x, bool return_inverse = false, bool return_counts = false, int[]
// axis = {}, DataType dtype = DataType::INT64) -> Tensor(out), Tensor(index), Tensor(counts)
// kernel: unique_consecutive

namespace phi {
void UniqueConsecutiveInferMeta(
    const phi::MetaTensor& /*x*/, bool /*return_inverse*/, bool /*return_counts*/,
    const std::vector<int>& /*axis*/, phi::DataType /*dtype*/, phi::MetaTensor* /*out*/,
    phi::MetaTensor* /*index*/, phi::MetaTensor* /*counts*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void UniqueConsecutiveKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const std::vector<int>& /*axis*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*index*/, phi::DenseTensor* /*counts*/);
}

namespace phi::op_defs::unique_consecutive {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UniqueConsecutiveInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<bool>(1), frame.get<bool>(2),
      frame.get<std::vector<int>>(3), frame.get<phi::DataType>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::UniqueConsecutiveKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<std::vector<int>>(3), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "return_inverse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "return_counts", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "axis", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{}); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "index", .is_optional = true},
    {.name = "counts", .is_optional = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "unique_consecutive",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Like `unique`, but it keeps the order of x and merges only neighbours. "
        "`index` is the inverse.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::unique_consecutive

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> unique_consecutive(
    const phi::Tensor& x, bool return_inverse, bool return_counts, const std::vector<int>& axis,
    phi::DataType dtype) {
  phi::Tensor out;
  phi::Tensor index;
  phi::Tensor counts;
  phi::detail::Call(
      op_defs::unique_consecutive::kDef, {&x, &return_inverse, &return_counts, &axis, &dtype},
      {&out, &index, &counts});
  return {out, index, counts};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> unique_consecutive_out(
    phi::Tensor& out, phi::Tensor& index, phi::Tensor& counts, const phi::Tensor& x,
    bool return_inverse, bool return_counts, const std::vector<int>& axis, phi::DataType dtype) {
  phi::detail::Call(
      op_defs::unique_consecutive::kDef, {&x, &return_inverse, &return_counts, &axis, &dtype},
      {phi::detail::Output::Into(out, "out"), phi::detail::Output::Into(index, "index"), phi::detail::Output::Into(counts, "counts")});
  return {out, index, counts};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bincount(Tensor x, Tensor? weights, Scalar minlength = 0) -> Tensor(out)
// kernel: bincount

namespace phi {
void BincountInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*weights*/,
    const phi::Scalar& /*minlength*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void BincountKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor* /*weights*/,
    const phi::Scalar& /*minlength*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::bincount_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::bincount {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::BincountInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::BincountKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {
        .name = "weights", .type = phi::ArgumentType::kOptionalTensor, .sets_dtype = true,
        .is_optional = true},
    {
        .name = "minlength", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bincount",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .default_dtype = phi::DataType::INT64},
    .doc = "How often each number from 0 up occurs in the int32 or int64 vector x, "
        "or the sum of the\012`weights` that go with it. The result ends after the "
        "greatest, or at `minlength` if that is\012later. Integer weights sum to "
        "float64.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::bincount_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bincount

namespace phi {

phi::Tensor bincount(
    const phi::Tensor& x, const std::optional<phi::Tensor>& weights, const phi::Scalar& minlength) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bincount::kDef, {&x, &weights, &minlength}, {&out});
  return out;
}

phi::Tensor& bincount_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& weights,
    const phi::Scalar& minlength) {
  phi::detail::Call(
      op_defs::bincount::kDef, {&x, &weights, &minlength}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bincount_grad(Tensor x, Tensor? weights, Tensor out, Tensor out_grad, Scalar minlength = 0) ->
// Tensor(weights_grad)

namespace phi::op_defs::bincount_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::gather(out_grad, x, phi::Scalar{0});
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weights", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "minlength", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weights_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bincount_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::bincount::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bincount_grad

namespace phi {

phi::Tensor bincount_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& weights, const phi::Tensor& out,
    const phi::Tensor& out_grad, const phi::Scalar& minlength) {
  phi::Tensor weights_grad;
  phi::detail::Call(
      op_defs::bincount_grad::kDef, {&x, &weights, &out, &out_grad, &minlength}, {&weights_grad});
  return weights_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// histogram(Tensor input, Tensor? weight, int64_t bins = 100, float min = 0.0, float max = 0.0,
// bool density = false) -> Tensor(out)
// kernel: histogram

namespace phi {
void HistogramInferMeta(
    const phi::MetaTensor& /*input*/, const phi::MetaTensor& /*weight*/, int64_t /*bins*/,
    double /*min*/, double /*max*/, bool /*density*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void HistogramKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, const phi::DenseTensor* /*weight*/,
    int64_t /*bins*/, double /*min*/, double /*max*/, bool /*density*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::histogram {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::HistogramInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int64_t>(2),
      frame.get<double>(3), frame.get<double>(4), frame.get<bool>(5),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::HistogramKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get_if<phi::DenseTensor>(1), frame.get<int64_t>(2), frame.get<double>(3),
      frame.get<double>(4), frame.get<bool>(5), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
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
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "weight", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "bins", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(100); }},
    {
        .name = "min", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "max", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "density", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "histogram",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "How many elements fall in each of `bins` equal bins from `min` to "
        "`max`, or the sum of their\012`weight`. The last bin includes `max`. If "
        "the two are equal, the range is that of `input`, or\012within 1 of its "
        "only value. With `density`, the result's integral is 1. Counts are "
        "int64, and\012all else is float32.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::histogram

namespace phi {

phi::Tensor histogram(
    const phi::Tensor& input, const std::optional<phi::Tensor>& weight, int64_t bins, double min,
    double max, bool density) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::histogram::kDef, {&input, &weight, &bins, &min, &max, &density}, {&out});
  return out;
}

phi::Tensor& histogram_out(
    phi::Tensor& out, const phi::Tensor& input, const std::optional<phi::Tensor>& weight,
    int64_t bins, double min, double max, bool density) {
  phi::detail::Call(
      op_defs::histogram::kDef, {&input, &weight, &bins, &min, &max, &density},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
