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

/// x times the normal distribution function at x. If `approximate`, that function is taken as (1
/// + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2.
PHI_API phi::Tensor gelu(const phi::Tensor& x, bool approximate = false);
PHI_API phi::Tensor& gelu_out(phi::Tensor& out, const phi::Tensor& x, bool approximate = false);

/// The gradient of `gelu`, for x.
PHI_API phi::Tensor gelu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    bool approximate = false);

/// The same as `silu`.
PHI_API phi::Tensor swish(const phi::Tensor& x);
PHI_API phi::Tensor& swish_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `swish`, for x.
PHI_API phi::Tensor swish_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x times `tanh(softplus(x, threshold=lambda))`.
PHI_API phi::Tensor mish(const phi::Tensor& x, double lambda = 20.0);
PHI_API phi::Tensor& mish_out(phi::Tensor& out, const phi::Tensor& x, double lambda = 20.0);

/// The gradient of `mish`, for x.
PHI_API phi::Tensor mish_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double lambda = 20.0);

}  // namespace phi
