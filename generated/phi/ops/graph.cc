// Generated from the op specs. Do not edit.

#include "phi/ops/graph.h"

#include "phi/api/call.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/indexing.h"
#include "phi/ops/reduction.h"

// -------------------------------------------------------------------------------------------------
// segment_mean_grad(Tensor segment_ids, Tensor out_grad) -> Tensor(shares)
// kernel: segment_mean_grad

namespace phi {
void SegmentMeanGradInferMeta(
    const phi::MetaTensor& /*segment_ids*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*shares*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SegmentMeanGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*segment_ids*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*shares*/);
}

namespace phi::op_defs::segment_mean_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SegmentMeanGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SegmentMeanGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "segment_ids", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "shares"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "segment_mean_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each row of `out_grad`, divided by the number of ids that name it if "
        "there are any.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::segment_mean_grad

namespace phi {

[[maybe_unused]] static phi::Tensor segment_mean_grad(const phi::Tensor& segment_ids, const phi::Tensor& out_grad) {
  phi::Tensor shares;
  phi::detail::Call(op_defs::segment_mean_grad::kDef, {&segment_ids, &out_grad}, {&shares});
  return shares;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// segment_extreme_grad(Tensor marks, Tensor segment_ids, Tensor out_grad) -> Tensor(x_grad)
// invoke: marks * gather(out_grad / gather_grad(out_grad, segment_ids, marks), segment_ids)

namespace phi::op_defs::segment_extreme_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& marks = frame.get<phi::Tensor>(0);
  const auto& segment_ids = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  *frame.output<phi::Tensor>(0) =
      phi::multiply(marks, phi::gather(phi::divide(out_grad, phi::gather_grad(out_grad, segment_ids, marks, phi::Scalar{0})), segment_ids, phi::Scalar{0}));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "marks", .type = phi::ArgumentType::kTensor},
    {.name = "segment_ids", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "segment_extreme_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Shares each element of `out_grad` evenly among those of its segment "
        "that are marked with 1.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::segment_extreme_grad

namespace phi {

[[maybe_unused]] static phi::Tensor segment_extreme_grad(
    const phi::Tensor& marks, const phi::Tensor& segment_ids, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::segment_extreme_grad::kDef, {&marks, &segment_ids, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// segment_pool(Tensor x, Tensor segment_ids, str pooltype = "SUM") -> Tensor(out)
// kernel: segment_pool

namespace phi {
void SegmentPoolInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*segment_ids*/,
    const std::string& /*pooltype*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SegmentPoolKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*segment_ids*/,
    const std::string& /*pooltype*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::segment_pool_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::segment_pool {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SegmentPoolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::string>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SegmentPoolKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "segment_ids", .type = phi::ArgumentType::kTensor},
    {
        .name = "pooltype", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("SUM"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "segment_pool",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Row i is the \042SUM\042, \042MEAN\042, \042MAX\042 or \042MIN\042 of the rows of x whose id "
        "is i, or zeros if there are\012none. The last row is that of the greatest "
        "id. `segment_ids` is an int32 or int64 vector or\012column, in any order. "
        "A mean of integers truncates, and ties share a gradient evenly.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::segment_pool_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::segment_pool

namespace phi {

phi::Tensor segment_pool(
    const phi::Tensor& x, const phi::Tensor& segment_ids, const std::string& pooltype) {
  phi::Tensor out;
  phi::detail::Call(op_defs::segment_pool::kDef, {&x, &segment_ids, &pooltype}, {&out});
  return out;
}

phi::Tensor& segment_pool_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& segment_ids,
    const std::string& pooltype) {
  phi::detail::Call(
      op_defs::segment_pool::kDef, {&x, &segment_ids, &pooltype},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// segment_pool_Grad(Tensor x, Tensor segment_ids, Tensor out, Tensor out_grad, str pooltype =
// "SUM") -> Tensor(x_grad)

namespace phi::op_defs::segment_pool_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::segment_pool_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& segment_ids = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& pooltype = frame.get<std::string>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = segment_ids;
  const phi::Tensor& A2 = out;
  const phi::Tensor& A3 = out_grad;
  const std::string& A4 = pooltype;
  phi::detail::Call(
      phi::op_defs::segment_pool_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "segment_ids", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "pooltype", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "segment_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::segment_pool::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::segment_pool_Grad

// -------------------------------------------------------------------------------------------------
// segment_pool_grad(Tensor x, Tensor segment_ids, Tensor out, Tensor out_grad, str pooltype =
// "SUM") -> Tensor(x_grad)
// invoke: gather(out_grad, segment_ids) if pooltype == "SUM" else
// gather(segment_mean_grad(segment_ids, out_grad), segment_ids) if pooltype == "MEAN" else
// segment_extreme_grad(cast(x == gather(out, segment_ids), out_grad.dtype()), segment_ids,
// out_grad)

namespace phi::op_defs::segment_pool_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& segment_ids = frame.get<phi::Tensor>(1);
  const auto& out = frame.get<phi::Tensor>(2);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& pooltype = frame.get<std::string>(4);
  *frame.output<phi::Tensor>(0) =
      ((pooltype == std::string{"SUM"}) ? phi::gather(out_grad, segment_ids, phi::Scalar{0}) : ((pooltype == std::string{"MEAN"}) ? phi::gather(phi::segment_mean_grad(segment_ids, out_grad), segment_ids, phi::Scalar{0}) : phi::segment_extreme_grad(phi::cast(phi::equal(x, phi::gather(out, segment_ids, phi::Scalar{0})), phi::detail::SettledDtype(out_grad)), segment_ids, out_grad)));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "segment_ids", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "pooltype", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("SUM"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "segment_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "For each row of x, its share of its segment's row of `out_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::segment_pool_grad

namespace phi {

phi::Tensor segment_pool_grad(
    const phi::Tensor& x, const phi::Tensor& segment_ids, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& pooltype) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::segment_pool_grad::kDef, {&x, &segment_ids, &out, &out_grad, &pooltype}, {&x_grad});
  return x_grad;
}

phi::Tensor& segment_pool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& segment_ids,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::string& pooltype) {
  phi::detail::Call(
      op_defs::segment_pool_grad::kDef, {&x, &segment_ids, &out, &out_grad, &pooltype},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_u_recv_sum_grad(Tensor x, Tensor src_index, Tensor dst_index, Tensor out_grad) ->
// Tensor(x_grad)
// kernel: send_u_recv_sum_grad

namespace phi {
void SendURecvSumGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*src_index*/,
    const phi::MetaTensor& /*dst_index*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SendURecvSumGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*src_index*/,
    const phi::DenseTensor& /*dst_index*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::send_u_recv_sum_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SendURecvSumGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SendURecvSumGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_u_recv_sum_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each row of x, the sum of the rows of `out_grad` that its edges "
        "lead to.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_u_recv_sum_grad

namespace phi {

[[maybe_unused]] static phi::Tensor send_u_recv_sum_grad(
    const phi::Tensor& x, const phi::Tensor& src_index, const phi::Tensor& dst_index,
    const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::send_u_recv_sum_grad::kDef, {&x, &src_index, &dst_index, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_u_recv(Tensor x, Tensor src_index, Tensor dst_index, str reduce_op = "SUM", int64_t[]
// out_size = {0}) -> Tensor(out)
// kernel: send_u_recv

namespace phi {
void SendURecvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*src_index*/,
    const phi::MetaTensor& /*dst_index*/, const std::string& /*reduce_op*/,
    const std::vector<int64_t>& /*out_size*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SendURecvKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*src_index*/,
    const phi::DenseTensor& /*dst_index*/, const std::string& /*reduce_op*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::send_u_recv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::send_u_recv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SendURecvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.get<std::vector<int64_t>>(4),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SendURecvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2), frame.get<std::string>(3),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {
        .name = "reduce_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("SUM"); }},
    {
        .name = "out_size", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_u_recv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each edge e sends the row `src_index[e]` of x to the node "
        "`dst_index[e]`, which pools what it\012receives as `segment_pool` does, "
        "by `reduce_op`. There are `out_size` nodes if that is\012positive, and "
        "otherwise as many as x has rows. The indices are int32 or int64 "
        "vectors or columns.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::send_u_recv_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_u_recv

namespace phi {

phi::Tensor send_u_recv(
    const phi::Tensor& x, const phi::Tensor& src_index, const phi::Tensor& dst_index,
    const std::string& reduce_op, const std::vector<int64_t>& out_size) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::send_u_recv::kDef, {&x, &src_index, &dst_index, &reduce_op, &out_size}, {&out});
  return out;
}

phi::Tensor& send_u_recv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& reduce_op,
    const std::vector<int64_t>& out_size) {
  phi::detail::Call(
      op_defs::send_u_recv::kDef, {&x, &src_index, &dst_index, &reduce_op, &out_size},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_u_recv_grad(Tensor x, Tensor src_index, Tensor dst_index, Tensor out, Tensor out_grad, str
// reduce_op = "SUM", int64_t[] out_size = {0}) -> Tensor(x_grad)

namespace phi::op_defs::send_u_recv_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& src_index = frame.get<phi::Tensor>(1);
  const auto& dst_index = frame.get<phi::Tensor>(2);
  const auto& out = frame.get<phi::Tensor>(3);
  const auto& out_grad = frame.get<phi::Tensor>(4);
  const auto& reduce_op = frame.get<std::string>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        ((reduce_op == std::string{"SUM"}) ? phi::send_u_recv_sum_grad(x, src_index, dst_index, out_grad) : ((reduce_op == std::string{"MEAN"}) ? phi::send_u_recv_sum_grad(x, src_index, dst_index, phi::segment_mean_grad(dst_index, out_grad)) : phi::gather_grad(x, src_index, phi::segment_pool_grad(phi::gather(x, src_index, phi::Scalar{0}), dst_index, out, out_grad, reduce_op), phi::Scalar{0})));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "reduce_op", .type = phi::ArgumentType::kString},
    {.name = "out_size", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_u_recv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::send_u_recv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_u_recv_grad

namespace phi {

phi::Tensor send_u_recv_grad(
    const phi::Tensor& x, const phi::Tensor& src_index, const phi::Tensor& dst_index,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::string& reduce_op,
    const std::vector<int64_t>& out_size) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::send_u_recv_grad::kDef,
      {&x, &src_index, &dst_index, &out, &out_grad, &reduce_op, &out_size}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_rows_grad(Tensor x, Tensor index, Tensor rows_grad) -> Tensor(x_grad)
// invoke: gather_grad(x, index, reduce_as(rows_grad, gather(x, index)))

namespace phi::op_defs::send_rows_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& rows_grad = frame.get<phi::Tensor>(2);
  *frame.output<phi::Tensor>(0) =
      phi::gather_grad(x, index, phi::reduce_as(rows_grad, phi::gather(x, index, phi::Scalar{0})), phi::Scalar{0});
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "rows_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_rows_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "`gather_grad` for rows of x that were then broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_rows_grad

namespace phi {

[[maybe_unused]] static phi::Tensor send_rows_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& rows_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::send_rows_grad::kDef, {&x, &index, &rows_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_uv(Tensor x, Tensor y, Tensor src_index, Tensor dst_index, str message_op = "ADD") ->
// Tensor(out)
// kernel: send_uv

namespace phi {
void SendUvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/,
    const phi::MetaTensor& /*src_index*/, const phi::MetaTensor& /*dst_index*/,
    const std::string& /*message_op*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SendUvKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const phi::DenseTensor& /*src_index*/, const phi::DenseTensor& /*dst_index*/,
    const std::string& /*message_op*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::send_uv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::send_uv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SendUvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<std::string>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SendUvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<std::string>(4), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {
        .name = "message_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("ADD"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_uv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each edge e, the row `src_index[e]` of x plus the row "
        "`dst_index[e]` of y or, if\012`message_op` is \042MUL\042, times it. x and y "
        "have one rank, and their rows broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::send_uv_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_uv

namespace phi {

phi::Tensor send_uv(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op) {
  phi::Tensor out;
  phi::detail::Call(op_defs::send_uv::kDef, {&x, &y, &src_index, &dst_index, &message_op}, {&out});
  return out;
}

phi::Tensor& send_uv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op) {
  phi::detail::Call(
      op_defs::send_uv::kDef, {&x, &y, &src_index, &dst_index, &message_op},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_uv_grad(Tensor x, Tensor y, Tensor src_index, Tensor dst_index, Tensor out, Tensor
// out_grad, str message_op = "ADD") -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::send_uv_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& src_index = frame.get<phi::Tensor>(2);
  const auto& dst_index = frame.get<phi::Tensor>(3);
  const auto& out_grad = frame.get<phi::Tensor>(5);
  const auto& message_op = frame.get<std::string>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::send_rows_grad(x, src_index, ((message_op == std::string{"MUL"}) ? phi::multiply(out_grad, phi::gather(y, dst_index, phi::Scalar{0})) : out_grad));
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted =
        phi::send_rows_grad(y, dst_index, ((message_op == std::string{"MUL"}) ? phi::multiply(out_grad, phi::gather(x, src_index, phi::Scalar{0})) : out_grad));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b101111},
    {.parameter = 1, .reads = 0b101111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "message_op", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_uv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::send_uv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_uv_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> send_uv_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::string& message_op) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::send_uv_grad::kDef, {&x, &y, &src_index, &dst_index, &out, &out_grad, &message_op},
      {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_messages_grad(Tensor x, Tensor y, Tensor src_index, Tensor messages_grad, str message_op)
// -> Tensor(x_grad), Tensor(y_grad)
// invoke: send_rows_grad(x, src_index, messages_grad * y if message_op == "MUL" else
// messages_grad), messages_grad * gather(x, src_index) if message_op == "MUL" else messages_grad

namespace phi::op_defs::send_messages_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& src_index = frame.get<phi::Tensor>(2);
  const auto& messages_grad = frame.get<phi::Tensor>(3);
  const auto& message_op = frame.get<std::string>(4);
  std::tie(*frame.output<phi::Tensor>(0), *frame.output<phi::Tensor>(1)) =
      std::tuple<phi::Tensor, phi::Tensor>{phi::send_rows_grad(x, src_index, ((message_op == std::string{"MUL"}) ? phi::multiply(messages_grad, y) : messages_grad)), ((message_op == std::string{"MUL"}) ? phi::multiply(messages_grad, phi::gather(x, src_index, phi::Scalar{0})) : messages_grad)};
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "messages_grad", .type = phi::ArgumentType::kTensor},
    {.name = "message_op", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_messages_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The gradients of x and of y in `send_ue_recv`, from that of each "
        "edge's message.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_messages_grad

namespace phi {

[[maybe_unused]] static std::tuple<phi::Tensor, phi::Tensor> send_messages_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& messages_grad, const std::string& message_op) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::send_messages_grad::kDef, {&x, &y, &src_index, &messages_grad, &message_op},
      {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_ue_recv(Tensor x, Tensor y, Tensor src_index, Tensor dst_index, str message_op = "ADD",
// str reduce_op = "SUM", int64_t[] out_size = {0}) -> Tensor(out)
// kernel: send_ue_recv

namespace phi {
void SendUeRecvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/,
    const phi::MetaTensor& /*src_index*/, const phi::MetaTensor& /*dst_index*/,
    const std::string& /*message_op*/, const std::string& /*reduce_op*/,
    const std::vector<int64_t>& /*out_size*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SendUeRecvKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    const phi::DenseTensor& /*src_index*/, const phi::DenseTensor& /*dst_index*/,
    const std::string& /*message_op*/, const std::string& /*reduce_op*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::send_ue_recv_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::send_ue_recv {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SendUeRecvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<std::string>(4), frame.get<std::string>(5),
      frame.get<std::vector<int64_t>>(6), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SendUeRecvKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<std::string>(4), frame.get<std::string>(5),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {
        .name = "message_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("ADD"); }},
    {
        .name = "reduce_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("SUM"); }},
    {
        .name = "out_size", .type = phi::ArgumentType::kInt64List,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_ue_recv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`send_u_recv`, in which each edge adds its own row of y to what it "
        "sends or, if `message_op` is\012\042MUL\042, multiplies by it. x and y have one "
        "rank, and their rows broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::send_ue_recv_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_ue_recv

namespace phi {

phi::Tensor send_ue_recv(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op, const std::string& reduce_op,
    const std::vector<int64_t>& out_size) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::send_ue_recv::kDef,
      {&x, &y, &src_index, &dst_index, &message_op, &reduce_op, &out_size}, {&out});
  return out;
}

phi::Tensor& send_ue_recv_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const std::string& message_op, const std::string& reduce_op,
    const std::vector<int64_t>& out_size) {
  phi::detail::Call(
      op_defs::send_ue_recv::kDef,
      {&x, &y, &src_index, &dst_index, &message_op, &reduce_op, &out_size},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// send_ue_recv_Grad(Tensor x, Tensor y, Tensor src_index, Tensor dst_index, Tensor out, Tensor
// out_grad, str message_op = "ADD", str reduce_op = "SUM", int64_t[] out_size = {0}) ->
// Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::send_ue_recv_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::send_ue_recv_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& src_index = frame.get<phi::Tensor>(2);
  const auto& dst_index = frame.get<phi::Tensor>(3);
  const auto& out = frame.get<phi::Tensor>(4);
  const auto& out_grad = frame.get<phi::Tensor>(5);
  const auto& message_op = frame.get<std::string>(6);
  const auto& reduce_op = frame.get<std::string>(7);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = y;
  const phi::Tensor& A2 = src_index;
  const phi::Tensor& A3 = dst_index;
  const phi::Tensor& A4 = out;
  const phi::Tensor& A5 = out_grad;
  const std::string& A6 = message_op;
  const std::string& A7 = reduce_op;
  phi::detail::Call(
      phi::op_defs::send_ue_recv_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111111},
    {.parameter = 1, .reads = 0b111111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "message_op", .type = phi::ArgumentType::kString},
    {.name = "reduce_op", .type = phi::ArgumentType::kString},
    {.name = "out_size", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_ue_recv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::send_ue_recv::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_ue_recv_Grad

// -------------------------------------------------------------------------------------------------
// send_ue_recv_grad(Tensor x, Tensor y, Tensor src_index, Tensor dst_index, Tensor out, Tensor
// out_grad, str message_op = "ADD", str reduce_op = "SUM") -> Tensor(x_grad), Tensor(y_grad)
// invoke: send_messages_grad(x, y, src_index, segment_pool_grad( y if reduce_op == "SUM" or
// reduce_op == "MEAN" else gather(x, src_index) * y if message_op == "MUL" else gather(x,
// src_index) + y, dst_index, out, out_grad, reduce_op), message_op)

namespace phi::op_defs::send_ue_recv_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& src_index = frame.get<phi::Tensor>(2);
  const auto& dst_index = frame.get<phi::Tensor>(3);
  const auto& out = frame.get<phi::Tensor>(4);
  const auto& out_grad = frame.get<phi::Tensor>(5);
  const auto& message_op = frame.get<std::string>(6);
  const auto& reduce_op = frame.get<std::string>(7);
  std::tie(*frame.output<phi::Tensor>(0), *frame.output<phi::Tensor>(1)) =
      phi::send_messages_grad(x, y, src_index, phi::segment_pool_grad((((reduce_op == std::string{"SUM"}) || (reduce_op == std::string{"MEAN"})) ? y : ((message_op == std::string{"MUL"}) ? phi::multiply(phi::gather(x, src_index, phi::Scalar{0}), y) : phi::add(phi::gather(x, src_index, phi::Scalar{0}), y))), dst_index, out, out_grad, reduce_op), message_op);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "src_index", .type = phi::ArgumentType::kTensor},
    {.name = "dst_index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "message_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("ADD"); }},
    {
        .name = "reduce_op", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("SUM"); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "send_ue_recv_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The gradients of x and of y. That of y is not yet summed over the axes "
        "that were broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::send_ue_recv_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> send_ue_recv_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& src_index,
    const phi::Tensor& dst_index, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::string& message_op, const std::string& reduce_op) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::send_ue_recv_grad::kDef,
      {&x, &y, &src_index, &dst_index, &out, &out_grad, &message_op, &reduce_op},
      {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> send_ue_recv_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& src_index, const phi::Tensor& dst_index, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& message_op, const std::string& reduce_op) {
  phi::detail::Call(
      op_defs::send_ue_recv_grad::kDef,
      {&x, &y, &src_index, &dst_index, &out, &out_grad, &message_op, &reduce_op},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(y_grad, "y_grad")});
  return {x_grad, y_grad};
}

}  // namespace phi
