// Generated from the op specs. Do not edit.

#include "phi/ops/indexing.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// gather(Tensor x, Tensor index, Scalar axis = 0) -> Tensor(out)
// kernel: gather

namespace phi {
void GatherInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/, const phi::Scalar& /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GatherKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    const phi::Scalar& /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::gather_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::gather {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GatherInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::Scalar>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GatherKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::Scalar>(2), frame.output<phi::DenseTensor>(0));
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
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The slices of x at `index` along `axis`. `index` is an int32 or int64 "
        "vector or column, in which\012negative values count from the end. An "
        "index of rank 0 drops the axis.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::gather_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather

namespace phi {

phi::Tensor gather(const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::gather::kDef, {&x, &index, &axis}, {&out});
  return out;
}

phi::Tensor& gather_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::gather::kDef, {&x, &index, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// gather_Grad(Tensor x, Tensor index, Tensor out, Tensor out_grad, Scalar axis = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::gather_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::gather_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<phi::Scalar>(4);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = index;
  const phi::Tensor& A2 = out_grad;
  const phi::Scalar& A3 = axis;
  phi::detail::Call(
      phi::op_defs::gather_grad::kDef, {&A0, &A1, &A2, &A3}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::gather::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather_Grad

// -------------------------------------------------------------------------------------------------
// gather_grad(Tensor x, Tensor index, Tensor out_grad, Scalar axis = 0) -> Tensor(x_grad)
// kernel: gather_grad

namespace phi {
void GatherGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/,
    const phi::MetaTensor& /*out_grad*/, const phi::Scalar& /*axis*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void GatherGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*index*/, const phi::DenseTensor& /*out_grad*/,
    const phi::Scalar& /*axis*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::gather_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::GatherGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::Scalar>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::GatherGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<phi::Scalar>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "gather_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with each slice of `out_grad` added where it "
        "was gathered from.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::gather_grad

namespace phi {

phi::Tensor gather_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad,
    const phi::Scalar& axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::gather_grad::kDef, {&x, &index, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& gather_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad, const phi::Scalar& axis) {
  phi::detail::Call(
      op_defs::gather_grad::kDef, {&x, &index, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// embedding(Tensor x, Tensor weight, int64_t padding_idx = -1, bool sparse = false) ->
// Tensor(out)
// kernel: embedding

namespace phi {
void EmbeddingInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*weight*/, int64_t /*padding_idx*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*weight*/,
    int64_t /*padding_idx*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::embedding_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::embedding {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int64_t>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int64_t>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "sparse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "embedding",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The row of the matrix `weight` for each int32 or int64 id in x. The id "
        "`padding_idx` gives zeros\012and gets no gradient; -1 means that there is "
        "none. With `sparse`, the gradient of `weight` is a\012coalesced COO "
        "tensor that stores only the rows that were used.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::embedding_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::embedding

namespace phi {

phi::Tensor embedding(
    const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx, bool arg_sparse) {
  phi::Tensor out;
  phi::detail::Call(op_defs::embedding::kDef, {&x, &weight, &padding_idx, &arg_sparse}, {&out});
  return out;
}

phi::Tensor& embedding_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx,
    bool arg_sparse) {
  phi::detail::Call(
      op_defs::embedding::kDef, {&x, &weight, &padding_idx, &arg_sparse},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// embedding_Grad(Tensor x, Tensor weight, Tensor out, Tensor out_grad, int64_t padding_idx = -1,
// bool sparse = false) -> Tensor(weight_grad)

namespace phi::op_defs::embedding_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::embedding_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& weight = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& padding_idx = frame.get<int64_t>(4);
  const auto& arg_sparse = frame.get<bool>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = weight;
  const phi::Tensor& A2 = out_grad;
  const int64_t& A3 = padding_idx;
  const bool& A4 = arg_sparse;
  phi::detail::Call(
      phi::op_defs::embedding_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 1, .reads = 0b1001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "padding_idx", .type = phi::ArgumentType::kInt64},
    {.name = "sparse", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "embedding_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::embedding::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::embedding_Grad

// -------------------------------------------------------------------------------------------------
// embedding_grad(Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1, bool sparse
// = false) -> Tensor(weight_grad)
// invoke: embedding_sparse_grad(x, weight, out_grad, padding_idx) if sparse else
// embedding_dense_grad(x, weight, out_grad, padding_idx)

namespace phi::op_defs::embedding_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& weight = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& padding_idx = frame.get<int64_t>(3);
  const auto& arg_sparse = frame.get<bool>(4);
  *frame.output<phi::Tensor>(0) =
      (arg_sparse ? phi::embedding_sparse_grad(x, weight, out_grad, padding_idx) : phi::embedding_dense_grad(x, weight, out_grad, padding_idx));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "sparse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "embedding_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "The sum of the rows of `out_grad` for each id, as a COO tensor if "
        "`sparse`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::embedding_grad

namespace phi {

phi::Tensor embedding_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx, bool arg_sparse) {
  phi::Tensor weight_grad;
  phi::detail::Call(
      op_defs::embedding_grad::kDef, {&x, &weight, &out_grad, &padding_idx, &arg_sparse},
      {&weight_grad});
  return weight_grad;
}

phi::Tensor& embedding_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx, bool arg_sparse) {
  phi::detail::Call(
      op_defs::embedding_grad::kDef, {&x, &weight, &out_grad, &padding_idx, &arg_sparse},
      {phi::detail::Output::Into(weight_grad, "weight_grad")});
  return weight_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// embedding_dense_grad(Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1) ->
// Tensor(weight_grad)
// kernel: embedding_dense_grad

namespace phi {
void EmbeddingGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*weight*/,
    const phi::MetaTensor& /*out_grad*/, int64_t /*padding_idx*/, phi::MetaTensor* /*weight_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingDenseGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    int64_t /*padding_idx*/, phi::DenseTensor* /*weight_grad*/);
}

namespace phi::op_defs::embedding_dense_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int64_t>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingDenseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(2), frame.get<int64_t>(3), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "embedding_dense_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The dense case of `embedding_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::embedding_dense_grad

namespace phi {

phi::Tensor embedding_dense_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx) {
  phi::Tensor weight_grad;
  phi::detail::Call(
      op_defs::embedding_dense_grad::kDef, {&x, &weight, &out_grad, &padding_idx}, {&weight_grad});
  return weight_grad;
}

phi::Tensor& embedding_dense_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx) {
  phi::detail::Call(
      op_defs::embedding_dense_grad::kDef, {&x, &weight, &out_grad, &padding_idx},
      {phi::detail::Output::Into(weight_grad, "weight_grad")});
  return weight_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// embedding_sparse_grad(Tensor x, Tensor weight, Tensor out_grad, int64_t padding_idx = -1) ->
// Tensor(weight_grad)
// kernel: embedding_sparse_grad

namespace phi {
void EmbeddingGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*weight*/,
    const phi::MetaTensor& /*out_grad*/, int64_t /*padding_idx*/, phi::MetaTensor* /*weight_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingSparseGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*out_grad*/,
    int64_t /*padding_idx*/, phi::SparseCooTensor* /*weight_grad*/);
}

namespace phi::op_defs::embedding_sparse_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<int64_t>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(2), frame.get<int64_t>(3), frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::COO}, {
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
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "weight", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "weight_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "embedding_sparse_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The COO case of `embedding_grad`, with `sparse_dim` 1 and int64 "
        "indices.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::embedding_sparse_grad

namespace phi {

phi::Tensor embedding_sparse_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx) {
  phi::Tensor weight_grad;
  phi::detail::Call(
      op_defs::embedding_sparse_grad::kDef, {&x, &weight, &out_grad, &padding_idx}, {&weight_grad});
  return weight_grad;
}

phi::Tensor& embedding_sparse_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx) {
  phi::detail::Call(
      op_defs::embedding_sparse_grad::kDef, {&x, &weight, &out_grad, &padding_idx},
      {phi::detail::Output::Into(weight_grad, "weight_grad")});
  return weight_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_select(Tensor x, Tensor index, int axis = 0) -> Tensor(out)
// kernel: index_select

namespace phi {
void DenseIndexSelectInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*index*/, int /*axis*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void IndexSelectKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*index*/,
    int /*axis*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::index_select {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::index_select_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::index_select {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DenseIndexSelectInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::IndexSelectKernel<T, DeviceContext>(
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index", .type = phi::ArgumentType::kTensor},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_select",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`gather`, under the name that Paddle and PyTorch also have for it.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::index_select::kDef,
    .gradient = &phi::op_defs::index_select_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_select

namespace phi {

phi::Tensor index_select(const phi::Tensor& x, const phi::Tensor& index, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::index_select::kDef, {&x, &index, &axis}, {&out});
  return out;
}

phi::Tensor& index_select_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, int axis) {
  phi::detail::Call(
      op_defs::index_select::kDef, {&x, &index, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// index_select_grad(Tensor x, Tensor index, Tensor out, Tensor out_grad, int axis = 0) ->
// Tensor(x_grad)

namespace phi::op_defs::index_select_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& index = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& axis = frame.get<int>(4);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::gather_grad(x, index, out_grad, static_cast<phi::Scalar>(axis));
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
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "index_select_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::index_select::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::index_select_grad

namespace phi {

phi::Tensor index_select_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out,
    const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::index_select_grad::kDef, {&x, &index, &out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// nonzero(Tensor condition) -> Tensor(out)
// kernel: nonzero

namespace phi {
void NonzeroInferMeta(const phi::MetaTensor& /*condition*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void NonzeroKernel(
    const DeviceContext&, const phi::DenseTensor& /*condition*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::nonzero {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::NonzeroInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::NonzeroKernel<T, DeviceContext>(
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
    {.name = "condition", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "nonzero",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The int64 indices of the elements that are not 0, in row-major order: "
        "a row for each element and\012a column for each axis. NaN is not 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::nonzero

namespace phi {

phi::Tensor nonzero(const phi::Tensor& condition) {
  phi::Tensor out;
  phi::detail::Call(op_defs::nonzero::kDef, {&condition}, {&out});
  return out;
}

phi::Tensor& nonzero_out(phi::Tensor& out, const phi::Tensor& condition) {
  phi::detail::Call(op_defs::nonzero::kDef, {&condition}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// masked_select(Tensor x, Tensor mask) -> Tensor(out)
// kernel: masked_select

namespace phi {
void MaskedSelectInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*mask*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaskedSelectKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*mask*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::masked_select_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::masked_select {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaskedSelectInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaskedSelectKernel<T, DeviceContext>(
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
    {.name = "mask", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "masked_select",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The elements of x where the bool tensor `mask` is true, as a vector in "
        "row-major order. The two\012broadcast.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::masked_select_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::masked_select

namespace phi {

phi::Tensor masked_select(const phi::Tensor& x, const phi::Tensor& mask) {
  phi::Tensor out;
  phi::detail::Call(op_defs::masked_select::kDef, {&x, &mask}, {&out});
  return out;
}

phi::Tensor& masked_select_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& mask) {
  phi::detail::Call(
      op_defs::masked_select::kDef, {&x, &mask}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// masked_select_Grad(Tensor x, Tensor mask, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::op_defs::masked_select_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::masked_select_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& mask = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = mask;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::masked_select_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "masked_select_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::masked_select::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::masked_select_Grad

// -------------------------------------------------------------------------------------------------
// masked_select_grad(Tensor x, Tensor mask, Tensor out_grad) -> Tensor(x_grad)
// kernel: masked_select_grad

namespace phi {
void MaskedSelectGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*mask*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaskedSelectGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*mask*/, const phi::DenseTensor& /*out_grad*/,
    phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::masked_select_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaskedSelectGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaskedSelectGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "mask", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "masked_select_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape that x and `mask` broadcast to, with `out_grad` "
        "where the mask is true.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::masked_select_grad

namespace phi {

phi::Tensor masked_select_grad(
    const phi::Tensor& x, const phi::Tensor& mask, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::masked_select_grad::kDef, {&x, &mask, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& masked_select_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& mask,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::masked_select_grad::kDef, {&x, &mask, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// one_hot(Tensor x, Scalar num_classes) -> Tensor(out)
// kernel: one_hot

namespace phi {
void OneHotInferMeta(
    const phi::MetaTensor& /*x*/, const phi::Scalar& /*num_classes*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void OneHotKernel(const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void OneHotKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::one_hot {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::OneHotInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::Scalar>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::OneHotKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::OneHotKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0OnGpu<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0OnGpu<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "num_classes", .type = phi::ArgumentType::kScalar},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "one_hot",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each class in x, `num_classes` float32 elements along a new last "
        "axis: 1 at that class, and\0120 at the others.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::one_hot

namespace phi {

phi::Tensor one_hot(const phi::Tensor& x, const phi::Scalar& num_classes) {
  phi::Tensor out;
  phi::detail::Call(op_defs::one_hot::kDef, {&x, &num_classes}, {&out});
  return out;
}

phi::Tensor& one_hot_out(phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& num_classes) {
  phi::detail::Call(
      op_defs::one_hot::kDef, {&x, &num_classes}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shard_index(Tensor input, int index_num, int nshards, int shard_id, int ignore_value = -1) ->
// Tensor(out)
// kernel: shard_index

namespace phi {
void ShardIndexInferMeta(
    const phi::MetaTensor& /*input*/, int /*index_num*/, int /*nshards*/, int /*shard_id*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShardIndexKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, int /*index_num*/, int /*nshards*/,
    int /*shard_id*/, int /*ignore_value*/, phi::DenseTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShardIndexKernelOnGpu(
    const DeviceContext&, const phi::DenseTensor& /*input*/, int /*index_num*/, int /*nshards*/,
    int /*shard_id*/, int /*ignore_value*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::shard_index {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ShardIndexInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2), frame.get<int>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ShardIndexKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.get<int>(4), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0OnGpu(const phi::detail::Frame& frame) {
  ::phi::ShardIndexKernelOnGpu<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.get<int>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0OnGpu<int32_t, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0OnGpu<int64_t, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "index_num", .type = phi::ArgumentType::kInt},
    {.name = "nshards", .type = phi::ArgumentType::kInt},
    {.name = "shard_id", .type = phi::ArgumentType::kInt},
    {
        .name = "ignore_value", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shard_index",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Cuts the ids below `index_num` into `nshards` runs of `ceil(index_num "
        "/ nshards)`. An id of the\012run `shard_id` gives its place in that run, "
        "and any other gives `ignore_value`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shard_index

namespace phi {

phi::Tensor shard_index(
    const phi::Tensor& input, int index_num, int nshards, int shard_id, int ignore_value) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::shard_index::kDef, {&input, &index_num, &nshards, &shard_id, &ignore_value}, {&out});
  return out;
}

phi::Tensor& shard_index_out(
    phi::Tensor& out, const phi::Tensor& input, int index_num, int nshards, int shard_id,
    int ignore_value) {
  phi::detail::Call(
      op_defs::shard_index::kDef, {&input, &index_num, &nshards, &shard_id, &ignore_value},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
