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

/// Whether x is infinite, as a bool tensor.
PHI_API phi::Tensor isinf(const phi::Tensor& x);
PHI_API phi::Tensor& isinf_out(phi::Tensor& out, const phi::Tensor& x);

/// Whether x is neither infinite nor NaN, as a bool tensor.
PHI_API phi::Tensor isfinite(const phi::Tensor& x);
PHI_API phi::Tensor& isfinite_out(phi::Tensor& out, const phi::Tensor& x);

/// Whether |x - y| is at most `atol` + `rtol` |y|, as a bool tensor. An infinity is close to
/// itself alone, and NaN to NaN if `equal_nan`.
PHI_API phi::Tensor isclose(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol = 1e-05,
    const phi::Scalar& atol = 1e-08, bool equal_nan = false);
PHI_API phi::Tensor& isclose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol = 1e-05,
    const phi::Scalar& atol = 1e-08, bool equal_nan = false);

}  // namespace phi
