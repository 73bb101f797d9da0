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

/// The product by the rules of the dense `matmul`, where x or y or both are a sparse matrix or a
/// batch of them. An absent entry contributes nothing, even against inf or NaN. With a dense
/// operand the result is dense. Otherwise it has the format of x, and an entry wherever two
/// entries meet.
PHI_API phi::Tensor matmul(
    const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false, bool transpose_y = false);
PHI_API phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false,
    bool transpose_y = false);

/// The gradient of `matmul`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> matmul_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    bool transpose_x = false, bool transpose_y = false);

/// `beta * input + alpha * matmul(x, y)`, where x or y is sparse. If all three are, so is the
/// result, in the format of `input` and on the union of its pattern and the product's. Otherwise
/// it is dense, and `input` is broadcast with the product. If `beta` is 0, its values do not
/// matter, even NaN.
PHI_API phi::Tensor addmm(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, double beta = 1.0,
    double alpha = 1.0);
PHI_API phi::Tensor& addmm_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y,
    double beta = 1.0, double alpha = 1.0);

/// The gradient of `addmm`, for input, x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> addmm_grad(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, double beta = 1.0, double alpha = 1.0);

/// A sparse matrix, or a batch of them, times one dense vector.
PHI_API phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec);
PHI_API phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec);

/// The gradient of `mv`, for x, vec.
PHI_API std::tuple<phi::Tensor, phi::Tensor> mv_grad(
    const phi::Tensor& x, const phi::Tensor& vec, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The product of x and y, both dense or both sparse, computed only at the stored places of
/// `mask`, whose values do not matter. Leading axes broadcast, and the products along those that
/// `mask` lacks are summed. It is fastest with `transpose_y`, or with a y that is a transposed
/// view.
PHI_API phi::Tensor masked_matmul(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask, bool transpose_x = false,
    bool transpose_y = false);
PHI_API phi::Tensor& masked_matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask,
    bool transpose_x = false, bool transpose_y = false);

/// The gradient of `masked_matmul`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> masked_matmul_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& mask, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool transpose_x = false, bool transpose_y = false);

/// For each row i of the sparse x and each column k of the dense y, the "sum", "mean", "max" or
/// "min" of `x[i, j] * y[j, k]` over the stored entries of the row: the aggregation step of a
/// graph network. Both are matrices, or batches that broadcast. A row without entries gives 0,
/// and a NaN term gives NaN. Of terms that tie for "max" or "min", the first gets the gradient.
PHI_API phi::Tensor spmm_reduce(
    const phi::Tensor& x, const phi::Tensor& y, const std::string& reduce = "sum");
PHI_API phi::Tensor& spmm_reduce_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y,
    const std::string& reduce = "sum");

PHI_API std::tuple<phi::Tensor, phi::Tensor> spmm_reduce_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad,
    const std::string& reduce);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> spmm_reduce_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out_grad, const std::string& reduce);

}  // namespace phi::sparse
