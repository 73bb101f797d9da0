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

/// silu(x) times a y of the same shape. Without y, they are the halves of the last axis of x.
PHI_API phi::Tensor swiglu(
    const phi::Tensor& x, const std::optional<phi::Tensor>& y = std::nullopt);
PHI_API phi::Tensor& swiglu_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& y = std::nullopt);

PHI_API std::tuple<phi::Tensor, phi::Tensor> swiglu_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& y, const phi::Tensor& out_grad);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> swiglu_grad_out(
    phi::Tensor& x_grad, phi::Tensor& y_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& y, const phi::Tensor& out_grad);

/// The greatest of each `groups` neighbours along `axis`; NaN if any is. Elements that tie for it
/// share its gradient evenly.
PHI_API phi::Tensor maxout(const phi::Tensor& x, int groups, int axis = 1);
PHI_API phi::Tensor& maxout_out(phi::Tensor& out, const phi::Tensor& x, int groups, int axis = 1);

PHI_API phi::Tensor maxout_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int groups,
    int axis = 1);
PHI_API phi::Tensor& maxout_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int groups, int axis = 1);

}  // namespace phi
