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

/// 1 where x is positive and -1 where it is negative. Zeros and NaN stay.
PHI_API phi::Tensor sign(const phi::Tensor& x);
PHI_API phi::Tensor& sign_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `sign`, for x.
PHI_API phi::Tensor sign_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The magnitude of x with the sign of y, which may be that of a zero.
PHI_API phi::Tensor copysign(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& copysign_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& copysign_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `copysign`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> copysign_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// 0 where x is negative, y where it is 0, and 1 where it is positive. NaN stays.
PHI_API phi::Tensor heaviside(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& heaviside_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `heaviside`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> heaviside_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The angle, from -pi to pi, of the point that is x up and y to the right, as C's `atan2` has
/// it.
PHI_API phi::Tensor atan2(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& atan2_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `atan2`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> atan2_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

}  // namespace phi
