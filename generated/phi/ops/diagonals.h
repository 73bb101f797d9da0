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

/// Each matrix of x with zeros above the diagonal `diagonal`. The main one is 0, and those above
/// it are positive.
PHI_API phi::Tensor tril(const phi::Tensor& x, int diagonal = 0);
PHI_API phi::Tensor& tril_out(phi::Tensor& out, const phi::Tensor& x, int diagonal = 0);
PHI_API phi::Tensor& tril_(phi::Tensor& x, int diagonal = 0);

/// The gradient of `tril`, for x.
PHI_API phi::Tensor tril_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int diagonal = 0);

/// Each matrix of x with zeros below the diagonal `diagonal`, which counts as in `tril`.
PHI_API phi::Tensor triu(const phi::Tensor& x, int diagonal = 0);
PHI_API phi::Tensor& triu_out(phi::Tensor& out, const phi::Tensor& x, int diagonal = 0);
PHI_API phi::Tensor& triu_(phi::Tensor& x, int diagonal = 0);

/// The gradient of `triu`, for x.
PHI_API phi::Tensor triu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int diagonal = 0);

/// The rows, and under them the columns, of the elements that `tril` keeps of a matrix, in
/// row-major order.
PHI_API phi::Tensor tril_indices(
    int rows, int cols, int offset = 0, phi::DataType dtype = phi::DataType::INT64,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& tril_indices_out(
    phi::Tensor& out, int rows, int cols, int offset = 0,
    phi::DataType dtype = phi::DataType::INT64, const phi::Place& place = phi::Place());

/// The rows, and under them the columns, of the elements that `triu` keeps of a matrix, in
/// row-major order.
PHI_API phi::Tensor triu_indices(
    int row, int col, int offset = 0, phi::DataType dtype = phi::DataType::INT64,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& triu_indices_out(
    phi::Tensor& out, int row, int col, int offset = 0, phi::DataType dtype = phi::DataType::INT64,
    const phi::Place& place = phi::Place());

/// A view of the elements of x whose index on `axis2` is that on `axis1` plus `offset`. The two
/// axes are dropped, and a new last one runs along the diagonal.
PHI_API phi::Tensor diagonal(const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);
PHI_API phi::Tensor& diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);

/// Zeros in the shape of x, with `out_grad` on the diagonal.
PHI_API phi::Tensor diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0, int axis1 = 0,
    int axis2 = 1);
PHI_API phi::Tensor& diagonal_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0,
    int axis1 = 0, int axis2 = 1);

/// Zeros, with square matrices on the axes `dim1` and `dim2`, of which `input` is the `diagonal`.
PHI_API phi::Tensor diag_embed(
    const phi::Tensor& input, int offset = 0, int dim1 = -2, int dim2 = -1);
PHI_API phi::Tensor& diag_embed_out(
    phi::Tensor& out, const phi::Tensor& input, int offset = 0, int dim1 = -2, int dim2 = -1);

/// The gradient of `diag_embed`, for input.
PHI_API phi::Tensor diag_embed_grad(
    const phi::Tensor& input, const phi::Tensor& out, const phi::Tensor& out_grad, int offset = 0,
    int dim1 = -2, int dim2 = -1);

/// Of a matrix, a copy of the diagonal `offset`. Of a vector or a single number, the square
/// matrix with x on that diagonal and `padding_value` elsewhere.
PHI_API phi::Tensor diag(const phi::Tensor& x, int offset = 0, double padding_value = 0.0);
PHI_API phi::Tensor& diag_out(
    phi::Tensor& out, const phi::Tensor& x, int offset = 0, double padding_value = 0.0);

/// The gradient of `diag`, for x.
PHI_API phi::Tensor diag_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int offset = 0,
    double padding_value = 0.0);

/// A matrix with ones on its main diagonal and zeros elsewhere. -1 columns make it square.
PHI_API phi::Tensor eye(
    const phi::Scalar& num_rows, const phi::Scalar& num_columns = -1,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& eye_out(
    phi::Tensor& out, const phi::Scalar& num_rows, const phi::Scalar& num_columns = -1,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());

/// x with `value` wherever all indices are equal, but for the last, which is `offset` greater.
/// Beyond rank 2, all sizes must be equal. With `wrap`, a matrix of n columns starts again every
/// n + 1 rows.
PHI_API phi::Tensor fill_diagonal(
    const phi::Tensor& x, double value = 0.0, int offset = 0, bool wrap = false);
PHI_API phi::Tensor& fill_diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, double value = 0.0, int offset = 0, bool wrap = false);
PHI_API phi::Tensor& fill_diagonal_(
    phi::Tensor& x, double value = 0.0, int offset = 0, bool wrap = false);

/// The gradient of `fill_diagonal`, for x.
PHI_API phi::Tensor fill_diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double value = 0.0,
    int offset = 0, bool wrap = false);

/// x with y, cast to its dtype, in place of `diagonal(x, offset, dim1, dim2)`.
PHI_API phi::Tensor fill_diagonal_tensor(
    const phi::Tensor& x, const phi::Tensor& y, int64_t offset = 0, int dim1 = 0, int dim2 = 1);
PHI_API phi::Tensor& fill_diagonal_tensor_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int64_t offset = 0, int dim1 = 0,
    int dim2 = 1);
PHI_API phi::Tensor& fill_diagonal_tensor_(
    phi::Tensor& x, const phi::Tensor& y, int64_t offset = 0, int dim1 = 0, int dim2 = 1);

/// The gradient of `fill_diagonal_tensor`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> fill_diagonal_tensor_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    int64_t offset = 0, int dim1 = 0, int dim2 = 1);

}  // namespace phi
