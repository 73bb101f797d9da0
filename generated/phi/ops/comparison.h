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

/// x == y, as a bool tensor.
PHI_API phi::Tensor equal(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& equal_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// x != y, as a bool tensor.
PHI_API phi::Tensor not_equal(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& not_equal_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// x < y, as a bool tensor.
PHI_API phi::Tensor less_than(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& less_than_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// x <= y, as a bool tensor.
PHI_API phi::Tensor less_equal(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& less_equal_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// x > y, as a bool tensor.
PHI_API phi::Tensor greater_than(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& greater_than_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// x >= y, as a bool tensor.
PHI_API phi::Tensor greater_equal(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& greater_equal_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// Whether x, or either part of a complex x, is NaN, as a bool tensor.
PHI_API phi::Tensor isnan(const phi::Tensor& x);
PHI_API phi::Tensor& isnan_out(phi::Tensor& out, const phi::Tensor& x);

}  // namespace phi
