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

/// The sizes of `input`, as an int32 vector.
PHI_API phi::Tensor shape(const phi::Tensor& input);
PHI_API phi::Tensor& shape_out(phi::Tensor& out, const phi::Tensor& input);

/// The sizes of `input`, as an int64 vector.
PHI_API phi::Tensor shape64(const phi::Tensor& input);
PHI_API phi::Tensor& shape64_out(phi::Tensor& out, const phi::Tensor& input);

/// Whether x has no elements, as a bool tensor of rank 0.
PHI_API phi::Tensor is_empty(const phi::Tensor& x);
PHI_API phi::Tensor& is_empty_out(phi::Tensor& out, const phi::Tensor& x);

}  // namespace phi
