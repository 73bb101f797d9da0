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
/// which
/// negative values count from the end. An index of rank 0 drops the axis.
phi::Tensor gather(const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis = 0);
phi::Tensor& gather_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Scalar& axis = 0);

/// Zeros in the shape of x, with each slice of `out_grad` added where it was gathered from.
phi::Tensor gather_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad,
    const phi::Scalar& axis = 0);
phi::Tensor& gather_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad, const phi::Scalar& axis = 0);

/// The row of the matrix `weight` for each int32 or int64 id in x. The id `padding_idx` gives
/// zeros
/// and gets no gradient; -1 means that there is none. With `sparse`, the gradient of `weight` is
/// a
/// coalesced COO tensor that stores only the rows that were used.
phi::Tensor embedding(
    const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx = -1,
    bool arg_sparse = false);
phi::Tensor& embedding_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight, int64_t padding_idx = -1,
    bool arg_sparse = false);

/// The sum of the rows of `out_grad` for each id, as a COO tensor if `sparse`.
phi::Tensor embedding_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1, bool arg_sparse = false);
phi::Tensor& embedding_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1, bool arg_sparse = false);

/// The dense case of `embedding_grad`.
phi::Tensor embedding_dense_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1);
phi::Tensor& embedding_dense_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1);

/// The COO case of `embedding_grad`, with `sparse_dim` 1 and int64 indices.
phi::Tensor embedding_sparse_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const phi::Tensor& out_grad,
    int64_t padding_idx = -1);
phi::Tensor& embedding_sparse_grad_out(
    phi::Tensor& weight_grad, const phi::Tensor& x, const phi::Tensor& weight,
    const phi::Tensor& out_grad, int64_t padding_idx = -1);

}  // namespace phi
