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

/// The inverse of each matrix. A singular one is an error.
PHI_API phi::Tensor inverse(const phi::Tensor& x);
PHI_API phi::Tensor& inverse_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `inverse`, for x.
PHI_API phi::Tensor inverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// Each matrix to the power n. A negative n takes the `inverse`, and only the CPU has that.
PHI_API phi::Tensor matrix_power(const phi::Tensor& x, int n);
PHI_API phi::Tensor& matrix_power_out(phi::Tensor& out, const phi::Tensor& x, int n);

PHI_API phi::Tensor matrix_power_grad(const phi::Tensor& x, const phi::Tensor& out_grad, int n);
PHI_API phi::Tensor& matrix_power_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int n);

/// The `out` for which `x @ out` is y. Leading axes broadcast. y holds vectors if it is one, or
/// has the shape of x without its last axis. A singular x is an error.
PHI_API phi::Tensor solve(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& solve_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

PHI_API std::tuple<phi::Tensor, phi::Tensor> solve_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// `solve` for one triangle of x, or its transpose, and the matrices y. With `unitriangular` the
/// diagonal counts as ones. A 0 on it gives infinities or NaN.
PHI_API phi::Tensor triangular_solve(
    const phi::Tensor& x, const phi::Tensor& y, bool upper = true, bool transpose = false,
    bool unitriangular = false);
PHI_API phi::Tensor& triangular_solve_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool upper = true,
    bool transpose = false, bool unitriangular = false);

PHI_API std::tuple<phi::Tensor, phi::Tensor> triangular_solve_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper,
    bool transpose, bool unitriangular);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> triangular_solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool upper, bool transpose, bool unitriangular);

/// The lower triangular l for which x is l times its transpose, or with `upper` that transpose.
/// Only the same triangle of x is read, and the gradient is symmetric. x must be positive
/// definite.
PHI_API phi::Tensor cholesky(const phi::Tensor& x, bool upper = false);
PHI_API phi::Tensor& cholesky_out(phi::Tensor& out, const phi::Tensor& x, bool upper = false);

PHI_API phi::Tensor cholesky_grad(const phi::Tensor& out, const phi::Tensor& out_grad, bool upper);
PHI_API phi::Tensor& cholesky_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper);

/// `solve` for the matrix whose `cholesky` factor is y, and the right sides x.
PHI_API phi::Tensor cholesky_solve(const phi::Tensor& x, const phi::Tensor& y, bool upper = false);
PHI_API phi::Tensor& cholesky_solve_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool upper = false);

PHI_API std::tuple<phi::Tensor, phi::Tensor> cholesky_solve_grad(
    const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad, bool upper);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> cholesky_solve_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, bool upper);

/// The determinant of each matrix.
PHI_API phi::Tensor det(const phi::Tensor& x);
PHI_API phi::Tensor& det_out(phi::Tensor& out, const phi::Tensor& x);

PHI_API phi::Tensor det_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& det_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// The signs of the determinants and the logarithms of their magnitudes, stacked along a new
/// first axis. A singular matrix has 0 and -inf.
PHI_API phi::Tensor slogdet(const phi::Tensor& x);
PHI_API phi::Tensor& slogdet_out(phi::Tensor& out, const phi::Tensor& x);

PHI_API phi::Tensor slogdet_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& slogdet_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// x as q, with orthonormal columns, times the upper triangular r. With the `mode` "reduced", q
/// has as many columns as the shorter side of x; with "complete" it is square, and with "r" it is
/// empty.
PHI_API std::tuple<phi::Tensor, phi::Tensor> qr(
    const phi::Tensor& x, const std::string& mode = "reduced");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> qr_out(
    phi::Tensor& q, phi::Tensor& r, const phi::Tensor& x, const std::string& mode = "reduced");

PHI_API phi::Tensor qr_grad(
    const phi::Tensor& x, const phi::Tensor& q_grad, const phi::Tensor& r_grad,
    const std::string& mode);
PHI_API phi::Tensor& qr_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& q_grad, const phi::Tensor& r_grad,
    const std::string& mode);

/// The eigenvalues of each symmetric matrix in rising order, and its eigenvectors as columns,
/// each with its largest element positive. Only the triangle `UPLO`, "L" or "U", is read, and the
/// gradient is symmetric.
PHI_API std::tuple<phi::Tensor, phi::Tensor> eigh(
    const phi::Tensor& x, const std::string& arg_UPLO = "L");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> eigh_out(
    phi::Tensor& out_w, phi::Tensor& out_v, const phi::Tensor& x,
    const std::string& arg_UPLO = "L");

PHI_API phi::Tensor eigh_grad(
    const phi::Tensor& out_w, const phi::Tensor& out_v, const phi::Tensor& out_w_grad,
    const phi::Tensor& out_v_grad);
PHI_API phi::Tensor& eigh_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_w, const phi::Tensor& out_v,
    const phi::Tensor& out_w_grad, const phi::Tensor& out_v_grad);

/// The eigenvalues of `eigh` alone. `is_test` has no effect.
PHI_API phi::Tensor eigvalsh(
    const phi::Tensor& x, const std::string& uplo = "L", bool is_test = false);
PHI_API phi::Tensor& eigvalsh_out(
    phi::Tensor& eigenvalues, const phi::Tensor& x, const std::string& uplo = "L",
    bool is_test = false);
PHI_API std::tuple<phi::Tensor, phi::Tensor> eigvalsh_intermediate(
    const phi::Tensor& x, const std::string& uplo = "L", bool is_test = false);

PHI_API phi::Tensor eigvalsh_grad(
    const phi::Tensor& eigenvectors, const phi::Tensor& eigenvalues_grad);
PHI_API phi::Tensor& eigvalsh_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& eigenvectors, const phi::Tensor& eigenvalues_grad);

/// x as `u * s @ vh`, with the singular values s in falling order. The columns of u and the rows
/// of vh are orthonormal, and with `full_matrices` both are square. The largest element of each
/// column of u is positive.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> svd(
    const phi::Tensor& x, bool full_matrices = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> svd_out(
    phi::Tensor& u, phi::Tensor& s, phi::Tensor& vh, const phi::Tensor& x,
    bool full_matrices = false);

PHI_API phi::Tensor svd_grad(
    const phi::Tensor& u, const phi::Tensor& s, const phi::Tensor& vh, const phi::Tensor& u_grad,
    const phi::Tensor& s_grad, const phi::Tensor& vh_grad);
PHI_API phi::Tensor& svd_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& u, const phi::Tensor& s, const phi::Tensor& vh,
    const phi::Tensor& u_grad, const phi::Tensor& s_grad, const phi::Tensor& vh_grad);

/// The singular values of `svd` alone.
PHI_API phi::Tensor svdvals(const phi::Tensor& x);
PHI_API phi::Tensor& svdvals_out(phi::Tensor& s, const phi::Tensor& x);

PHI_API phi::Tensor svdvals_grad(const phi::Tensor& x, const phi::Tensor& s_grad);
PHI_API phi::Tensor& svdvals_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& s_grad);

/// How many singular values of each matrix exceed `tol`. With `use_default_tol`, the greatest of
/// them times the longer side and the dtype's epsilon stands in for it. With `hermitian`, x is
/// symmetric, and only its lower triangle is read.
PHI_API phi::Tensor matrix_rank(
    const phi::Tensor& x, double tol = 0.0, bool use_default_tol = true, bool hermitian = false);
PHI_API phi::Tensor& matrix_rank_out(
    phi::Tensor& out, const phi::Tensor& x, double tol = 0.0, bool use_default_tol = true,
    bool hermitian = false);

/// `matrix_rank` with tolerances that broadcast with the leading axes of x.
PHI_API phi::Tensor matrix_rank_tol(
    const phi::Tensor& x, const phi::Tensor& atol_tensor, bool use_default_tol = true,
    bool hermitian = false);
PHI_API phi::Tensor& matrix_rank_tol_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& atol_tensor,
    bool use_default_tol = true, bool hermitian = false);

}  // namespace phi
