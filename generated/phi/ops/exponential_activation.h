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

/// x where it is positive, and `alpha` (exp(x) - 1) elsewhere.
PHI_API phi::Tensor elu(const phi::Tensor& x, double alpha = 1.0);
PHI_API phi::Tensor& elu_out(phi::Tensor& out, const phi::Tensor& x, double alpha = 1.0);
PHI_API phi::Tensor& elu_(phi::Tensor& x, double alpha = 1.0);

/// The gradient of `elu`, for x.
PHI_API phi::Tensor elu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha = 1.0);

/// x where it is positive, and `alpha` (exp(x / `alpha`) - 1) elsewhere.
PHI_API phi::Tensor celu(const phi::Tensor& x, double alpha = 1.0);
PHI_API phi::Tensor& celu_out(phi::Tensor& out, const phi::Tensor& x, double alpha = 1.0);

/// The gradient of `celu`, for x.
PHI_API phi::Tensor celu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha = 1.0);

/// The product of `scale` and `elu(x, alpha)`. The defaults keep a mean of 0 and a variance of 1.
PHI_API phi::Tensor selu(
    const phi::Tensor& x, double scale = 1.0507009873554805, double alpha = 1.6732632423543772);
PHI_API phi::Tensor& selu_out(
    phi::Tensor& out, const phi::Tensor& x, double scale = 1.0507009873554805,
    double alpha = 1.6732632423543772);

/// The gradient of `selu`, for x.
PHI_API phi::Tensor selu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double scale = 1.0507009873554805, double alpha = 1.6732632423543772);

/// log(1 + exp(`beta` x)) / `beta`, or x where `beta` x is above `threshold`.
PHI_API phi::Tensor softplus(const phi::Tensor& x, double beta = 1.0, double threshold = 20.0);
PHI_API phi::Tensor& softplus_out(
    phi::Tensor& out, const phi::Tensor& x, double beta = 1.0, double threshold = 20.0);

/// The gradient of `softplus`, for x.
PHI_API phi::Tensor softplus_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double beta = 1.0,
    double threshold = 20.0);

/// The logarithm of the sigmoid of x.
PHI_API phi::Tensor logsigmoid(const phi::Tensor& x);
PHI_API phi::Tensor& logsigmoid_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `logsigmoid`, for x.
PHI_API phi::Tensor logsigmoid_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
