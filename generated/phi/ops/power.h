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

/// exp(x) - 1, without the loss of digits near 0.
PHI_API phi::Tensor expm1(const phi::Tensor& x);
PHI_API phi::Tensor& expm1_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& expm1_(phi::Tensor& x);

/// The gradient of `expm1`, for x.
PHI_API phi::Tensor expm1_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// log(1 + x), without the loss of digits near 0.
PHI_API phi::Tensor log1p(const phi::Tensor& x);
PHI_API phi::Tensor& log1p_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& log1p_(phi::Tensor& x);

/// The gradient of `log1p`, for x.
PHI_API phi::Tensor log1p_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x to the power of y, with the special cases of C's `pow`. y is first rounded to the dtype in
/// which x is computed.
PHI_API phi::Tensor pow(const phi::Tensor& x, const phi::Scalar& y = 1.0);
PHI_API phi::Tensor& pow_out(phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& y = 1.0);
PHI_API phi::Tensor& pow_(phi::Tensor& x, const phi::Scalar& y = 1.0);

/// The gradient of `pow`, for x.
PHI_API phi::Tensor pow_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& y = 1.0);

/// x to the power of y, with the special cases of C's `pow`. Integers wrap, and their negative
/// powers are truncated towards zero; that of 0 is 0.
PHI_API phi::Tensor elementwise_pow(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& elementwise_pow_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& elementwise_pow_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `elementwise_pow`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> elementwise_pow_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

}  // namespace phi
