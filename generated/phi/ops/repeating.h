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

/// x repeated as a whole, `repeat_times[i]` times along axis i. The shorter of that list and the
/// shape of x gets ones in front.
PHI_API phi::Tensor tile(const phi::Tensor& x, const std::vector<int64_t>& repeat_times = {});
PHI_API phi::Tensor& tile_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& repeat_times = {});

/// The sum of the tiles of `out_grad`.
PHI_API phi::Tensor tile_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& repeat_times = {});
PHI_API phi::Tensor& tile_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& repeat_times = {});

/// x with each slice along `axis` repeated `repeats` times in a row.
PHI_API phi::Tensor repeat_interleave(const phi::Tensor& x, int repeats, int axis = 0);
PHI_API phi::Tensor& repeat_interleave_out(
    phi::Tensor& out, const phi::Tensor& x, int repeats, int axis = 0);

/// The sum of the repeats of each slice in `out_grad`.
PHI_API phi::Tensor repeat_interleave_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int repeats, int axis = 0);
PHI_API phi::Tensor& repeat_interleave_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int repeats,
    int axis = 0);

/// x with slice i along `axis` repeated `repeats[i]` times, for an int32 or int64 vector.
PHI_API phi::Tensor repeat_interleave_with_tensor_index(
    const phi::Tensor& x, const phi::Tensor& repeats, int axis = 0);
PHI_API phi::Tensor& repeat_interleave_with_tensor_index_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& repeats, int axis = 0);

/// The sum of the repeats of each slice in `out_grad`.
PHI_API phi::Tensor repeat_interleave_with_tensor_index_grad(
    const phi::Tensor& x, const phi::Tensor& repeats, const phi::Tensor& out_grad, int axis = 0);
PHI_API phi::Tensor& repeat_interleave_with_tensor_index_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& repeats,
    const phi::Tensor& out_grad, int axis = 0);

/// A view of each tensor in the shape that all of them broadcast to.
PHI_API std::vector<phi::Tensor> broadcast_tensors(const std::vector<phi::Tensor>& input);
PHI_API std::vector<phi::Tensor>& broadcast_tensors_out(
    std::vector<phi::Tensor>& out, const std::vector<phi::Tensor>& input);

/// The gradient of `broadcast_tensors`, for input.
PHI_API std::vector<phi::Tensor> broadcast_tensors_grad(
    const std::vector<phi::Tensor>& input, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad);

/// For vectors of one dtype, views with an axis for each. View i runs through vector i along axis
/// i, and is constant along the others. A tensor of rank 0 counts as a vector of one element.
PHI_API std::vector<phi::Tensor> meshgrid(const std::vector<phi::Tensor>& inputs);
PHI_API std::vector<phi::Tensor>& meshgrid_out(
    std::vector<phi::Tensor>& out, const std::vector<phi::Tensor>& inputs);

/// Tensor i of `out_grad`, summed over all axes but axis i.
PHI_API std::vector<phi::Tensor> meshgrid_grad(
    const std::vector<phi::Tensor>& inputs, const std::vector<phi::Tensor>& out_grad);
PHI_API std::vector<phi::Tensor>& meshgrid_grad_out(
    std::vector<phi::Tensor>& inputs_grad, const std::vector<phi::Tensor>& inputs,
    const std::vector<phi::Tensor>& out_grad);

/// A view of the windows of `size` elements that start every `step` elements along `axis`. That
/// axis then counts the windows, and a new last axis runs through each.
PHI_API phi::Tensor tensor_unfold(
    const phi::Tensor& input, int64_t axis, int64_t size, int64_t step);
PHI_API phi::Tensor& tensor_unfold_out(
    phi::Tensor& out, const phi::Tensor& input, int64_t axis, int64_t size, int64_t step);

/// Zeros in the shape of `input`, with each window of `out_grad` added where it came from.
PHI_API phi::Tensor tensor_unfold_grad(
    const phi::Tensor& input, const phi::Tensor& out_grad, int64_t axis, int64_t size,
    int64_t step);
PHI_API phi::Tensor& tensor_unfold_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& out_grad, int64_t axis,
    int64_t size, int64_t step);

}  // namespace phi
