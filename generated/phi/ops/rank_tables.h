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

/// The sequences of a level of the LoD of x, from the longest to the shortest, as an int64 matrix
/// with a row (index, length) for each. Equally long ones keep their order. A length counts
/// entries of the next level.
PHI_API phi::Tensor lod_rank_table(const phi::Tensor& x, int level = 0);
PHI_API phi::Tensor& lod_rank_table_out(phi::Tensor& out, const phi::Tensor& x, int level = 0);

/// The greatest length in a rank table, or 0 if it is empty, as a tensor of rank 0.
PHI_API phi::Tensor max_sequence_len(const phi::Tensor& rank_table);
PHI_API phi::Tensor& max_sequence_len_out(phi::Tensor& out, const phi::Tensor& rank_table);

/// The outermost sequences of x in the order of the indices of `rank_table`, each with its lower
/// levels. Without a LoD, each row is a sequence. The table may be another tensor's, but must
/// list each sequence of x once.
PHI_API phi::Tensor reorder_lod_tensor_by_rank(const phi::Tensor& x, const phi::Tensor& rank_table);
PHI_API phi::Tensor& reorder_lod_tensor_by_rank_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& rank_table);

/// `out_grad` in the order of x.
PHI_API phi::Tensor reorder_lod_tensor_by_rank_grad(
    const phi::Tensor& x, const phi::Tensor& rank_table, const phi::Tensor& out_grad);
PHI_API phi::Tensor& reorder_lod_tensor_by_rank_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& rank_table,
    const phi::Tensor& out_grad);

/// A tensor for each time step: tensor t holds entry t of each outermost sequence that is longer
/// than t, in rank order. Lower levels move with their entry. `rank_table` is that of level 0 of
/// x.
PHI_API std::vector<phi::Tensor> lod_tensor_to_array(
    const phi::Tensor& x, const phi::Tensor& rank_table);
PHI_API std::vector<phi::Tensor>& lod_tensor_to_array_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, const phi::Tensor& rank_table);

/// The gradient of `lod_tensor_to_array`, for x.
PHI_API phi::Tensor lod_tensor_to_array_grad(
    const phi::Tensor& x, const phi::Tensor& rank_table, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad);

/// The inverse of `lod_tensor_to_array`: the sequences whose time steps are `xs`, in their
/// original order. If all sequences are empty, so is the list, and the result is a float32
/// vector.
PHI_API phi::Tensor array_to_lod_tensor(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table);
PHI_API phi::Tensor& array_to_lod_tensor_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table);

/// The gradient of `array_to_lod_tensor`, for xs.
PHI_API std::vector<phi::Tensor> array_to_lod_tensor_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// A view of the first k rows of x, where k sequences of `rank_table` are longer than `step`. If
/// x has a LoD, it is of the first k outermost sequences.
PHI_API phi::Tensor shrink_rnn_memory(
    const phi::Tensor& x, int64_t step, const phi::Tensor& rank_table);
PHI_API phi::Tensor& shrink_rnn_memory_out(
    phi::Tensor& out, const phi::Tensor& x, int64_t step, const phi::Tensor& rank_table);

/// `out_grad`, and then zeros up to the shape of x.
PHI_API phi::Tensor shrink_rnn_memory_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& shrink_rnn_memory_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

}  // namespace phi
