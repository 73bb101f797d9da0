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

/// The elements of x, in row-major order, under another shape: a view if the strides allow, and
/// else a copy. One size may be -1, and is then inferred. A 0 keeps the size that x has on that
/// axis, unless x is empty.
PHI_API phi::Tensor reshape(const phi::Tensor& x, const std::vector<int64_t>& shape);
PHI_API phi::Tensor& reshape_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape);
PHI_API phi::Tensor& reshape_(phi::Tensor& x, const std::vector<int64_t>& shape);

/// The gradient of `reshape`, for x.
PHI_API phi::Tensor reshape_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& shape);

/// x reshaped to the shape of `target`.
PHI_API phi::Tensor reshape_as(const phi::Tensor& x, const phi::Tensor& target);
PHI_API phi::Tensor& reshape_as_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& target);

/// The gradient of `reshape_as`, for x.
PHI_API phi::Tensor reshape_as_grad(
    const phi::Tensor& x, const phi::Tensor& target, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// A view of x without those of the listed axes that have size 1. An empty list means all axes. A
/// listed axis whose size is a symbol is taken to have size 1.
PHI_API phi::Tensor squeeze(const phi::Tensor& x, const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& squeeze_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& squeeze_(phi::Tensor& x, const std::vector<int64_t>& axis = {});

/// The gradient of `squeeze`, for x.
PHI_API phi::Tensor squeeze_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {});

/// A view of x with axes of size 1 inserted one after the other, so each place in `axis` counts
/// the axes inserted before it.
PHI_API phi::Tensor unsqueeze(const phi::Tensor& x, const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& unsqueeze_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& unsqueeze_(phi::Tensor& x, const std::vector<int64_t>& axis = {});

/// The gradient of `unsqueeze`, for x.
PHI_API phi::Tensor unsqueeze_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis = {});

/// A view of x broadcast to `shape`, in which -1 keeps the size that x has.
PHI_API phi::Tensor expand(const phi::Tensor& x, const std::vector<int64_t>& shape = {});
PHI_API phi::Tensor& expand_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape = {});

/// The gradient of `expand`, for x.
PHI_API phi::Tensor expand_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& shape = {});

/// A view of x broadcast to the shape of y or, without y, to `target_shape`.
PHI_API phi::Tensor expand_as(
    const phi::Tensor& x, const std::optional<phi::Tensor>& y = std::nullopt,
    const std::vector<int>& target_shape = {});
PHI_API phi::Tensor& expand_as_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& y = std::nullopt,
    const std::vector<int>& target_shape = {});

/// The gradient of `expand_as`, for x.
PHI_API phi::Tensor expand_as_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& y, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& target_shape = {});

/// The number of elements of x, as an int64 tensor of rank 0.
PHI_API phi::Tensor numel(const phi::Tensor& x);
PHI_API phi::Tensor& numel_out(phi::Tensor& size, const phi::Tensor& x);

/// A view of x whose axis i is the axis `perm[i]` of x.
PHI_API phi::Tensor transpose(const phi::Tensor& x, const std::vector<int>& perm);
PHI_API phi::Tensor& transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm);
PHI_API phi::Tensor& transpose_(phi::Tensor& x, const std::vector<int>& perm);

/// A view of `out_grad` whose axis `perm[i]` is the axis i of `out_grad`.
PHI_API phi::Tensor transpose_grad(const phi::Tensor& out_grad, const std::vector<int>& perm);
PHI_API phi::Tensor& transpose_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, const std::vector<int>& perm);

}  // namespace phi
