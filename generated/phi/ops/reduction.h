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

/// The sum over the axes in `axis`, or over all if it is empty. x is first cast to `dtype` if one
/// is given; otherwise bools and integers sum to int64.
PHI_API phi::Tensor sum(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    phi::DataType dtype = phi::DataType::UNDEFINED, bool keepdim = false);
PHI_API phi::Tensor& sum_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    phi::DataType dtype = phi::DataType::UNDEFINED, bool keepdim = false);

PHI_API phi::Tensor sum_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis = {},
    bool keepdim = false);
PHI_API phi::Tensor& sum_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// Sums x down to the shape of `target`, which undoes broadcasting. Only the shape of `target` is
/// read. Bools and integers sum to int64.
PHI_API phi::Tensor reduce_as(const phi::Tensor& x, const phi::Tensor& target);
PHI_API phi::Tensor& reduce_as_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& target);

/// The gradient of `reduce_as`, for x.
PHI_API phi::Tensor reduce_as_grad(
    const phi::Tensor& x, const phi::Tensor& target, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The mean over the axes in `axis`, or over all if it is empty. That of integers truncates
/// towards zero, as `divide` does. That of no elements is NaN, or an error for integers.
PHI_API phi::Tensor mean(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& mean_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

PHI_API phi::Tensor mean_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axis = {},
    bool keepdim = false);
PHI_API phi::Tensor& mean_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// The greatest element over the axes in `axis`, or over all if it is empty; NaN if any is.
/// Elements that tie for it share its gradient evenly.
PHI_API phi::Tensor max(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& max_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

PHI_API phi::Tensor max_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& max_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// The least element over the axes in `axis`, or over all if it is empty; NaN if any is. Elements
/// that tie for it share its gradient evenly.
PHI_API phi::Tensor min(
    const phi::Tensor& x, const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& min_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {},
    bool keepdim = false);

PHI_API phi::Tensor min_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);
PHI_API phi::Tensor& min_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {}, bool keepdim = false);

/// The index of the first greatest element along `axis` or, with `flatten`, in all of x in
/// row-major order. A NaN counts as the greatest.
PHI_API phi::Tensor argmax(
    const phi::Tensor& x, const phi::Scalar& axis = -1, bool keepdims = false, bool flatten = false,
    phi::DataType dtype = phi::DataType::INT64);
PHI_API phi::Tensor& argmax_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& axis = -1, bool keepdims = false,
    bool flatten = false, phi::DataType dtype = phi::DataType::INT64);

}  // namespace phi
