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

/// One tensor that holds each tensor of `xs` as a sequence. If they have LoDs, which must be
/// equally deep, those become the lower levels.
PHI_API phi::Tensor from_sequences(const std::vector<phi::Tensor>& xs);
PHI_API phi::Tensor& from_sequences_out(phi::Tensor& out, const std::vector<phi::Tensor>& xs);

/// The gradient of `from_sequences`, for xs.
PHI_API std::vector<phi::Tensor> from_sequences_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& out, const phi::Tensor& out_grad);

/// A view of x whose LoD is one level, with the offsets `target_lod`.
PHI_API phi::Tensor lod_reset(const phi::Tensor& x, const std::vector<int64_t>& target_lod);
PHI_API phi::Tensor& lod_reset_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& target_lod);

/// The gradient of `lod_reset`, for x.
PHI_API phi::Tensor lod_reset_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& target_lod);

/// One row for each sequence of the last level; the upper levels stay. `pooltype` is "AVERAGE",
/// "SUM", "SQRT" (the sum over the root of the length), "MAX", "FIRST" or "LAST". An empty
/// sequence gives `pad_value`. The gradient of "MAX" goes to the first of the greatest; `is_test`
/// saves the time to find that, and there is then no gradient.
PHI_API phi::Tensor sequence_pool(
    const phi::Tensor& x, bool is_test = false, const std::string& pooltype = "AVERAGE",
    double pad_value = 0.0);
PHI_API phi::Tensor& sequence_pool_out(
    phi::Tensor& out, const phi::Tensor& x, bool is_test = false,
    const std::string& pooltype = "AVERAGE", double pad_value = 0.0);
PHI_API std::tuple<phi::Tensor, phi::Tensor> sequence_pool_intermediate(
    const phi::Tensor& x, bool is_test = false, const std::string& pooltype = "AVERAGE",
    double pad_value = 0.0);

/// Each row of `out_grad`, spread over its sequence. Only "MAX" reads `max_index`.
PHI_API phi::Tensor sequence_pool_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& max_index, const phi::Tensor& out_grad,
    bool is_test = false, const std::string& pooltype = "AVERAGE", double pad_value = 0.0);
PHI_API phi::Tensor& sequence_pool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& max_index,
    const phi::Tensor& out_grad, bool is_test = false, const std::string& pooltype = "AVERAGE",
    double pad_value = 0.0);

/// The softmax over each sequence of the last level. x is a vector or a column.
PHI_API phi::Tensor sequence_softmax(const phi::Tensor& x);
PHI_API phi::Tensor& sequence_softmax_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `sequence_softmax`, from its result.
PHI_API phi::Tensor sequence_softmax_grad(const phi::Tensor& out, const phi::Tensor& out_grad);
PHI_API phi::Tensor& sequence_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad);

/// For each row t of the matrix x, the `context_length` rows from t + `context_start` on, side by
/// side, times the matrix `filter`. Rows outside of t's last-level sequence are zeros. With
/// `padding_trainable` they are those of `padding_data`, which holds as many rows as a window can
/// reach before a sequence, and then as many as it can reach after. `context_stride` must be 1.
PHI_API phi::Tensor sequence_conv(
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    int context_length, bool padding_trainable = false, int context_start = 0,
    int context_stride = 1);
PHI_API phi::Tensor& sequence_conv_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data,
    const phi::Tensor& filter, int context_length, bool padding_trainable = false,
    int context_start = 0, int context_stride = 1);

/// The gradients of `sequence_conv`. `padding_data` has one only with `padding_trainable`.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> sequence_conv_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    const phi::Tensor& out_grad, int context_length, bool padding_trainable = false,
    int context_start = 0, int context_stride = 1);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> sequence_conv_grad_out(
    phi::Tensor& x_grad, phi::Tensor& padding_data_grad, phi::Tensor& filter_grad,
    const phi::Tensor& x, const std::optional<phi::Tensor>& padding_data, const phi::Tensor& filter,
    const phi::Tensor& out_grad, int context_length, bool padding_trainable = false,
    int context_start = 0, int context_stride = 1);

/// The sequences of the last level as a batch [sequences, padded_length, ...], and their int64
/// lengths. The upper levels stay. `pad_value` is one element or one row, and gets no gradient. A
/// `padded_length` of -1 is that of the longest sequence; a shorter one is an error.
PHI_API std::tuple<phi::Tensor, phi::Tensor> sequence_pad(
    const phi::Tensor& x, const phi::Tensor& pad_value, int64_t padded_length = -1);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> sequence_pad_out(
    phi::Tensor& out, phi::Tensor& length, const phi::Tensor& x, const phi::Tensor& pad_value,
    int64_t padded_length = -1);

/// `out_grad` without its padding.
PHI_API phi::Tensor sequence_pad_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& sequence_pad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// The inverse of `sequence_pad`: sequence i is the first `length[i]` rows of x[i]. `length` is
/// int32 or int64. If x has a LoD, that gives the upper levels.
PHI_API phi::Tensor sequence_unpad(const phi::Tensor& x, const phi::Tensor& length);
PHI_API phi::Tensor& sequence_unpad_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& length);

/// `out_grad`, which has the result's LoD, padded with zeros to the shape of x.
PHI_API phi::Tensor sequence_unpad_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& sequence_unpad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// For each length in x, `max_len` elements along a new last axis: 1 at the positions below that
/// length, and 0 at the others. A negative `max_len` is the greatest length.
PHI_API phi::Tensor sequence_mask(
    const phi::Tensor& x, const phi::Scalar& max_len = -1,
    phi::DataType out_dtype = phi::DataType::INT64);
PHI_API phi::Tensor& sequence_mask_out(
    phi::Tensor& y, const phi::Tensor& x, const phi::Scalar& max_len = -1,
    phi::DataType out_dtype = phi::DataType::INT64);

/// Each outermost sequence of x, as often as the sequence in its position on level `ref_level` of
/// y is long. Each copy is a sequence of its own. If x has no LoD, its rows are repeated, and the
/// result has none. Of y only the LoD is read.
PHI_API phi::Tensor sequence_expand(const phi::Tensor& x, const phi::Tensor& y, int ref_level = -1);
PHI_API phi::Tensor& sequence_expand_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int ref_level = -1);

/// For each row of x, the sum of `out_grad` over its copies.
PHI_API phi::Tensor sequence_expand_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad, int ref_level = -1);
PHI_API phi::Tensor& sequence_expand_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad,
    int ref_level = -1);

/// x with the rows of each last-level sequence in reverse order.
PHI_API phi::Tensor sequence_reverse(const phi::Tensor& x);
PHI_API phi::Tensor& sequence_reverse_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `sequence_reverse`, for x.
PHI_API phi::Tensor sequence_reverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// Sequence i of the last level is that of each tensor of `xs`, one after the other, in the dtype
/// that they promote to. The upper levels must be the same in all, and stay.
PHI_API phi::Tensor sequence_concat(const std::vector<phi::Tensor>& xs);
PHI_API phi::Tensor& sequence_concat_out(phi::Tensor& out, const std::vector<phi::Tensor>& xs);

/// `out_grad` dealt out to tensors like those of `xs`.
PHI_API std::vector<phi::Tensor> sequence_concat_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& out_grad);
PHI_API std::vector<phi::Tensor>& sequence_concat_grad_out(
    std::vector<phi::Tensor>& xs_grad, const std::vector<phi::Tensor>& xs,
    const phi::Tensor& out_grad);

}  // namespace phi
