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

/// The logarithm of x to the base 2.
PHI_API phi::Tensor log2(const phi::Tensor& x);
PHI_API phi::Tensor& log2_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& log2_(phi::Tensor& x);

/// The gradient of `log2`, for x.
PHI_API phi::Tensor log2_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The logarithm of x to the base 10.
PHI_API phi::Tensor log10(const phi::Tensor& x);
PHI_API phi::Tensor& log10_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& log10_(phi::Tensor& x);

/// The gradient of `log10`, for x.
PHI_API phi::Tensor log10_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// log(x / (1 - x)), with x first brought within [`eps`, 1 - `eps`]. If `eps` is 0, it is NaN
/// outside [0, 1].
PHI_API phi::Tensor logit(const phi::Tensor& x, double eps = 1e-06);
PHI_API phi::Tensor& logit_out(phi::Tensor& out, const phi::Tensor& x, double eps = 1e-06);
PHI_API phi::Tensor& logit_(phi::Tensor& x, double eps = 1e-06);

/// The gradient of `logit`, for x.
PHI_API phi::Tensor logit_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double eps = 1e-06);

/// The error function of x.
PHI_API phi::Tensor erf(const phi::Tensor& x);
PHI_API phi::Tensor& erf_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& erf_(phi::Tensor& x);

/// The gradient of `erf`, for x.
PHI_API phi::Tensor erf_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
