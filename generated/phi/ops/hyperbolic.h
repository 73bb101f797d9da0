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

/// The hyperbolic sine of x.
PHI_API phi::Tensor sinh(const phi::Tensor& x);
PHI_API phi::Tensor& sinh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sinh_(phi::Tensor& x);

/// The gradient of `sinh`, for x.
PHI_API phi::Tensor sinh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The hyperbolic cosine of x.
PHI_API phi::Tensor cosh(const phi::Tensor& x);
PHI_API phi::Tensor& cosh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& cosh_(phi::Tensor& x);

/// The gradient of `cosh`, for x.
PHI_API phi::Tensor cosh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The inverse hyperbolic sine of x.
PHI_API phi::Tensor asinh(const phi::Tensor& x);
PHI_API phi::Tensor& asinh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& asinh_(phi::Tensor& x);

/// The gradient of `asinh`, for x.
PHI_API phi::Tensor asinh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The inverse hyperbolic cosine of x. NaN below 1.
PHI_API phi::Tensor acosh(const phi::Tensor& x);
PHI_API phi::Tensor& acosh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& acosh_(phi::Tensor& x);

/// The gradient of `acosh`, for x.
PHI_API phi::Tensor acosh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The inverse hyperbolic tangent of x. NaN outside [-1, 1].
PHI_API phi::Tensor atanh(const phi::Tensor& x);
PHI_API phi::Tensor& atanh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& atanh_(phi::Tensor& x);

/// The gradient of `atanh`, for x.
PHI_API phi::Tensor atanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
