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

/// A view of `input` from `starts[i]` up to `ends[i]` on each axis `axes[i]`. As in Python,
/// negative bounds count from the end, and bounds beyond an axis stop at it. The axes in
/// `decrease_axis` must then have size 1, and are dropped. `infer_flags` is ignored.
PHI_API phi::Tensor slice(
    const phi::Tensor& input, const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& infer_flags = {},
    const std::vector<int64_t>& decrease_axis = {});
PHI_API phi::Tensor& slice_out(
    phi::Tensor& out, const phi::Tensor& input, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& infer_flags = {}, const std::vector<int64_t>& decrease_axis = {});

/// Zeros in the shape of `input`, with `out_grad` in the slice.
PHI_API phi::Tensor slice_grad(
    const phi::Tensor& input, const phi::Tensor& out_grad, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& infer_flags = {}, const std::vector<int64_t>& decrease_axis = {});
PHI_API phi::Tensor& slice_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& infer_flags = {},
    const std::vector<int64_t>& decrease_axis = {});

/// A view of x that takes Python's `starts[i]:ends[i]:strides[i]` on each axis `axes[i]`. A
/// negative stride goes backwards, and reaches the first element if the end lies before it.
PHI_API phi::Tensor strided_slice(
    const phi::Tensor& x, const std::vector<int>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& strides);
PHI_API phi::Tensor& strided_slice_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& strides);

/// Zeros in the shape of x, with `out_grad` in the slice.
PHI_API phi::Tensor strided_slice_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends,
    const std::vector<int64_t>& strides);
PHI_API phi::Tensor& strided_slice_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends, const std::vector<int64_t>& strides);

}  // namespace phi
