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

/// The same as `max`.
PHI_API phi::Tensor amax(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& amax_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

/// The gradient of `amax`, for x.
PHI_API phi::Tensor amax_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// The same as `min`.
PHI_API phi::Tensor amin(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& amin_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

/// The gradient of `amin`, for x.
PHI_API phi::Tensor amin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// The mean of all the elements.
PHI_API phi::Tensor mean_all(const phi::Tensor& x);
PHI_API phi::Tensor& mean_all_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `mean_all`, for x.
PHI_API phi::Tensor mean_all_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The index of the first least element along `axis` or, with `flatten`, in all of x in row-major
/// order. A NaN counts as the least.
PHI_API phi::Tensor argmin(
    const phi::Tensor& x, const phi::Scalar& axis = -1, bool keepdims = false, bool flatten = false,
    phi::DataType dtype = phi::DataType::INT64);
PHI_API phi::Tensor& argmin_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis = -1, bool keepdims = false,
    bool flatten = false, phi::DataType dtype = phi::DataType::INT64);

/// Whether no element is 0, over the axes in `axis`, or over all if it is empty.
PHI_API phi::Tensor all(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& all_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

/// Whether some element is not 0, over the axes in `axis`, or over all if it is empty.
PHI_API phi::Tensor any(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& any_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

/// Whether x and y have the same shape and equal elements. A NaN equals nothing.
PHI_API phi::Tensor equal_all(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& equal_all_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// Whether `isclose` holds for all the elements.
PHI_API phi::Tensor allclose(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol = 1e-05,
    const phi::Scalar& atol = 1e-08, bool equal_nan = false);
PHI_API phi::Tensor& allclose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol = 1e-05,
    const phi::Scalar& atol = 1e-08, bool equal_nan = false);

/// The product over the axes in `axis`, or over all if it is empty or `reduce_all` is set. It is
/// taken in 64 bits, and has the dtype of x.
PHI_API phi::Tensor prod(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false,
    bool reduce_all = false);
PHI_API phi::Tensor& prod_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false, bool reduce_all = false);

/// The gradient of `prod`, for x.
PHI_API phi::Tensor prod_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false, bool reduce_all = false);

/// `out_grad` times the product of the other elements, from the `product` of those that are not 0
/// and the number of `zeros`.
PHI_API phi::Tensor prod_slope(
    const phi::Tensor& x, const phi::Tensor& product, const phi::Tensor& zeros,
    const phi::Tensor& out_grad);
PHI_API phi::Tensor& prod_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& product, const phi::Tensor& zeros,
    const phi::Tensor& out_grad);

/// `log(sum(exp(x)))` over the axes in `axis`, or over all if it is empty or `reduce_all` is set.
/// It does not overflow on the way.
PHI_API phi::Tensor logsumexp(
    const phi::Tensor& x, const std::vector<int>& axis = {0}, bool keepdim = false,
    bool reduce_all = false);
PHI_API phi::Tensor& logsumexp_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axis = {0},
    bool keepdim = false, bool reduce_all = false);

/// The gradient of `logsumexp`, for x.
PHI_API phi::Tensor logsumexp_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& axis = {0}, bool keepdim = false, bool reduce_all = false);

/// The gradient of `logsumexp`, for an `out` and an `out_grad` that broadcast to x.
PHI_API phi::Tensor logsumexp_slope(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);
PHI_API phi::Tensor& logsumexp_slope_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// A view of `reduced`, which is x reduced over `axis`, with a 1 for each of those axes.
PHI_API phi::Tensor restore_axes(
    const phi::Tensor& x, const phi::Tensor& reduced, const std::vector<int64_t>& axis,
    bool keepdim);
PHI_API phi::Tensor& restore_axes_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& reduced,
    const std::vector<int64_t>& axis, bool keepdim);

}  // namespace phi
