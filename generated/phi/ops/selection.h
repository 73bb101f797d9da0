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

/// The magnitude of x.
PHI_API phi::Tensor abs(const phi::Tensor& x);
PHI_API phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& abs_(phi::Tensor& x);

/// The gradient of `abs`, for x.
PHI_API phi::Tensor abs_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The greater of x and y; NaN if either is.
PHI_API phi::Tensor maximum(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& maximum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `maximum`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> maximum_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// The lesser of x and y; NaN if either is.
PHI_API phi::Tensor minimum(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& minimum_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `minimum`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> minimum_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x where the bool tensor `condition` is true, and y elsewhere.
PHI_API phi::Tensor where(const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& where_out(
    phi::Tensor& out, const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& where_(const phi::Tensor& condition, phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `where`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> where_grad(
    const phi::Tensor& condition, const phi::Tensor& x, const phi::Tensor& y,
    const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
