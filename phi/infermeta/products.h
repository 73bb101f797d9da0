#pragma once

#include "phi/core/dim.h"

namespace phi {

/// As the axis of `cross`, it stands for the first of size 3. The number is Paddle's.
inline constexpr int kFirstAxisOfThree = 9;

/// The axis that `cross` works along, or -1 if that depends on a size that is not known yet.
inline int CrossAxis(const Dims& dims, int axis) {
  if (axis != kFirstAxisOfThree) return NormalizeAxis(axis, dims.size());
  for (int i = 0; i < dims.size(); ++i) {
    if (!dims[i].known()) return -1;
    if (dims[i].known() == 3) return i;
  }
  Fail("x and y must have an axis of size 3");
}

}  // namespace phi
