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

/// The slice of x at each tuple along the last axis of `index`, which is int32 or int64. A tuple
/// of k indices counts along the first k axes of x, and negative ones count from the end.
PHI_API phi::Tensor gather_nd(const phi::Tensor& x, const phi::Tensor& index);
PHI_API phi::Tensor& gather_nd_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index);

/// Zeros in the shape of x, with each slice of `out_grad` added at its tuple.
PHI_API phi::Tensor gather_nd_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out_grad);
PHI_API phi::Tensor& gather_nd_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& index,
    const phi::Tensor& out_grad);

/// x, with each slice of `updates` added where `gather_nd` would take it from.
PHI_API phi::Tensor scatter_nd_add(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates);
PHI_API phi::Tensor& scatter_nd_add_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates);

/// The gradient of `scatter_nd_add`, for x, updates.
PHI_API std::tuple<phi::Tensor, phi::Tensor> scatter_nd_add_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    const phi::Tensor& out, const phi::Tensor& out_grad);

/// x, with the rows at `index` replaced by those of `updates`. `index` is as in `gather`. A row
/// that it names several times gets the last of its updates or, without `overwrite`, their sum.
PHI_API phi::Tensor scatter(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    bool overwrite = true);
PHI_API phi::Tensor& scatter_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    bool overwrite = true);
PHI_API phi::Tensor& scatter_(
    phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates, bool overwrite = true);

/// The gradient of `scatter`, for x, updates.
PHI_API std::tuple<phi::Tensor, phi::Tensor> scatter_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& updates,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool overwrite = true);

/// x, with each slice of `add_value` along `axis` added where `gather` would take it from.
PHI_API phi::Tensor index_add(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value, int axis = 0);
PHI_API phi::Tensor& index_add_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value,
    int axis = 0);
PHI_API phi::Tensor& index_add_(
    phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value, int axis = 0);

/// The gradient of `index_add`, for x, add_value.
PHI_API std::tuple<phi::Tensor, phi::Tensor> index_add_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& add_value,
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis = 0);

/// x after NumPy's `x[tuple(indices)] = value`. The indices count along the first axes of x. Each
/// is int32 or int64, and they broadcast together; a bool mask stands for the indices of its true
/// elements. `value` broadcasts to what they pick. An element that is picked several times gets
/// the last of its values or, with `accumulate`, has them all added to it.
PHI_API phi::Tensor index_put(
    const phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    bool accumulate = false);
PHI_API phi::Tensor& index_put_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<phi::Tensor>& indices,
    const phi::Tensor& value, bool accumulate = false);
PHI_API phi::Tensor& index_put_(
    phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    bool accumulate = false);

/// The gradient of `index_put`, for x, value.
PHI_API std::tuple<phi::Tensor, phi::Tensor> index_put_grad(
    const phi::Tensor& x, const std::vector<phi::Tensor>& indices, const phi::Tensor& value,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool accumulate = false);

}  // namespace phi
