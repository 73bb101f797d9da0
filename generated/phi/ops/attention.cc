// Generated from the op specs. Do not edit.

#include "phi/ops/attention.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask, float
// dropout_p = 0.0, bool is_causal = false, bool training = true, str backend = "", float scale =
// 0.0, bool enable_gqa = true) -> Tensor(out), Tensor(logsumexp)
// kernel: attention

namespace phi {
void AttentionInferMeta(
    const phi::MetaTensor& /*query*/, const phi::MetaTensor& /*key*/,
    const phi::MetaTensor& /*value*/, const phi::MetaTensor& /*attn_mask*/, double /*dropout_p*/,
    bool /*training*/, const std::string& /*backend*/, bool /*enable_gqa*/,
    phi::MetaTensor* /*out*/, phi::MetaTensor* /*logsumexp*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AttentionKernel(
    const DeviceContext&, const phi::DenseTensor& /*query*/, const phi::DenseTensor& /*key*/,
    const phi::DenseTensor& /*value*/, const phi::DenseTensor* /*attn_mask*/, bool /*is_causal*/,
    double /*scale*/, phi::DenseTensor* /*out*/, phi::DenseTensor* /*logsumexp*/);
}

namespace phi::op_defs::scaled_dot_product_attention_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scaled_dot_product_attention {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AttentionInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<double>(4), frame.get<bool>(6),
      frame.get<std::string>(7), frame.get<bool>(9), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AttentionKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<bool>(5), frame.get<double>(8),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "query", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "key", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .as_is = true,
        .is_optional = true},
    {
        .name = "dropout_p", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "is_causal", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "training", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
    {
        .name = "backend", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "enable_gqa", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "logsumexp", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scaled_dot_product_attention",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "softmax(query key^T * scale + attn_mask) value for each head, in "
        "memory that is linear in the\012length. The three are [batch, length, "
        "heads, size], or all lack the batch. The values may have a\012size of "
        "their own. With `enable_gqa`, the keys and values may have fewer "
        "heads, each of which\012serves as many neighbouring heads of the queries. "
        "A `scale` of 0 means 1 / sqrt(size).\012\012`attn_mask` broadcasts to "
        "[batch, heads, queries, keys], and has no gradient. A bool one is true\012"
        "where a query sees a key. With `is_causal`, query i also sees no key "
        "after key i. A query that\012sees no key gives zeros. `dropout_p` must be "
        "0 in `training`, and `backend` must be empty.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::scaled_dot_product_attention_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scaled_dot_product_attention

namespace phi {

phi::Tensor scaled_dot_product_attention(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, double dropout_p, bool is_causal, bool training,
    const std::string& backend, double scale, bool enable_gqa) {
  phi::Tensor out;
  phi::Tensor logsumexp;
  phi::detail::Call(
      op_defs::scaled_dot_product_attention::kDef,
      {&query, &key, &value, &attn_mask, &dropout_p, &is_causal, &training, &backend, &scale, &enable_gqa},
      {&out, &logsumexp});
  return out;
}

phi::Tensor& scaled_dot_product_attention_out(
    phi::Tensor& out, const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, double dropout_p, bool is_causal, bool training,
    const std::string& backend, double scale, bool enable_gqa) {
  phi::Tensor logsumexp;
  phi::detail::Call(
      op_defs::scaled_dot_product_attention::kDef,
      {&query, &key, &value, &attn_mask, &dropout_p, &is_causal, &training, &backend, &scale, &enable_gqa},
      {phi::detail::Output::Into(out, "out"), &logsumexp});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> scaled_dot_product_attention_intermediate(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, double dropout_p, bool is_causal, bool training,
    const std::string& backend, double scale, bool enable_gqa) {
  phi::Tensor out;
  phi::Tensor logsumexp;
  phi::detail::Call(
      op_defs::scaled_dot_product_attention::kDef,
      {&query, &key, &value, &attn_mask, &dropout_p, &is_causal, &training, &backend, &scale, &enable_gqa},
      {&out, &logsumexp});
  return {out, logsumexp};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// scaled_dot_product_attention_Grad(Tensor query, Tensor key, Tensor value, Tensor? attn_mask,
// Tensor out, Tensor logsumexp, Tensor out_grad, float dropout_p = 0.0, bool is_causal = false,
// bool training = true, str backend = "", float scale = 0.0, bool enable_gqa = true) ->
// Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)

namespace phi::op_defs::scaled_dot_product_attention_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::scaled_dot_product_attention_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& query = frame.get<phi::Tensor>(0);
  const auto& key = frame.get<phi::Tensor>(1);
  const auto& value = frame.get<phi::Tensor>(2);
  const auto& attn_mask = frame.get<std::optional<phi::Tensor>>(3);
  const auto& out = frame.get<phi::Tensor>(4);
  const auto& logsumexp = frame.get<phi::Tensor>(5);
  const auto& out_grad = frame.get<phi::Tensor>(6);
  const auto& is_causal = frame.get<bool>(8);
  const auto& scale = frame.get<double>(11);
  const phi::Tensor& A0 = query;
  const phi::Tensor& A1 = key;
  const phi::Tensor& A2 = value;
  const std::optional<phi::Tensor>& A3 = attn_mask;
  const phi::Tensor& A4 = out;
  const phi::Tensor& A5 = logsumexp;
  const phi::Tensor& A6 = out_grad;
  const bool& A7 = is_causal;
  const double& A8 = scale;
  phi::detail::Call(
      phi::op_defs::scaled_dot_product_attention_grad::kDef,
      {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111111},
    {.parameter = 1, .reads = 0b1111111},
    {.parameter = 2, .reads = 0b1111111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "query", .type = phi::ArgumentType::kTensor},
    {.name = "key", .type = phi::ArgumentType::kTensor},
    {.name = "value", .type = phi::ArgumentType::kTensor},
    {.name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "logsumexp", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "dropout_p", .type = phi::ArgumentType::kDouble},
    {.name = "is_causal", .type = phi::ArgumentType::kBool},
    {.name = "training", .type = phi::ArgumentType::kBool},
    {.name = "backend", .type = phi::ArgumentType::kString},
    {.name = "scale", .type = phi::ArgumentType::kDouble},
    {.name = "enable_gqa", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "query_grad"},
    {.name = "key_grad"},
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scaled_dot_product_attention_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::scaled_dot_product_attention::kDef, .inputs = kInputs,
        .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scaled_dot_product_attention_Grad

// -------------------------------------------------------------------------------------------------
// scaled_dot_product_attention_grad(Tensor query, Tensor key, Tensor value, Tensor? attn_mask,
// Tensor out, Tensor logsumexp, Tensor out_grad, bool is_causal = false, float scale = 0.0) ->
// Tensor(query_grad), Tensor(key_grad), Tensor(value_grad)
// kernel: attention_grad

namespace phi {
void AttentionGradInferMeta(
    const phi::MetaTensor& /*query*/, const phi::MetaTensor& /*key*/,
    const phi::MetaTensor& /*value*/, const phi::MetaTensor& /*attn_mask*/,
    const phi::MetaTensor& /*out*/, const phi::MetaTensor& /*logsumexp*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*query_grad*/,
    phi::MetaTensor* /*key_grad*/, phi::MetaTensor* /*value_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AttentionGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*query*/, const phi::DenseTensor& /*key*/,
    const phi::DenseTensor& /*value*/, const phi::DenseTensor* /*attn_mask*/,
    const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*logsumexp*/,
    const phi::DenseTensor& /*out_grad*/, bool /*is_causal*/, double /*scale*/,
    phi::DenseTensor* /*query_grad*/, phi::DenseTensor* /*key_grad*/,
    phi::DenseTensor* /*value_grad*/);
}

namespace phi::op_defs::scaled_dot_product_attention_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AttentionGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AttentionGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4),
      frame.get<phi::DenseTensor>(5), frame.get<phi::DenseTensor>(6), frame.get<bool>(7),
      frame.get<double>(8), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "query", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "key", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "value", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .as_is = true,
        .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "logsumexp", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "is_causal", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "scale", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "query_grad"},
    {.name = "key_grad"},
    {.name = "value_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "scaled_dot_product_attention_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::scaled_dot_product_attention_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> scaled_dot_product_attention_grad(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& logsumexp, const phi::Tensor& out_grad, bool is_causal, double scale) {
  phi::Tensor query_grad;
  phi::Tensor key_grad;
  phi::Tensor value_grad;
  phi::detail::Call(
      op_defs::scaled_dot_product_attention_grad::kDef,
      {&query, &key, &value, &attn_mask, &out, &logsumexp, &out_grad, &is_causal, &scale},
      {&query_grad, &key_grad, &value_grad});
  return {query_grad, key_grad, value_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> scaled_dot_product_attention_grad_out(
    phi::Tensor& query_grad, phi::Tensor& key_grad, phi::Tensor& value_grad,
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& logsumexp, const phi::Tensor& out_grad, bool is_causal, double scale) {
  phi::detail::Call(
      op_defs::scaled_dot_product_attention_grad::kDef,
      {&query, &key, &value, &attn_mask, &out, &logsumexp, &out_grad, &is_causal, &scale},
      {phi::detail::Output::Into(query_grad, "query_grad"), phi::detail::Output::Into(key_grad, "key_grad"), phi::detail::Output::Into(value_grad, "value_grad")});
  return {query_grad, key_grad, value_grad};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// flash_attn(Tensor q, Tensor k, Tensor v, Tensor? fixed_seed_offset, Tensor? attn_mask, float
// dropout = 0.0, bool causal = false, bool return_softmax = false, bool is_test = false, str
// rng_name = "") -> Tensor(out), Tensor(softmax_lse)
// kernel: flash_attn

namespace phi {
void FlashAttnInferMeta(
    const phi::MetaTensor& /*q*/, const phi::MetaTensor& /*k*/, const phi::MetaTensor& /*v*/,
    const phi::MetaTensor& /*attn_mask*/, double /*dropout*/, bool /*return_softmax*/,
    bool /*is_test*/, phi::MetaTensor* /*out*/, phi::MetaTensor* /*softmax_lse*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FlashAttnKernel(
    const DeviceContext&, const phi::DenseTensor& /*q*/, const phi::DenseTensor& /*k*/,
    const phi::DenseTensor& /*v*/, const phi::DenseTensor* /*attn_mask*/, bool /*causal*/,
    phi::DenseTensor* /*out*/, phi::DenseTensor* /*softmax_lse*/);
}

namespace phi::op_defs::flash_attn_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::flash_attn {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FlashAttnInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(4), frame.get<double>(5), frame.get<bool>(7), frame.get<bool>(8),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FlashAttnKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(4), frame.get<bool>(6), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "q", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "k", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "v", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "fixed_seed_offset", .type = phi::ArgumentType::kOptionalTensor,
        .metadata_only = true, .is_optional = true},
    {
        .name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .as_is = true,
        .is_optional = true},
    {
        .name = "dropout", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "causal", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "return_softmax", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "rng_name", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "softmax_lse", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flash_attn",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`scaled_dot_product_attention` of tensors of rank 4, except that a "
        "`causal` mask lines up the\012last query with the last key, as decoding "
        "with a cache needs. `dropout` must be 0 unless\012`is_test`, so "
        "`fixed_seed_offset` and `rng_name` have no effect. `return_softmax` "
        "must be false.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::flash_attn_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flash_attn

namespace phi {

phi::Tensor flash_attn(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset,
    const std::optional<phi::Tensor>& attn_mask, double dropout, bool causal, bool return_softmax,
    bool is_test, const std::string& rng_name) {
  phi::Tensor out;
  phi::Tensor softmax_lse;
  phi::detail::Call(
      op_defs::flash_attn::kDef,
      {&q, &k, &v, &fixed_seed_offset, &attn_mask, &dropout, &causal, &return_softmax, &is_test, &rng_name},
      {&out, &softmax_lse});
  return out;
}

phi::Tensor& flash_attn_out(
    phi::Tensor& out, const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset,
    const std::optional<phi::Tensor>& attn_mask, double dropout, bool causal, bool return_softmax,
    bool is_test, const std::string& rng_name) {
  phi::Tensor softmax_lse;
  phi::detail::Call(
      op_defs::flash_attn::kDef,
      {&q, &k, &v, &fixed_seed_offset, &attn_mask, &dropout, &causal, &return_softmax, &is_test, &rng_name},
      {phi::detail::Output::Into(out, "out"), &softmax_lse});
  return out;
}

std::tuple<phi::Tensor, phi::Tensor> flash_attn_intermediate(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset,
    const std::optional<phi::Tensor>& attn_mask, double dropout, bool causal, bool return_softmax,
    bool is_test, const std::string& rng_name) {
  phi::Tensor out;
  phi::Tensor softmax_lse;
  phi::detail::Call(
      op_defs::flash_attn::kDef,
      {&q, &k, &v, &fixed_seed_offset, &attn_mask, &dropout, &causal, &return_softmax, &is_test, &rng_name},
      {&out, &softmax_lse});
  return {out, softmax_lse};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// flash_attn_Grad(Tensor q, Tensor k, Tensor v, Tensor? fixed_seed_offset, Tensor? attn_mask,
// Tensor out, Tensor softmax_lse, Tensor out_grad, float dropout = 0.0, bool causal = false, bool
// return_softmax = false, bool is_test = false, str rng_name = "") -> Tensor(q_grad),
// Tensor(k_grad), Tensor(v_grad)

namespace phi::op_defs::flash_attn_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::flash_attn_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& q = frame.get<phi::Tensor>(0);
  const auto& k = frame.get<phi::Tensor>(1);
  const auto& v = frame.get<phi::Tensor>(2);
  const auto& attn_mask = frame.get<std::optional<phi::Tensor>>(4);
  const auto& out = frame.get<phi::Tensor>(5);
  const auto& softmax_lse = frame.get<phi::Tensor>(6);
  const auto& out_grad = frame.get<phi::Tensor>(7);
  const auto& causal = frame.get<bool>(9);
  const phi::Tensor& A0 = q;
  const phi::Tensor& A1 = k;
  const phi::Tensor& A2 = v;
  const std::optional<phi::Tensor>& A3 = attn_mask;
  const phi::Tensor& A4 = out;
  const phi::Tensor& A5 = softmax_lse;
  const phi::Tensor& A6 = out_grad;
  const bool& A7 = causal;
  phi::detail::Call(
      phi::op_defs::flash_attn_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b11110111},
    {.parameter = 1, .reads = 0b11110111},
    {.parameter = 2, .reads = 0b11110111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "q", .type = phi::ArgumentType::kTensor},
    {.name = "k", .type = phi::ArgumentType::kTensor},
    {.name = "v", .type = phi::ArgumentType::kTensor},
    {.name = "fixed_seed_offset", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "softmax_lse", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "dropout", .type = phi::ArgumentType::kDouble},
    {.name = "causal", .type = phi::ArgumentType::kBool},
    {.name = "return_softmax", .type = phi::ArgumentType::kBool},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "rng_name", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "q_grad"},
    {.name = "k_grad"},
    {.name = "v_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flash_attn_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::flash_attn::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flash_attn_Grad

// -------------------------------------------------------------------------------------------------
// flash_attn_grad(Tensor q, Tensor k, Tensor v, Tensor? attn_mask, Tensor out, Tensor
// softmax_lse, Tensor out_grad, bool causal = false) -> Tensor(q_grad), Tensor(k_grad),
// Tensor(v_grad)
// kernel: flash_attn_grad

namespace phi {
void AttentionGradInferMeta(
    const phi::MetaTensor& /*q*/, const phi::MetaTensor& /*k*/, const phi::MetaTensor& /*v*/,
    const phi::MetaTensor& /*attn_mask*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*softmax_lse*/, const phi::MetaTensor& /*out_grad*/,
    phi::MetaTensor* /*q_grad*/, phi::MetaTensor* /*k_grad*/, phi::MetaTensor* /*v_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FlashAttnGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*q*/, const phi::DenseTensor& /*k*/,
    const phi::DenseTensor& /*v*/, const phi::DenseTensor* /*attn_mask*/,
    const phi::DenseTensor& /*out*/, const phi::DenseTensor& /*softmax_lse*/,
    const phi::DenseTensor& /*out_grad*/, bool /*causal*/, phi::DenseTensor* /*q_grad*/,
    phi::DenseTensor* /*k_grad*/, phi::DenseTensor* /*v_grad*/);
}

namespace phi::op_defs::flash_attn_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AttentionGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FlashAttnGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get_if<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4),
      frame.get<phi::DenseTensor>(5), frame.get<phi::DenseTensor>(6), frame.get<bool>(7),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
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
    {.name = "q", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "k", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "v", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "attn_mask", .type = phi::ArgumentType::kOptionalTensor, .as_is = true,
        .is_optional = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "softmax_lse", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "causal", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "q_grad"},
    {.name = "k_grad"},
    {.name = "v_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "flash_attn_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::flash_attn_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> flash_attn_grad(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& softmax_lse, const phi::Tensor& out_grad, bool causal) {
  phi::Tensor q_grad;
  phi::Tensor k_grad;
  phi::Tensor v_grad;
  phi::detail::Call(
      op_defs::flash_attn_grad::kDef,
      {&q, &k, &v, &attn_mask, &out, &softmax_lse, &out_grad, &causal},
      {&q_grad, &k_grad, &v_grad});
  return {q_grad, k_grad, v_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> flash_attn_grad_out(
    phi::Tensor& q_grad, phi::Tensor& k_grad, phi::Tensor& v_grad, const phi::Tensor& q,
    const phi::Tensor& k, const phi::Tensor& v, const std::optional<phi::Tensor>& attn_mask,
    const phi::Tensor& out, const phi::Tensor& softmax_lse, const phi::Tensor& out_grad,
    bool causal) {
  phi::detail::Call(
      op_defs::flash_attn_grad::kDef,
      {&q, &k, &v, &attn_mask, &out, &softmax_lse, &out_grad, &causal},
      {phi::detail::Output::Into(q_grad, "q_grad"), phi::detail::Output::Into(k_grad, "k_grad"), phi::detail::Output::Into(v_grad, "v_grad")});
  return {q_grad, k_grad, v_grad};
}

}  // namespace phi
