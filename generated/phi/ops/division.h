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

/// What `floor_divide` leaves. It has the sign of y. An integer divisor of 0 is an error.
PHI_API phi::Tensor remainder(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& remainder_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& remainder_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `remainder`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> remainder_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x / y, rounded down as Python's `//` does. An integer divisor of 0 is an error.
PHI_API phi::Tensor floor_divide(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& floor_divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& floor_divide_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `floor_divide`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> floor_divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// 1 / x.
PHI_API phi::Tensor reciprocal(const phi::Tensor& x);
PHI_API phi::Tensor& reciprocal_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& reciprocal_(phi::Tensor& x);

/// The gradient of `reciprocal`, for x.
PHI_API phi::Tensor reciprocal_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// 1 / sqrt(x).
PHI_API phi::Tensor rsqrt(const phi::Tensor& x);
PHI_API phi::Tensor& rsqrt_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& rsqrt_(phi::Tensor& x);

/// The gradient of `rsqrt`, for x.
PHI_API phi::Tensor rsqrt_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
