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

/// A copy of x whose axis i is the axis `perm[i]` of x. The sparse axes must stay first.
PHI_API phi::Tensor transpose(const phi::Tensor& x, const std::vector<int>& perm);
PHI_API phi::Tensor& transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm);

PHI_API phi::Tensor transpose_grad(const phi::Tensor& out_grad, const std::vector<int>& perm);
PHI_API phi::Tensor& transpose_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, const std::vector<int>& perm);

/// A copy of x under another shape, which is read as by the dense `reshape`. It must end with the
/// dense axes of x, and have rank 2 or 3 for CSR.
PHI_API phi::Tensor reshape(const phi::Tensor& x, const std::vector<int64_t>& shape);
PHI_API phi::Tensor& reshape_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape);

PHI_API phi::Tensor reshape_grad(const phi::Tensor& x, const phi::Tensor& out_grad);
PHI_API phi::Tensor& reshape_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad);

/// A copy of the entries of x from `starts[i]` up to `ends[i]` on each axis `axes[i]`. The bounds
/// are read as by the dense `slice`.
PHI_API phi::Tensor slice(
    const phi::Tensor& x, const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends);
PHI_API phi::Tensor& slice_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends);

PHI_API phi::Tensor slice_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& axes,
    const std::vector<int64_t>& starts, const std::vector<int64_t>& ends);
PHI_API phi::Tensor& slice_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axes, const std::vector<int64_t>& starts,
    const std::vector<int64_t>& ends);

}  // namespace phi::sparse
