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

/// The square root of x.
PHI_API phi::Tensor sqrt(const phi::Tensor& x);
PHI_API phi::Tensor& sqrt_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sqrt_(phi::Tensor& x);

/// The gradient of `sqrt`, for x.
PHI_API phi::Tensor sqrt_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// e to the power of x.
PHI_API phi::Tensor exp(const phi::Tensor& x);
PHI_API phi::Tensor& exp_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& exp_(phi::Tensor& x);

/// The gradient of `exp`, for x.
PHI_API phi::Tensor exp_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The natural logarithm of x.
PHI_API phi::Tensor log(const phi::Tensor& x);
PHI_API phi::Tensor& log_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& log_(phi::Tensor& x);

/// The gradient of `log`, for x.
PHI_API phi::Tensor log_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The hyperbolic tangent of x.
PHI_API phi::Tensor tanh(const phi::Tensor& x);
PHI_API phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& tanh_(phi::Tensor& x);

/// The gradient of `tanh`, for x.
PHI_API phi::Tensor tanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
