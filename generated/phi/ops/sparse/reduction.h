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

/// The sum over the axes in `axis`, or over all if it is empty, in the format of x. An entry is
/// stored wherever one was summed. COO needs one sparse axis and CSR two, so the last summed ones
/// stay, with size 1, if there would be fewer. Dtypes are as in the dense `sum`.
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

/// The mean of the stored values over the axes in `axis`: absent entries count neither in the sum
/// nor in the divisor. The result has the shape and pattern of `sum`. That of integers truncates.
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

/// The greatest of the stored values over the axes in `axis`, or NaN if any is. Absent entries do
/// not count as 0. The result has the shape and pattern of `sum`. Ties share the gradient evenly.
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

/// The least of the stored values over the axes in `axis`, or NaN if any is. Absent entries do
/// not count as 0. The result has the shape and pattern of `sum`. Ties share the gradient evenly.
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

}  // namespace phi::sparse
