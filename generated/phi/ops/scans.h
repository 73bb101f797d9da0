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

/// The sums so far along `axis` or, with `flatten`, along x as a vector. `exclusive` leaves each
/// element out of its own sum, and `reverse` starts from the end. They are taken in 64 bits, and
/// have the dtype of x.
PHI_API phi::Tensor cumsum(
    const phi::Tensor& x, const phi::Scalar& axis = -1, bool flatten = false,
    bool exclusive = false, bool reverse = false);
PHI_API phi::Tensor& cumsum_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis = -1, bool flatten = false,
    bool exclusive = false, bool reverse = false);
PHI_API phi::Tensor& cumsum_(
    phi::Tensor& x, const phi::Scalar& axis = -1, bool flatten = false, bool exclusive = false,
    bool reverse = false);

/// The gradient of `cumsum`, for x.
PHI_API phi::Tensor cumsum_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& axis = -1, bool flatten = false, bool exclusive = false,
    bool reverse = false);

/// The products so far along the axis `dim`, in the way of `cumsum`.
PHI_API phi::Tensor cumprod(
    const phi::Tensor& x, int dim = -1, bool exclusive = false, bool reverse = false);
PHI_API phi::Tensor& cumprod_out(
    phi::Tensor& out, const phi::Tensor& x, int dim = -1, bool exclusive = false,
    bool reverse = false);
PHI_API phi::Tensor& cumprod_(
    phi::Tensor& x, int dim = -1, bool exclusive = false, bool reverse = false);

PHI_API phi::Tensor cumprod_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int dim = -1,
    bool exclusive = false, bool reverse = false);
PHI_API phi::Tensor& cumprod_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int dim = -1, bool exclusive = false, bool reverse = false);

/// `log(cumsum(exp(x)))`, which does not overflow on the way. The sum of no elements gives -inf.
PHI_API phi::Tensor logcumsumexp(
    const phi::Tensor& x, int axis = -1, bool flatten = false, bool exclusive = false,
    bool reverse = false);
PHI_API phi::Tensor& logcumsumexp_out(
    phi::Tensor& out, const phi::Tensor& x, int axis = -1, bool flatten = false,
    bool exclusive = false, bool reverse = false);

PHI_API phi::Tensor logcumsumexp_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1,
    bool flatten = false, bool exclusive = false, bool reverse = false);
PHI_API phi::Tensor& logcumsumexp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int axis = -1, bool flatten = false, bool exclusive = false, bool reverse = false);

/// The greatest element so far along `axis`, and the last index at which it stood. A NaN counts
/// as the greatest.
PHI_API std::tuple<phi::Tensor, phi::Tensor> cummax(
    const phi::Tensor& x, int axis = -1, phi::DataType dtype = phi::DataType::INT64);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> cummax_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis = -1,
    phi::DataType dtype = phi::DataType::INT64);

/// The gradient of `cummax`, for x.
PHI_API phi::Tensor cummax_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis = -1,
    phi::DataType dtype = phi::DataType::INT64);

/// The least element so far along `axis`, and the last index at which it stood. A NaN counts as
/// the least.
PHI_API std::tuple<phi::Tensor, phi::Tensor> cummin(
    const phi::Tensor& x, int axis = -1, phi::DataType dtype = phi::DataType::INT64);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> cummin_out(
    phi::Tensor& out, phi::Tensor& indices, const phi::Tensor& x, int axis = -1,
    phi::DataType dtype = phi::DataType::INT64);

/// The gradient of `cummin`, for x.
PHI_API phi::Tensor cummin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& indices,
    const phi::Tensor& out_grad, const phi::Tensor& indices_grad, int axis = -1,
    phi::DataType dtype = phi::DataType::INT64);

/// The gradient of `cummax` or `cummin`, given the `indices` that it found.
PHI_API phi::Tensor running_extreme_grad(
    const phi::Tensor& x, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis);
PHI_API phi::Tensor& running_extreme_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis);

}  // namespace phi
