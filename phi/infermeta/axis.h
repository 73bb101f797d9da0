#pragma once

#include "phi/core/scalar.h"
#include "phi/core/shape.h"

namespace phi {

/// The axis that a `Scalar` argument names, in a tensor of `rank`.
inline int AxisOf(const Scalar& axis, int rank) {
  if (!axis.is_whole()) Fail("axis is ", axis, " and must be a whole number");
  return NormalizeAxis(axis.to<int64_t>(), rank);
}

}  // namespace phi
