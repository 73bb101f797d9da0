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

/// The slices of x at `index` along `axis`. `index` is an int32 or int64 vector or column, in
/// which negative values count from the end. An index of rank 0 drops the axis.
PHI_API phi::Tensor gather(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis = 0);
PHI_API phi::Tensor& gather_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis = 0);

/// Zeros in the shape of x, with each slice of `out_grad` added where it was gathered from.
PHI_API phi::Tensor gather_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad,
    const phi::Scalar& axis = 0);
PHI_API phi::Tensor& gather_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad, const phi::Scalar& axis = 0);

/// The row of the matrix `weight` for each int32 or int64 id in x. The id `padding_idx` gives
/// zeros and gets no gradient; -1 means that there is none. With `sparse`, the gradient of
/// `weight` is a coalesced COO tensor that stores only the rows that were used.
PHI_API phi::Tensor embedding(
    const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx = -1,
    bool arg_sparse = false);
PHI_API phi::Tensor& embedding_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx = -1,
    bool arg_sparse = false);

/// The sum of the rows of `out_grad` for each id, as a COO tensor if `sparse`.
PHI_API phi::Tensor embedding_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1, bool arg_sparse = false);
PHI_API phi::Tensor& embedding_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1, bool arg_sparse = false);

/// The dense case of `embedding_grad`.
PHI_API phi::Tensor embedding_dense_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1);
PHI_API phi::Tensor& embedding_dense_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1);

/// The COO case of `embedding_grad`, with `sparse_dim` 1 and int64 indices.
PHI_API phi::Tensor embedding_sparse_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1);
PHI_API phi::Tensor& embedding_sparse_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1);

/// `gather`, under the name that Paddle and PyTorch also have for it.
PHI_API phi::Tensor index_select(const phi::Tensor& x, const phi::Tensor& index, int axis = 0);
PHI_API phi::Tensor& index_select_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, int axis = 0);

/// The gradient of `index_select`, for x.
PHI_API phi::Tensor index_select_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out,
    const phi::Tensor& out_grad, int axis = 0);

/// The int64 indices of the elements that are not 0, in row-major order: a row for each element
/// and a column for each axis. NaN is not 0.
PHI_API phi::Tensor nonzero(const phi::Tensor& condition);
PHI_API phi::Tensor& nonzero_out(phi::Tensor& out, const phi::Tensor& condition);

/// The elements of x where the bool tensor `mask` is true, as a vector in row-major order. The
/// two broadcast.
PHI_API phi::Tensor masked_select(const phi::Tensor& x, const phi::Tensor& mask);
PHI_API phi::Tensor& masked_select_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& mask);

/// Zeros in the shape that x and `mask` broadcast to, with `out_grad` where the mask is true.
PHI_API phi::Tensor masked_select_grad(
    const phi::Tensor& x, const phi::Tensor& mask, const phi::Tensor& out_grad);
PHI_API phi::Tensor& masked_select_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& mask,
    const phi::Tensor& out_grad);

/// For each class in x, `num_classes` float32 elements along a new last axis: 1 at that class,
/// and 0 at the others.
PHI_API phi::Tensor one_hot(const phi::Tensor& x, const phi::Scalar& num_classes);
PHI_API phi::Tensor& one_hot_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& num_classes);

/// Cuts the ids below `index_num` into `nshards` runs of `ceil(index_num / nshards)`. An id of
/// the run `shard_id` gives its place in that run, and any other gives `ignore_value`.
PHI_API phi::Tensor shard_index(
    const phi::Tensor& input, int index_num, int nshards, int shard_id, int ignore_value = -1);
PHI_API phi::Tensor& shard_index_out(
    phi::Tensor& out, const phi::Tensor& input, int index_num, int nshards, int shard_id,
    int ignore_value = -1);

}  // namespace phi
