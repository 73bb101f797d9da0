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

/// 1 / (1 + exp(-x)).
PHI_API phi::Tensor sigmoid(const phi::Tensor& x);
PHI_API phi::Tensor& sigmoid_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sigmoid_(phi::Tensor& x);

/// The gradient of `sigmoid`, for x.
PHI_API phi::Tensor sigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x where it is positive, and 0 elsewhere. NaN stays.
PHI_API phi::Tensor relu(const phi::Tensor& x);
PHI_API phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& relu_(phi::Tensor& x);

/// The gradient of `relu`, for x.
PHI_API phi::Tensor relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x, brought within [0, 6]. NaN stays.
PHI_API phi::Tensor relu6(const phi::Tensor& x);
PHI_API phi::Tensor& relu6_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& relu6_(phi::Tensor& x);

/// The gradient of `relu6`, for x.
PHI_API phi::Tensor relu6_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x where it is positive, and x times `negative_slope` elsewhere.
PHI_API phi::Tensor leaky_relu(const phi::Tensor& x, double negative_slope = 0.02);
PHI_API phi::Tensor& leaky_relu_out(
    phi::Tensor& out, const phi::Tensor& x, double negative_slope = 0.02);
PHI_API phi::Tensor& leaky_relu_(phi::Tensor& x, double negative_slope = 0.02);

/// The gradient of `leaky_relu`, for x.
PHI_API phi::Tensor leaky_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double negative_slope = 0.02);

/// x times its sigmoid.
PHI_API phi::Tensor silu(const phi::Tensor& x);
PHI_API phi::Tensor& silu_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& silu_(phi::Tensor& x);

/// The gradient of `silu`, for x.
PHI_API phi::Tensor silu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
