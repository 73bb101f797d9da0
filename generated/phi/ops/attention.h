// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi {

/// softmax(query key^T * scale + attn_mask) value for each head, in memory that is linear in the
/// length. The three are [batch, length, heads, size], or all lack the batch. The values may have
/// a size of their own. With `enable_gqa`, the keys and values may have fewer heads, each of
/// which serves as many neighbouring heads of the queries. A `scale` of 0 means 1 / sqrt(size).
///
/// `attn_mask` broadcasts to [batch, heads, queries, keys], and has no gradient. A bool one is
/// true where a query sees a key. With `is_causal`, query i also sees no key after key i. A query
/// that sees no key gives zeros. `dropout_p` must be 0 in `training`, and `backend` must be
/// empty.
PHI_API phi::Tensor scaled_dot_product_attention(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout_p = 0.0,
    bool is_causal = false, bool training = true, const std::string& backend = "",
    double scale = 0.0, bool enable_gqa = true);
PHI_API phi::Tensor& scaled_dot_product_attention_out(
    phi::Tensor& out, const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout_p = 0.0,
    bool is_causal = false, bool training = true, const std::string& backend = "",
    double scale = 0.0, bool enable_gqa = true);
PHI_API std::tuple<phi::Tensor, phi::Tensor> scaled_dot_product_attention_intermediate(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout_p = 0.0,
    bool is_causal = false, bool training = true, const std::string& backend = "",
    double scale = 0.0, bool enable_gqa = true);

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> scaled_dot_product_attention_grad(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& logsumexp, const phi::Tensor& out_grad, bool is_causal = false,
    double scale = 0.0);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> scaled_dot_product_attention_grad_out(
    phi::Tensor& query_grad, phi::Tensor& key_grad, phi::Tensor& value_grad,
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& logsumexp, const phi::Tensor& out_grad, bool is_causal = false,
    double scale = 0.0);

/// `scaled_dot_product_attention` of tensors of rank 4, except that a `causal` mask lines up the
/// last query with the last key, as decoding with a cache needs. `dropout` must be 0 unless
/// `is_test`, so `fixed_seed_offset` and `rng_name` have no effect. `return_softmax` must be
/// false.
PHI_API phi::Tensor flash_attn(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout = 0.0,
    bool causal = false, bool return_softmax = false, bool is_test = false,
    const std::string& rng_name = "");
PHI_API phi::Tensor& flash_attn_out(
    phi::Tensor& out, const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout = 0.0,
    bool causal = false, bool return_softmax = false, bool is_test = false,
    const std::string& rng_name = "");
PHI_API std::tuple<phi::Tensor, phi::Tensor> flash_attn_intermediate(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& fixed_seed_offset = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt, double dropout = 0.0,
    bool causal = false, bool return_softmax = false, bool is_test = false,
    const std::string& rng_name = "");

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> flash_attn_grad(
    const phi::Tensor& q, const phi::Tensor& k, const phi::Tensor& v,
    const std::optional<phi::Tensor>& attn_mask, const phi::Tensor& out,
    const phi::Tensor& softmax_lse, const phi::Tensor& out_grad, bool causal = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> flash_attn_grad_out(
    phi::Tensor& q_grad, phi::Tensor& k_grad, phi::Tensor& v_grad, const phi::Tensor& q,
    const phi::Tensor& k, const phi::Tensor& v, const std::optional<phi::Tensor>& attn_mask,
    const phi::Tensor& out, const phi::Tensor& softmax_lse, const phi::Tensor& out_grad,
    bool causal = false);

}  // namespace phi
