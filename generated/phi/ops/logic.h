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

/// Whether both x and y are other than 0, as a bool tensor.
PHI_API phi::Tensor logical_and(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_and_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_and_(phi::Tensor& x, const phi::Tensor& y);

/// Whether x or y is other than 0, as a bool tensor.
PHI_API phi::Tensor logical_or(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_or_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_or_(phi::Tensor& x, const phi::Tensor& y);

/// Whether just one of x and y is other than 0, as a bool tensor.
PHI_API phi::Tensor logical_xor(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_xor_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& logical_xor_(phi::Tensor& x, const phi::Tensor& y);

/// Whether x is 0, as a bool tensor.
PHI_API phi::Tensor logical_not(const phi::Tensor& x);
PHI_API phi::Tensor& logical_not_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& logical_not_(phi::Tensor& x);

}  // namespace phi
