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

/// The greatest whole number that is not above x.
PHI_API phi::Tensor floor(const phi::Tensor& x);
PHI_API phi::Tensor& floor_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& floor_(phi::Tensor& x);

/// The gradient of `floor`, for x.
PHI_API phi::Tensor floor_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The least whole number that is not below x.
PHI_API phi::Tensor ceil(const phi::Tensor& x);
PHI_API phi::Tensor& ceil_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& ceil_(phi::Tensor& x);

/// The gradient of `ceil`, for x.
PHI_API phi::Tensor ceil_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The number without its fraction.
PHI_API phi::Tensor trunc(const phi::Tensor& input);
PHI_API phi::Tensor& trunc_out(phi::Tensor& out, const phi::Tensor& input);
PHI_API phi::Tensor& trunc_(phi::Tensor& input);

/// The gradient of `trunc`, for input.
PHI_API phi::Tensor trunc_grad(
    const phi::Tensor& input, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The multiple of 10^-`decimals` that is nearest to x. Ties go to the even one.
PHI_API phi::Tensor round(const phi::Tensor& x, int decimals = 0);
PHI_API phi::Tensor& round_out(phi::Tensor& out, const phi::Tensor& x, int decimals = 0);
PHI_API phi::Tensor& round_(phi::Tensor& x, int decimals = 0);

/// The gradient of `round`, for x.
PHI_API phi::Tensor round_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int decimals = 0);

/// The number that comes after x on the way to y.
PHI_API phi::Tensor nextafter(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& nextafter_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `nextafter`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> nextafter_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

}  // namespace phi
