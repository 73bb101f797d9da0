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

/// x, brought within [`min`, `max`], or `max` if that is the lesser. NaN stays. An integer tensor
/// stays one if both numbers are whole, and becomes float32 otherwise.
PHI_API phi::Tensor clip(const phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max);
PHI_API phi::Tensor& clip_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max);
PHI_API phi::Tensor& clip_(phi::Tensor& x, const phi::Scalar& min, const phi::Scalar& max);

/// The gradient of `clip`, for x.
PHI_API phi::Tensor clip_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& min, const phi::Scalar& max);

/// The greater of x and y; if one is NaN, the other.
PHI_API phi::Tensor fmax(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& fmax_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `fmax`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> fmax_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The lesser of x and y; if one is NaN, the other.
PHI_API phi::Tensor fmin(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& fmin_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `fmin`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> fmin_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x + `weight` (y - x). It is exactly x at a weight of 0, and y at 1.
PHI_API phi::Tensor lerp(const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight);
PHI_API phi::Tensor& lerp_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight);
PHI_API phi::Tensor& lerp_(phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight);

/// The gradient of `lerp`, for x, y, weight.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> lerp_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& weight, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x + `value`, as `scale` computes it.
PHI_API phi::Tensor increment(const phi::Tensor& x, double value = 1.0);
PHI_API phi::Tensor& increment_out(phi::Tensor& out, const phi::Tensor& x, double value = 1.0);
PHI_API phi::Tensor& increment_(phi::Tensor& x, double value = 1.0);

/// The gradient of `increment`, for x.
PHI_API phi::Tensor increment_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double value = 1.0);

}  // namespace phi
