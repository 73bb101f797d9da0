// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/softmax.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// softmax(Tensor x, int axis = -1) -> Tensor(out)
// kernel: softmax_sparse

namespace phi {
void SoftmaxInferMeta(const phi::MetaTensor& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SoftmaxSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, int /*axis*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0), frame.get<int>(1),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0), frame.get<int>(1),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The dense `softmax` along any axis, where an absent entry counts as "
        "-inf and stays absent. The\012result shares the coalesced pattern of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::softmax

namespace phi::sparse {

phi::Tensor softmax(const phi::Tensor& x, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::softmax::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis) {
  phi::detail::Call(op_defs::softmax::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// softmax_Grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)

namespace phi::sparse::op_defs::softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = axis;
  phi::detail::Call(
      phi::sparse::op_defs::softmax_grad::kDef, {&A0, &A1, &A2}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::softmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::softmax_Grad

// -------------------------------------------------------------------------------------------------
// softmax_grad(Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)
// kernel: softmax_sparse_grad

namespace phi::sparse {
void SoftmaxGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/, int /*axis*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SoftmaxSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*out*/, const phi::SparseTensor& /*out_grad*/,
    int /*axis*/, phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<int>(2), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<int>(2), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::softmax_grad

namespace phi::sparse {

phi::Tensor softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::softmax_grad::kDef, {&out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::softmax_grad::kDef, {&out, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// log_softmax(Tensor x, int axis = -1) -> Tensor(out)
// kernel: log_softmax_sparse

namespace phi {
void SoftmaxInferMeta(const phi::MetaTensor& /*x*/, int /*axis*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void LogSoftmaxSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, int /*axis*/, phi::SparseTensor* /*out*/);
}

namespace phi::sparse::op_defs::log_softmax_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::log_softmax {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SoftmaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::LogSoftmaxSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0), frame.get<int>(1),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::LogSoftmaxSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0), frame.get<int>(1),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.log_softmax",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The logarithm of each stored value of `softmax`, which stays finite "
        "where that rounds to 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::log_softmax_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::log_softmax

namespace phi::sparse {

phi::Tensor log_softmax(const phi::Tensor& x, int axis) {
  phi::Tensor out;
  phi::detail::Call(op_defs::log_softmax::kDef, {&x, &axis}, {&out});
  return out;
}

phi::Tensor& log_softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis) {
  phi::detail::Call(
      op_defs::log_softmax::kDef, {&x, &axis}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// log_softmax_Grad(Tensor x, Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)

namespace phi::sparse::op_defs::log_softmax_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::log_softmax_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& axis = frame.get<int>(3);
  const phi::Tensor& A0 = out;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = axis;
  phi::detail::Call(
      phi::sparse::op_defs::log_softmax_grad::kDef, {&A0, &A1, &A2},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "axis", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.log_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::log_softmax::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::log_softmax_Grad

// -------------------------------------------------------------------------------------------------
// log_softmax_grad(Tensor out, Tensor out_grad, int axis = -1) -> Tensor(x_grad)
// kernel: log_softmax_sparse_grad

namespace phi::sparse {
void SoftmaxGradInferMeta(
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*out_grad*/, int /*axis*/,
    phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void LogSoftmaxSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*out*/, const phi::SparseTensor& /*out_grad*/,
    int /*axis*/, phi::SparseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::log_softmax_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::SoftmaxGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::LogSoftmaxSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<int>(2), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::LogSoftmaxSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::SparseCsrTensor>(1), frame.get<int>(2), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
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
  {{phi::Format::CSR, phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "axis", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.log_softmax_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::log_softmax_grad

namespace phi::sparse {

phi::Tensor log_softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::log_softmax_grad::kDef, {&out, &out_grad, &axis}, {&x_grad});
  return x_grad;
}

phi::Tensor& log_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis) {
  phi::detail::Call(
      op_defs::log_softmax_grad::kDef, {&out, &out_grad, &axis},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// fused_attention(Tensor query, Tensor key, Tensor value, Tensor sparse_mask, Tensor?
// key_padding_mask, Tensor? attn_mask) -> Tensor(out), Tensor(softmax)
// kernel: fused_attention_csr

namespace phi::sparse {
void FusedAttentionInferMeta(
    const phi::MetaTensor& /*query*/, const phi::MetaTensor& /*key*/,
    const phi::MetaTensor& /*value*/, const phi::MetaTensor& /*sparse_mask*/,
    const phi::MetaTensor& /*key_padding_mask*/, const phi::MetaTensor& /*attn_mask*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*softmax*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void FusedAttentionCsrKernel(
    const DeviceContext&, const phi::DenseTensor& /*query*/, const phi::DenseTensor& /*key*/,
    const phi::DenseTensor& /*value*/, const phi::DenseTensor* /*key_padding_mask*/,
    const phi::DenseTensor* /*attn_mask*/, phi::DenseTensor* /*out*/,
    phi::SparseCsrTensor* /*softmax*/);
}

namespace phi::sparse::op_defs::fused_attention_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::fused_attention {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::FusedAttentionInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::FusedAttentionCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(4), frame.get_if<phi::DenseTensor>(5),
      frame.output<phi::DenseTensor>(0), frame.output<phi::SparseCsrTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "query", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "key", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "sparse_mask", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "key_padding_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "softmax", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.fused_attention",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "softmax(query key^T / sqrt(d)) value, computed only at the stored "
        "places of the CSR\012`sparse_mask`, whose values do not matter. `query` "
        "is [batch, heads, queries, d], `key` is\012[batch, heads, keys, d], "
        "`value` has a row for each key, and `sparse_mask` is\012[batch * heads, "
        "queries, keys]. A 0 in `key_padding_mask`, [batch, keys], or in "
        "`attn_mask`,\012[queries, keys], makes a score -inf. A query without "
        "stored places gives zeros, and one whose\012scores are all -inf gives "
        "NaN.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::fused_attention_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::fused_attention

namespace phi::sparse {

phi::Tensor fused_attention(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask, const std::optional<phi::Tensor>& key_padding_mask,
    const std::optional<phi::Tensor>& attn_mask) {
  phi::Tensor out;
  phi::Tensor softmax;
  phi::detail::Call(
      op_defs::fused_attention::kDef,
      {&query, &key, &value, &sparse_mask, &key_padding_mask, &attn_mask}, {&out, &softmax});
  return out;
}

phi::Tensor& fused_attention_out(
    phi::Tensor& out, const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask, const std::optional<phi::Tensor>& key_padding_mask,
    const std::optional<phi::Tensor>& attn_mask) {
  phi::Tensor softmax;
  phi::detail::Call(
      op_defs::fused_attention::kDef,
      {&query, &key, &value, &sparse_mask, &key_padding_mask, &attn_mask},
      {phi::detail::Output::Into(out, "out"), &softmax});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> fused_attention_intermediate(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask, const std::optional<phi::Tensor>& key_padding_mask,
    const std::optional<phi::Tensor>& attn_mask) {
  phi::Tensor out;
  phi::Tensor softmax;
  phi::detail::Call(
      op_defs::fused_attention::kDef,
      {&query, &key, &value, &sparse_mask, &key_padding_mask, &attn_mask}, {&out, &softmax});
  return {out, softmax};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// fused_attention_Grad(Tensor query, Tensor key, Tensor value, Tensor sparse_mask, Tensor?
// key_padding_mask, Tensor? attn_mask, Tensor out, Tensor softmax, Tensor out_grad) ->
// Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)

namespace phi::sparse::op_defs::fused_attention_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::fused_attention_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& query = frame.get<phi::Tensor>(0);
  const auto& key = frame.get<phi::Tensor>(1);
  const auto& value = frame.get<phi::Tensor>(2);
  const auto& softmax = frame.get<phi::Tensor>(7);
  const auto& out_grad = frame.get<phi::Tensor>(8);
  const phi::Tensor& A0 = query;
  const phi::Tensor& A1 = key;
  const phi::Tensor& A2 = value;
  const phi::Tensor& A3 = softmax;
  const phi::Tensor& A4 = out_grad;
  phi::detail::Call(
      phi::sparse::op_defs::fused_attention_grad::kDef, {&A0, &A1, &A2, &A3, &A4},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b110000111},
    {.parameter = 1, .reads = 0b110000111},
    {.parameter = 2, .reads = 0b110000111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "query", .type = phi::ArgumentType::kTensor},
    {.name = "key", .type = phi::ArgumentType::kTensor},
    {.name = "value", .type = phi::ArgumentType::kTensor},
    {.name = "sparse_mask", .type = phi::ArgumentType::kTensor},
    {.name = "key_padding_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "softmax", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "query_grad"},
    {.name = "key_grad"},
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.fused_attention_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::fused_attention::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::fused_attention_Grad

// -------------------------------------------------------------------------------------------------
// fused_attention_grad(Tensor query, Tensor key, Tensor value, Tensor softmax, Tensor out_grad)
// -> Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)
// kernel: fused_attention_csr_grad

namespace phi::sparse {
void FusedAttentionGradInferMeta(
    const phi::MetaTensor& /*query*/, const phi::MetaTensor& /*key*/,
    const phi::MetaTensor& /*value*/, const phi::MetaTensor& /*softmax*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*query_grad*/,
    phi::MetaTensor* /*key_grad*/, phi::MetaTensor* /*value_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void FusedAttentionCsrGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*query*/, const phi::DenseTensor& /*key*/,
    const phi::DenseTensor& /*value*/, const phi::SparseCsrTensor& /*softmax*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*query_grad*/,
    phi::DenseTensor* /*key_grad*/, phi::DenseTensor* /*value_grad*/);
}

namespace phi::sparse::op_defs::fused_attention_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::FusedAttentionGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::FusedAttentionCsrGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::SparseCsrTensor>(3), frame.get<phi::DenseTensor>(4),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "query", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "key", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "softmax", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "query_grad"},
    {.name = "key_grad"},
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.fused_attention_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::fused_attention_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> fused_attention_grad(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& softmax, const phi::Tensor& out_grad) {
  phi::Tensor query_grad;
  phi::Tensor key_grad;
  phi::Tensor value_grad;
  phi::detail::Call(
      op_defs::fused_attention_grad::kDef, {&query, &key, &value, &softmax, &out_grad},
      {&query_grad, &key_grad, &value_grad});
  return {query_grad, key_grad, value_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> fused_attention_grad_out(
    phi::Tensor& query_grad, phi::Tensor& key_grad, phi::Tensor& value_grad,
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& softmax, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::fused_attention_grad::kDef, {&query, &key, &value, &softmax, &out_grad},
      {phi::detail::Output::Into(query_grad, "query_grad"), phi::detail::Output::Into(key_grad, "key_grad"), phi::detail::Output::Into(value_grad, "value_grad")});
  return {query_grad, key_grad, value_grad};
}

}  // namespace phi::sparse
