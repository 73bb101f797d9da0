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

/// The inverse sine of x, from -pi/2 to pi/2. NaN outside [-1, 1].
PHI_API phi::Tensor asin(const phi::Tensor& x);
PHI_API phi::Tensor& asin_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& asin_(phi::Tensor& x);

/// The gradient of `asin`, for x.
PHI_API phi::Tensor asin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The inverse cosine of x, from 0 to pi. NaN outside [-1, 1].
PHI_API phi::Tensor acos(const phi::Tensor& x);
PHI_API phi::Tensor& acos_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& acos_(phi::Tensor& x);

/// The gradient of `acos`, for x.
PHI_API phi::Tensor acos_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The inverse tangent of x, from -pi/2 to pi/2.
PHI_API phi::Tensor atan(const phi::Tensor& x);
PHI_API phi::Tensor& atan_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& atan_(phi::Tensor& x);

/// The gradient of `atan`, for x.
PHI_API phi::Tensor atan_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
