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

/// The tensors of x, which have one format and `sparse_dim`, one after the other along `axis`.
/// Values and indices get the dtypes that they promote to. Along a dense axis the result has the
/// union of the patterns, with zeros for the tensors that lack an entry.
PHI_API phi::Tensor concat(const std::vector<phi::Tensor>& x, const phi::Scalar& axis = 0);
PHI_API phi::Tensor& concat_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const phi::Scalar& axis = 0);

PHI_API std::vector<phi::Tensor> concat_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const phi::Scalar& axis = 0);
PHI_API std::vector<phi::Tensor>& concat_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const phi::Scalar& axis = 0);

/// The slices of x at `index` along `axis`, in the format of x. `index` is an int32 or int64
/// vector or column, in which values may repeat and negative ones count from the end. Taking rows
/// of CSR, or along the first axis of COO, reads only the entries that are taken.
PHI_API phi::Tensor index_select(const phi::Tensor& x, const phi::Tensor& index, int axis = 0);
PHI_API phi::Tensor& index_select_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, int axis = 0);

PHI_API phi::Tensor index_select_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad, int axis = 0);
PHI_API phi::Tensor& index_select_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad, int axis = 0);

/// The entries of x whose index on `axis2` is that on `axis1` plus `offset`, as COO. A last axis
/// along the diagonal takes the place of the two. If both are dense, the result shares the
/// pattern of x; otherwise all its axes are sparse.
PHI_API phi::Tensor diagonal(const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);
PHI_API phi::Tensor& diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);

PHI_API phi::Tensor diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0, int axis1 = 0,
    int axis2 = 1);
PHI_API phi::Tensor& diagonal_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0,
    int axis1 = 0, int axis2 = 1);

/// A COO matrix with ones on its diagonal, and int64 indices. `num_columns` of -1 makes it
/// square.
PHI_API phi::Tensor eye(
    const phi::Scalar& num_rows, const phi::Scalar& num_columns = -1,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& eye_out(
    phi::Tensor& out, const phi::Scalar& num_rows, const phi::Scalar& num_columns = -1,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());

/// x without the entries whose magnitude is `threshold` or less; by default, its stored zeros.
/// NaN stays. An entry with a dense block goes only if all of the block would. For a floating x,
/// the threshold is rounded to its dtype.
PHI_API phi::Tensor prune(const phi::Tensor& x, double threshold = 0.0);
PHI_API phi::Tensor& prune_out(phi::Tensor& out, const phi::Tensor& x, double threshold = 0.0);

/// The gradient of `prune`, for x.
PHI_API phi::Tensor prune_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double threshold = 0.0);

}  // namespace phi::sparse
