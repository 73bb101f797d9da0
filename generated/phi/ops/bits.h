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

/// The bits that are set in both x and y.
PHI_API phi::Tensor bitwise_and(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_and_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_and_(phi::Tensor& x, const phi::Tensor& y);

/// The bits that are set in x or y.
PHI_API phi::Tensor bitwise_or(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_or_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_or_(phi::Tensor& x, const phi::Tensor& y);

/// The bits that are set in just one of x and y.
PHI_API phi::Tensor bitwise_xor(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_xor_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& bitwise_xor_(phi::Tensor& x, const phi::Tensor& y);

/// The bits that are not set in x.
PHI_API phi::Tensor bitwise_not(const phi::Tensor& x);
PHI_API phi::Tensor& bitwise_not_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& bitwise_not_(phi::Tensor& x);

/// x shifted left by y bits, which is the same whether or not it `is_arithmetic`. A negative y,
/// like one that is too large, shifts all bits out.
PHI_API phi::Tensor bitwise_left_shift(
    const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);
PHI_API phi::Tensor& bitwise_left_shift_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);
PHI_API phi::Tensor& bitwise_left_shift_(
    phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);

/// x shifted right by y bits, and filled with its sign if `is_arithmetic`, or else with zeros. A
/// negative y, like one that is too large, shifts all bits out.
PHI_API phi::Tensor bitwise_right_shift(
    const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);
PHI_API phi::Tensor& bitwise_right_shift_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);
PHI_API phi::Tensor& bitwise_right_shift_(
    phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic = true);

}  // namespace phi
