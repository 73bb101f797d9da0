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

/// The sine of x, which is in radians.
PHI_API phi::Tensor sin(const phi::Tensor& x);
PHI_API phi::Tensor& sin_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sin_(phi::Tensor& x);

/// The gradient of `sin`, for x.
PHI_API phi::Tensor sin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The cosine of x, which is in radians.
PHI_API phi::Tensor cos(const phi::Tensor& x);
PHI_API phi::Tensor& cos_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& cos_(phi::Tensor& x);

/// The gradient of `cos`, for x.
PHI_API phi::Tensor cos_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The tangent of x, which is in radians.
PHI_API phi::Tensor tan(const phi::Tensor& x);
PHI_API phi::Tensor& tan_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& tan_(phi::Tensor& x);

/// The gradient of `tan`, for x.
PHI_API phi::Tensor tan_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
