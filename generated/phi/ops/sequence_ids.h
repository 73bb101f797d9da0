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

/// `num_hash` hashes of each row of the matrix x, as a tensor [rows, num_hash, 1] with its dtype
/// and LoD. Hash j is the XXH64 of the row's bytes with the seed j, modulo `mod_by`.
PHI_API phi::Tensor hash(const phi::Tensor& x, int num_hash = 1, int64_t mod_by = 100000);
PHI_API phi::Tensor& hash_out(
    phi::Tensor& out, const phi::Tensor& x, int num_hash = 1, int64_t mod_by = 100000);

/// The n-grams of x, which has one column and a LoD: for each row, the `win_size` ids from there
/// on, with `pad_value` past the end of its last-level sequence. The result has the LoD of x.
PHI_API phi::Tensor sequence_enumerate(const phi::Tensor& x, int win_size, int pad_value = 0);
PHI_API phi::Tensor& sequence_enumerate_out(
    phi::Tensor& out, const phi::Tensor& x, int win_size, int pad_value = 0);

/// For each sequence, the "sum" or the "mean" of the rows of the matrix w that its ids pick.
/// `ids` is int32 or int64, has one LoD level, and is [rows, c, 1], or [rows, 1] for c = 1. Each
/// of the c columns is pooled by itself, and a row of the result holds them side by side.
///
/// The id `padding_idx` is skipped, and does not count towards a mean; -1 means that there is
/// none. No ids give zeros. With `is_sparse`, the gradient of w is a coalesced COO tensor that
/// stores only the rows that were used.
PHI_API phi::Tensor fused_embedding_seq_pool(
    const phi::Tensor& w, const phi::Tensor& ids, const std::string& combiner = "sum",
    int64_t padding_idx = -1, bool is_sparse = false);
PHI_API phi::Tensor& fused_embedding_seq_pool_out(
    phi::Tensor& out, const phi::Tensor& w, const phi::Tensor& ids,
    const std::string& combiner = "sum", int64_t padding_idx = -1, bool is_sparse = false);

/// For each id, the sum of the gradients of what it was pooled into; COO if `is_sparse`.
PHI_API phi::Tensor fused_embedding_seq_pool_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1, bool is_sparse = false);
PHI_API phi::Tensor& fused_embedding_seq_pool_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1, bool is_sparse = false);

/// The dense case of `fused_embedding_seq_pool_grad`.
PHI_API phi::Tensor fused_embedding_seq_pool_dense_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1);
PHI_API phi::Tensor& fused_embedding_seq_pool_dense_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1);

/// The COO case of `fused_embedding_seq_pool_grad`, with `sparse_dim` 1 and int64 indices.
PHI_API phi::Tensor fused_embedding_seq_pool_sparse_grad(
    const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1);
PHI_API phi::Tensor& fused_embedding_seq_pool_sparse_grad_out(
    phi::Tensor& w_grad, const phi::Tensor& w, const phi::Tensor& ids, const phi::Tensor& out_grad,
    const std::string& combiner = "sum", int64_t padding_idx = -1);

}  // namespace phi
