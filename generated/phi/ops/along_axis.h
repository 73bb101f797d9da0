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

/// For each element of `indices`, the element of `arr` at the same position, but with that value
/// for `axis`. Negative values count from the end. `indices` is int32 or int64, has the rank of
/// `arr`, and is no larger along the other axes. It is not broadcast.
PHI_API phi::Tensor take_along_axis(const phi::Tensor& arr, const phi::Tensor& indices, int axis);
PHI_API phi::Tensor& take_along_axis_out(
    phi::Tensor& out, const phi::Tensor& arr, const phi::Tensor& indices, int axis);

/// Zeros in the shape of `arr`, with each element of `out_grad` added where it was taken from.
PHI_API phi::Tensor take_along_axis_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& out_grad, int axis);
PHI_API phi::Tensor& take_along_axis_grad_out(
    phi::Tensor& arr_grad, const phi::Tensor& arr, const phi::Tensor& indices,
    const phi::Tensor& out_grad, int axis);

/// For each row of the matrix x, its elements at that row of `index`.
PHI_API phi::Tensor index_sample(const phi::Tensor& x, const phi::Tensor& index);
PHI_API phi::Tensor& index_sample_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& index);

/// The gradient of `index_sample`, for x.
PHI_API phi::Tensor index_sample_grad(
    const phi::Tensor& x, const phi::Tensor& index, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// `arr`, with each of `values`, which broadcasts to `indices`, put where `take_along_axis` would
/// take it from. With `reduce` "assign", an element gets the last value that reaches it. With
/// "add", "mul" or "multiply", "mean", "amax" and "amin" it gets that reduction of them all and,
/// if `include_self`, of itself. A mean of integers truncates, and ties share a gradient evenly.
PHI_API phi::Tensor put_along_axis(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values, int axis,
    const std::string& reduce = "assign", bool include_self = true);
PHI_API phi::Tensor& put_along_axis_out(
    phi::Tensor& out, const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    int axis, const std::string& reduce = "assign", bool include_self = true);
PHI_API phi::Tensor& put_along_axis_(
    phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values, int axis,
    const std::string& reduce = "assign", bool include_self = true);

/// The gradient of `put_along_axis`, for arr, values.
PHI_API std::tuple<phi::Tensor, phi::Tensor> put_along_axis_grad(
    const phi::Tensor& arr, const phi::Tensor& indices, const phi::Tensor& values,
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis,
    const std::string& reduce = "assign", bool include_self = true);

/// Row i of the input that `index[i]` numbers, for each element of that vector or column.
PHI_API phi::Tensor multiplex(const std::vector<phi::Tensor>& inputs, const phi::Tensor& index);
PHI_API phi::Tensor& multiplex_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& inputs, const phi::Tensor& index);

/// For each input, the rows of `out_grad` that came from it, and zeros for the others.
PHI_API std::vector<phi::Tensor> multiplex_grad(
    const std::vector<phi::Tensor>& inputs, const phi::Tensor& index, const phi::Tensor& out_grad);
PHI_API std::vector<phi::Tensor>& multiplex_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const phi::Tensor& index, const phi::Tensor& out_grad);

}  // namespace phi
