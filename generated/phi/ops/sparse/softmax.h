// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi::sparse {

/// The dense `softmax` along any axis, where an absent entry counts as -inf and stays absent. The
/// result shares the coalesced pattern of x.
PHI_API phi::Tensor softmax(const phi::Tensor& x, int axis = -1);
PHI_API phi::Tensor& softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis = -1);

PHI_API phi::Tensor softmax_grad(
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);
PHI_API phi::Tensor& softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);

/// The logarithm of each stored value of `softmax`, which stays finite where that rounds to 0.
PHI_API phi::Tensor log_softmax(const phi::Tensor& x, int axis = -1);
PHI_API phi::Tensor& log_softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis = -1);

PHI_API phi::Tensor log_softmax_grad(
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);
PHI_API phi::Tensor& log_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);

/// softmax(query key^T / sqrt(d)) value, computed only at the stored places of the CSR
/// `sparse_mask`, whose values do not matter. `query` is [batch, heads, queries, d], `key` is
/// [batch, heads, keys, d], `value` has a row for each key, and `sparse_mask` is [batch * heads,
/// queries, keys]. A 0 in `key_padding_mask`, [batch, keys], or in `attn_mask`, [queries, keys],
/// makes a score -inf. A query without stored places gives zeros, and one whose scores are all
/// -inf gives NaN.
PHI_API phi::Tensor fused_attention(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask,
    const std::optional<phi::Tensor>& key_padding_mask = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt);
PHI_API phi::Tensor& fused_attention_out(
    phi::Tensor& out, const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask,
    const std::optional<phi::Tensor>& key_padding_mask = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt);
PHI_API std::tuple<phi::Tensor, phi::Tensor> fused_attention_intermediate(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& sparse_mask,
    const std::optional<phi::Tensor>& key_padding_mask = std::nullopt,
    const std::optional<phi::Tensor>& attn_mask = std::nullopt);

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> fused_attention_grad(
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& softmax, const phi::Tensor& out_grad);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> fused_attention_grad_out(
    phi::Tensor& query_grad, phi::Tensor& key_grad, phi::Tensor& value_grad,
    const phi::Tensor& query, const phi::Tensor& key, const phi::Tensor& value,
    const phi::Tensor& softmax, const phi::Tensor& out_grad);

}  // namespace phi::sparse
