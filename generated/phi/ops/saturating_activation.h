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

/// x / (1 + |x|).
PHI_API phi::Tensor softsign(const phi::Tensor& x);
PHI_API phi::Tensor& softsign_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `softsign`, for x.
PHI_API phi::Tensor softsign_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The tanh of `scale_a` x, times `scale_b`.
PHI_API phi::Tensor stanh(const phi::Tensor& x, double scale_a = 0.67, double scale_b = 1.7159);
PHI_API phi::Tensor& stanh_out(
    phi::Tensor& out, const phi::Tensor& x, double scale_a = 0.67, double scale_b = 1.7159);

/// The gradient of `stanh`, for x.
PHI_API phi::Tensor stanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double scale_a = 0.67, double scale_b = 1.7159);

/// x times `slope`, plus `offset`, brought within [0, 1]. NaN stays.
PHI_API phi::Tensor hardsigmoid(const phi::Tensor& x, double slope = 0.2, double offset = 0.5);
PHI_API phi::Tensor& hardsigmoid_out(
    phi::Tensor& out, const phi::Tensor& x, double slope = 0.2, double offset = 0.5);

/// The gradient of `hardsigmoid`, for x.
PHI_API phi::Tensor hardsigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double slope = 0.2,
    double offset = 0.5);

/// x times `relu6(x + 3)` / 6.
PHI_API phi::Tensor hardswish(const phi::Tensor& x);
PHI_API phi::Tensor& hardswish_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `hardswish`, for x.
PHI_API phi::Tensor hardswish_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The same as `clip(x, t_min, t_max)`.
PHI_API phi::Tensor hardtanh(const phi::Tensor& x, double t_min = 0.0, double t_max = 24.0);
PHI_API phi::Tensor& hardtanh_out(
    phi::Tensor& out, const phi::Tensor& x, double t_min = 0.0, double t_max = 24.0);
PHI_API phi::Tensor& hardtanh_(phi::Tensor& x, double t_min = 0.0, double t_max = 24.0);

/// The gradient of `hardtanh`, for x.
PHI_API phi::Tensor hardtanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double t_min = 0.0,
    double t_max = 24.0);

}  // namespace phi
