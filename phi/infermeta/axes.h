#pragma once

// How reductions and softmax read their `axis` arguments. As in Paddle, a tensor of rank 0 counts
// as having the one axis 0, or -1.

#include <bitset>
#include <cstdint>

#include "phi/core/scalar.h"
#include "phi/core/shape.h"

namespace phi {

using AxisSet = std::bitset<kMaxRank>;

/// `NormalizeAxis`, which also takes 0 and -1 at rank 0.
inline int WorkingAxis(int64_t axis, int rank) {
  return rank == 0 && (axis == 0 || axis == -1) ? 0 : NormalizeAxis(axis, rank);
}

/// The axes that `axis` lists, or all of them if it is empty.
inline AxisSet ReducedAxes(const IntArray& axis, int rank) {
  AxisSet axes;
  for (const int64_t listed : axis) {
    const int index = WorkingAxis(listed, rank);
    if (axes[index]) Fail("axis is [", Join(axis), "] and lists the axis ", index, " twice");
    axes.set(index);
  }
  return axis.empty() ? axes.set() : axes;
}

}  // namespace phi
