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

/// The product of each matrix of x with that of y. Both have rank 3.
PHI_API phi::Tensor bmm(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bmm_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `bmm`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> bmm_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// A matrix, or a batch of them, times one vector.
PHI_API phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec);
PHI_API phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec);

/// The gradient of `mv`, for x, vec.
PHI_API std::tuple<phi::Tensor, phi::Tensor> mv_grad(
    const phi::Tensor& x, const phi::Tensor& vec, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The dot product of two vectors, or of each row of x with that of y. Nothing is conjugated.
PHI_API phi::Tensor dot(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& dot_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `dot`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> dot_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// `beta * input + alpha * matmul(x, y)`, where `input` is broadcast with the product. If `beta`
/// is 0, its values do not matter, even NaN.
PHI_API phi::Tensor addmm(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, double beta = 1.0,
    double alpha = 1.0);
PHI_API phi::Tensor& addmm_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y,
    double beta = 1.0, double alpha = 1.0);
PHI_API phi::Tensor& addmm_(
    phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, double beta = 1.0,
    double alpha = 1.0);

/// The gradient of `addmm`, for input, x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> addmm_grad(
    const phi::Tensor& input, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, double beta = 1.0, double alpha = 1.0);

/// The sum of products that `equation` describes, as in NumPy: a letter for each axis of each
/// tensor of x, and after `->` those of the result. Other letters are summed over. A letter that
/// a tensor has twice takes its diagonal, `...` stands for the axes that are left, and sizes of 1
/// broadcast. Without `->`, the result has the `...` and then the letters that appear once, in
/// ASCII order. Up to six tensors are multiplied in the order that takes the fewest operations.
PHI_API phi::Tensor einsum(const std::vector<phi::Tensor>& x, const std::string& equation);
PHI_API phi::Tensor& einsum_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& x, const std::string& equation);

PHI_API std::vector<phi::Tensor> einsum_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad, const std::string& equation);
PHI_API std::vector<phi::Tensor>& einsum_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad, const std::string& equation);

/// The product of a chain of matrices, of which the first and the last may be vectors. The order
/// is chosen as in `einsum`.
PHI_API phi::Tensor multi_dot(const std::vector<phi::Tensor>& x);
PHI_API phi::Tensor& multi_dot_out(phi::Tensor& out, const std::vector<phi::Tensor>& x);

PHI_API std::vector<phi::Tensor> multi_dot_grad(
    const std::vector<phi::Tensor>& x, const phi::Tensor& out_grad);
PHI_API std::vector<phi::Tensor>& multi_dot_grad_out(
    std::vector<phi::Tensor>& x_grad, const std::vector<phi::Tensor>& x,
    const phi::Tensor& out_grad);

/// For each row b of x and y, and each matrix o of `weight`, `x[b] @ weight[o] @ y[b]`, plus
/// `bias`.
PHI_API phi::Tensor bilinear(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias = std::nullopt);
PHI_API phi::Tensor& bilinear_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias = std::nullopt);

/// The gradient of `bilinear`, for x, y, weight, bias.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> bilinear_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The Kronecker product, which has a copy of y in place of each element of x, scaled by it.
PHI_API phi::Tensor kron(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& kron_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

PHI_API std::tuple<phi::Tensor, phi::Tensor> kron_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out_grad);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> kron_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out_grad);

/// The sums of the diagonals of the matrices whose rows run down `axis1` and columns across
/// `axis2`. A positive `offset` takes one above the main diagonal.
PHI_API phi::Tensor trace(const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);
PHI_API phi::Tensor& trace_out(
    phi::Tensor& out, const phi::Tensor& x, int offset = 0, int axis1 = 0, int axis2 = 1);

PHI_API phi::Tensor trace_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0, int axis1 = 0,
    int axis2 = 1);
PHI_API phi::Tensor& trace_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset = 0,
    int axis1 = 0, int axis2 = 1);

/// The cross products of the vectors along `axis`. The default stands for the first axis of size
/// 3.
PHI_API phi::Tensor cross(const phi::Tensor& x, const phi::Tensor& y, int axis = 9);
PHI_API phi::Tensor& cross_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int axis = 9);

/// The gradient of `cross`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> cross_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis = 9);

}  // namespace phi
