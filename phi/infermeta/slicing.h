#pragma once

// What a slice takes from a shape. InferMeta and the kernels both ask here, so they cannot
// disagree.

#include <bitset>
#include <cstdint>
#include <vector>

#include "phi/core/dim.h"
#include "phi/core/scalar.h"

namespace phi {

/// Python's `start:end:step` on some axes of a shape, checked.
class Slice {
 public:
  /// The arguments of `slice`.
  static Slice Plain(const Dims& dims, const IntArray& axes, const IntArray& starts,
                     const IntArray& ends, const IntArray& dropped_axes);
  /// The arguments of `strided_slice`.
  static Slice Strided(const Dims& dims, const std::vector<int>& axes, const IntArray& starts,
                       const IntArray& ends, const IntArray& steps);

  /// The result's.
  Dims dims() const;

  bool cuts(int axis) const { return cut_[axis]; }
  bool drops(int axis) const { return dropped_[axis]; }

  /// The index of the first element taken on `axis`. The sizes must be known, and none 0.
  int64_t first(int axis) const { return origins_[axis].value() - (steps_[axis] < 0 ? 1 : 0); }
  /// How far apart the elements taken on `axis` are. The sizes must be known.
  int64_t step(int axis) const { return counts_[axis].value() > 1 ? steps_[axis] : 1; }

 private:
  explicit Slice(const Dims& dims);
  void Cut(int64_t listed_axis, int64_t start, int64_t end, int64_t step);

  Dims counts_;
  Dims origins_;  // The boundary between elements from which the slice sets out.
  Shape steps_;
  std::bitset<kMaxRank> cut_;
  std::bitset<kMaxRank> dropped_;
};

}  // namespace phi
