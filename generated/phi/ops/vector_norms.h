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

/// `sum(abs(x) ** porder) ** (1 / porder)` along `axis` or, with `asvector`, over all of x. The
/// order 0 counts the elements that are not 0, and inf and -inf give the greatest and the least
/// magnitude. The gradient is 0 where x or the norm is. `epsilon` has no effect.
PHI_API phi::Tensor p_norm(
    const phi::Tensor& x, double porder = 2.0, int axis = -1, double epsilon = 1e-12,
    bool keepdim = false, bool asvector = false);
PHI_API phi::Tensor& p_norm_out(
    phi::Tensor& out, const phi::Tensor& x, double porder = 2.0, int axis = -1,
    double epsilon = 1e-12, bool keepdim = false, bool asvector = false);

/// The gradient of `p_norm`, for x.
PHI_API phi::Tensor p_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double porder = 2.0,
    int axis = -1, double epsilon = 1e-12, bool keepdim = false, bool asvector = false);

/// The gradient of the norm of the order `porder` over `axis`.
PHI_API phi::Tensor vector_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double porder,
    const std::vector<int64_t>& axis, bool keepdim);
PHI_API phi::Tensor& vector_norm_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double porder, const std::vector<int64_t>& axis, bool keepdim);

/// Its case for the order `exponent + 1`, with an `out` and an `out_grad` that broadcast to x.
PHI_API phi::Tensor vector_norm_slope(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double exponent);
PHI_API phi::Tensor& vector_norm_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double exponent);

/// The root of the sum of squares over the axes in `axis`, or over all if it is empty or
/// `reduce_all` is set.
PHI_API phi::Tensor frobenius_norm(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keep_dim = false,
    bool reduce_all = false);
PHI_API phi::Tensor& frobenius_norm_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keep_dim = false, bool reduce_all = false);

/// The gradient of `frobenius_norm`, for x.
PHI_API phi::Tensor frobenius_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keep_dim = false, bool reduce_all = false);

/// The sum of the squares of all the elements, with the shape `[1]`.
PHI_API phi::Tensor squared_l2_norm(const phi::Tensor& x);
PHI_API phi::Tensor& squared_l2_norm_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `squared_l2_norm`, for x.
PHI_API phi::Tensor squared_l2_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The sum of the magnitudes of all the elements.
PHI_API phi::Tensor l1_norm(const phi::Tensor& x);
PHI_API phi::Tensor& l1_norm_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `l1_norm`, for x.
PHI_API phi::Tensor l1_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The norm of the order `p` of all of `x - y`, as `p_norm` gives it.
PHI_API phi::Tensor dist(const phi::Tensor& x, const phi::Tensor& y, double p = 2.0);
PHI_API phi::Tensor& dist_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, double p = 2.0);

/// The gradient of `dist`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> dist_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    double p = 2.0);

/// x divided by `norm`, which is `sqrt(sum(x * x) + epsilon)` along `axis` and has a 1 for that
/// axis. `is_test` has no effect.
PHI_API std::tuple<phi::Tensor, phi::Tensor> norm(
    const phi::Tensor& x, int axis = -1, double epsilon = 1e-10, bool is_test = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> norm_out(
    phi::Tensor& out, phi::Tensor& norm, const phi::Tensor& x, int axis = -1,
    double epsilon = 1e-10, bool is_test = false);

/// The gradient of `norm`, for x.
PHI_API phi::Tensor norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& norm,
    const phi::Tensor& out_grad, const phi::Tensor& norm_grad, int axis = -1,
    double epsilon = 1e-10, bool is_test = false);

/// x, scaled down if need be so that the root of the sum of all its squares is at most
/// `max_norm`.
PHI_API phi::Tensor clip_by_norm(const phi::Tensor& x, double max_norm);
PHI_API phi::Tensor& clip_by_norm_out(phi::Tensor& out, const phi::Tensor& x, double max_norm);
PHI_API std::tuple<phi::Tensor, phi::Tensor> clip_by_norm_intermediate(
    const phi::Tensor& x, double max_norm);

/// The gradient of `clip_by_norm`, for x.
PHI_API phi::Tensor clip_by_norm_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& divisor,
    const phi::Tensor& out_grad, double max_norm);

}  // namespace phi
