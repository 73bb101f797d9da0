// Generated from the op specs. Do not edit.

#include "phi/ops/sequence_ids.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// hash(Tensor x, int num_hash = 1, int64_t mod_by = 100000) -> Tensor(out)
// kernel: hash

namespace phi {
void HashInferMeta(
    const phi::MetaTensor& /*x*/, int /*num_hash*/, int64_t /*mod_by*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void HashKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*num_hash*/, int64_t /*mod_by*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::hash {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::HashInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int64_t>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::HashKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int64_t>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "num_hash", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "mod_by", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(100000); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "hash",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .kernels_compute_shape = true},
    .doc = "`num_hash` hashes of each row of the matrix x, as a tensor [rows, "
        "num_hash, 1] with its dtype and\012LoD. Hash j is the XXH64 of the row's "
        "bytes with the seed j, modulo `mod_by`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::hash

namespace phi {

phi::Tensor hash(const phi::Tensor& x, int num_hash, int64_t mod_by) {
  phi::Tensor out;
  phi::detail::Call(op_defs::hash::kDef, {&x, &num_hash, &mod_by}, {&out});
  return out;
}

phi::Tensor& hash_out(phi::Tensor& out, const phi::Tensor& x, int num_hash, int64_t mod_by) {
  phi::detail::Call(
      op_defs::hash::kDef, {&x, &num_hash, &mod_by}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// sequence_enumerate(Tensor x, int win_size, int pad_value = 0) -> Tensor(out)
// kernel: sequence_enumerate

namespace phi {
void SequenceEnumerateInferMeta(
    const phi::MetaTensor& /*x*/, int /*win_size*/, int /*pad_value*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SequenceEnumerateKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*win_size*/, int /*pad_value*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::sequence_enumerate {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SequenceEnumerateInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SequenceEnumerateKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "win_size", .type = phi::ArgumentType::kInt},
    {
        .name = "pad_value", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sequence_enumerate",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .kernels_compute_shape = true},
    .doc = "The n-grams of x, which has one column and a LoD: for each row, the "
        "`win_size` ids from there\012on, with `pad_value` past the end of its "
        "last-level sequence. The result has the LoD of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sequence_enumerate

namespace phi {

phi::Tensor sequence_enumerate(const phi::Tensor& x, int win_size, int pad_value) {
  phi::Tensor out;
  phi::detail::Call(op_defs::sequence_enumerate::kDef, {&x, &win_size, &pad_value}, {&out});
  return out;
}

phi::Tensor& sequence_enumerate_out(
    phi::Tensor& out, const phi::Tensor& x, int win_size, int pad_value) {
  phi::detail::Call(
      op_defs::sequence_enumerate::kDef, {&x, &win_size, &pad_value},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fused_embedding_seq_pool(Tensor w, Tensor ids, str combiner = "sum", int64_t padding_idx = -1,
// bool is_sparse = false) -> Tensor(out)
// kernel: embedding_seq_pool

namespace phi {
void EmbeddingSeqPoolInferMeta(
    const phi::MetaTensor& /*w*/, const phi::MetaTensor& /*ids*/, const std::string& /*combiner*/,
    int64_t /*padding_idx*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingSeqPoolKernel(
    const DeviceContext&, const phi::DenseTensor& /*w*/, const phi::DenseTensor& /*ids*/,
    const std::string& /*combiner*/, int64_t /*padding_idx*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::fused_embedding_seq_pool_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fused_embedding_seq_pool {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::string>(2),
      frame.get<int64_t>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::string>(2), frame.get<int64_t>(3),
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
    {.name = "w", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "ids", .type = phi::ArgumentType::kTensor},
    {
        .name = "combiner", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("sum"); }},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "is_sparse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fused_embedding_seq_pool",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .kernels_compute_shape = true},
    .doc = "For each sequence, the \042sum\042 or the \042mean\042 of the rows of the matrix w "
        "that its ids pick. `ids`\012is int32 or int64, has one LoD level, and is "
        "[rows, c, 1], or [rows, 1] for c = 1. Each of the c\012columns is pooled "
        "by itself, and a row of the result holds them side by side.\012\012The id "
        "`padding_idx` is skipped, and does not count towards a mean; -1 means "
        "that there is none.\012No ids give zeros. With `is_sparse`, the gradient "
        "of w is a coalesced COO tensor that stores\012only the rows that were "
        "used.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fused_embedding_seq_pool_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fused_embedding_seq_pool

namespace phi {

phi::Tensor fused_embedding_seq_pool(
    const phi::Tensor& w, const phi::Tensor& ids, const std::string& combiner, int64_t padding_idx,
    bool is_sparse) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool::kDef, {&w, &ids, &combiner, &padding_idx, &is_sparse},
      {&out});
  return out;
}

phi::Tensor& fused_embedding_seq_pool_out(
    phi::Tensor& out, const phi::Tensor& w, const phi::Tensor& ids, const std::string& combiner,
    int64_t padding_idx, bool is_sparse) {
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool::kDef, {&w, &ids, &combiner, &padding_idx, &is_sparse},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fused_embedding_seq_pool_Grad(Tensor w, Tensor ids, Tensor out, Tensor out_grad, str combiner =
// "sum", int64_t padding_idx = -1, bool is_sparse = false) -> Tensor(w_grad)

namespace phi::op_defs::fused_embedding_seq_pool_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fused_embedding_seq_pool_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& w = frame.get<phi::Tensor>(0);
  const auto& ids = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& combiner = frame.get<std::string>(4);
  const auto& padding_idx = frame.get<int64_t>(5);
  const auto& is_sparse = frame.get<bool>(6);
  const phi::Tensor& A0 = w;
  const phi::Tensor& A1 = ids;
  const phi::Tensor& A2 = out_grad;
  const std::string& A3 = combiner;
  const int64_t& A4 = padding_idx;
  const bool& A5 = is_sparse;
  phi::detail::Call(
      phi::op_defs::fused_embedding_seq_pool_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "w", .type = phi::ArgumentType::kTensor},
    {.name = "ids", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "combiner", .type = phi::ArgumentType::kString},
    {.name = "padding_idx", .type = phi::ArgumentType::kInt64},
    {.name = "is_sparse", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "w_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fused_embedding_seq_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fused_embedding_seq_pool::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fused_embedding_seq_pool_Grad

// -------------------------------------------------------------------------------------------------
// fused_embedding_seq_pool_grad(Tensor w, Tensor ids, Tensor out_grad, str combiner = "sum",
// int64_t padding_idx = -1, bool is_sparse = false) -> Tensor(w_grad)
// invoke: fused_embedding_seq_pool_sparse_grad(w, ids, out_grad, combiner, padding_idx) if
// is_sparse else fused_embedding_seq_pool_dense_grad(w, ids, out_grad, combiner, padding_idx)

namespace phi::op_defs::fused_embedding_seq_pool_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& w = frame.get<phi::Tensor>(0);
  const auto& ids = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& combiner = frame.get<std::string>(3);
  const auto& padding_idx = frame.get<int64_t>(4);
  const auto& is_sparse = frame.get<bool>(5);
  *frame.output<phi::Tensor>(0) =
      (is_sparse ? phi::fused_embedding_seq_pool_sparse_grad(w, ids, out_grad, combiner, padding_idx) : phi::fused_embedding_seq_pool_dense_grad(w, ids, out_grad, combiner, padding_idx));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "w", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "ids", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "combiner", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("sum"); }},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "is_sparse", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "w_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fused_embedding_seq_pool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "For each id, the sum of the gradients of what it was pooled into; COO "
        "if `is_sparse`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fused_embedding_seq_pool_grad

namespace phi {

phi::Tensor fused_embedding_seq_pool_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx, bool is_sparse) {
  phi::Tensor w_grad;
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx, &is_sparse}, {&w_grad});
  return w_grad;
}

phi::Tensor& fused_embedding_seq_pool_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx, bool is_sparse) {
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx, &is_sparse},
      {phi::detail::Output::Into(w_grad, "w_grad")});
  return w_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fused_embedding_seq_pool_dense_grad(Tensor w, Tensor ids, Tensor out_grad, str combiner =
// "sum", int64_t padding_idx = -1) -> Tensor(w_grad)
// kernel: embedding_seq_pool_dense_grad

namespace phi {
void EmbeddingSeqPoolGradInferMeta(
    const phi::MetaTensor& /*w*/, const phi::MetaTensor& /*ids*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*combiner*/, int64_t /*padding_idx*/,
    phi::MetaTensor* /*w_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingSeqPoolDenseGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*ids*/, const phi::DenseTensor& /*out_grad*/,
    const std::string& /*combiner*/, int64_t /*padding_idx*/, phi::DenseTensor* /*w_grad*/);
}

namespace phi::op_defs::fused_embedding_seq_pool_dense_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.get<int64_t>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolDenseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<std::string>(3), frame.get<int64_t>(4),
      frame.output<phi::DenseTensor>(0));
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
    {.name = "w", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "ids", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "combiner", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("sum"); }},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "w_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fused_embedding_seq_pool_dense_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The dense case of `fused_embedding_seq_pool_grad`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fused_embedding_seq_pool_dense_grad

namespace phi {

phi::Tensor fused_embedding_seq_pool_dense_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx) {
  phi::Tensor w_grad;
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_dense_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx}, {&w_grad});
  return w_grad;
}

phi::Tensor& fused_embedding_seq_pool_dense_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx) {
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_dense_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx},
      {phi::detail::Output::Into(w_grad, "w_grad")});
  return w_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fused_embedding_seq_pool_sparse_grad(Tensor w, Tensor ids, Tensor out_grad, str combiner =
// "sum", int64_t padding_idx = -1) -> Tensor(w_grad)
// kernel: embedding_seq_pool_sparse_grad

namespace phi {
void EmbeddingSeqPoolGradInferMeta(
    const phi::MetaTensor& /*w*/, const phi::MetaTensor& /*ids*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*combiner*/, int64_t /*padding_idx*/,
    phi::MetaTensor* /*w_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EmbeddingSeqPoolSparseGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*ids*/, const phi::DenseTensor& /*out_grad*/,
    const std::string& /*combiner*/, int64_t /*padding_idx*/, phi::SparseCooTensor* /*w_grad*/);
}

namespace phi::op_defs::fused_embedding_seq_pool_sparse_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::string>(3), frame.get<int64_t>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EmbeddingSeqPoolSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<std::string>(3), frame.get<int64_t>(4),
      frame.output<phi::SparseCooTensor>(0));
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
    {.name = "w", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "ids", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "combiner", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("sum"); }},
    {
        .name = "padding_idx", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "w_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fused_embedding_seq_pool_sparse_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The COO case of `fused_embedding_seq_pool_grad`, with `sparse_dim` 1 "
        "and int64 indices.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fused_embedding_seq_pool_sparse_grad

namespace phi {

phi::Tensor fused_embedding_seq_pool_sparse_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx) {
  phi::Tensor w_grad;
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_sparse_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx}, {&w_grad});
  return w_grad;
}

phi::Tensor& fused_embedding_seq_pool_sparse_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner, int64_t padding_idx) {
  phi::detail::Call(
      op_defs::fused_embedding_seq_pool_sparse_grad::kDef,
      {&w, &ids, &out_grad, &combiner, &padding_idx},
      {phi::detail::Output::Into(w_grad, "w_grad")});
  return w_grad;
}

}  // namespace phi
