#pragma once

// How the reductions and the softmax family of every back end see the axes of a contiguous tensor.

#include <array>
#include <cstdint>

#include "phi/infermeta/axes.h"

namespace phi {

/// A tensor seen as [outer, length, inner], to be worked on along the middle axis.
struct AxisSplit {
  /// At rank 0, the axis 0 has length 1.
  static AxisSplit At(const Shape& dims, int axis) {
    if (dims.empty()) return {1, 1, 1};
    return {dims.slice(0, axis).numel(), dims[axis], dims.slice(axis + 1, dims.size()).numel()};
  }

  /// For an op's arguments: along `axis` or, with `flatten`, along all the elements.
  static AxisSplit Along(const Shape& dims, int64_t axis, bool flatten = false) {
    return flatten ? AxisSplit{1, dims.numel(), 1} : At(dims, WorkingAxis(axis, dims.size()));
  }

  Shape dims() const { return {outer, length, inner}; }
  int64_t numel() const { return outer * length * inner; }

  int64_t outer;
  int64_t length;
  int64_t inner;
};

/// The axes of a tensor, without those of size 1, and with neighbours merged that are both reduced
/// or both kept.
class ReductionAxes {
 public:
  ReductionAxes(const Shape& dims, AxisSet reduced) {
    for (int axis = 0; axis < dims.size(); ++axis) Append(dims[axis], reduced[axis]);
  }

  void Append(int64_t size, bool reduced) {
    if (size == 1) return;
    if (count_ > 0 && axes_[count_ - 1].reduced == reduced) {
      axes_[count_ - 1].size *= size;
    } else {
      axes_[count_++] = {size, reduced};
    }
  }

  /// The reduced axis that shrinks the data most, or -1 if none is left.
  int Longest() const {
    int longest = -1;
    for (int i = 0; i < count_; ++i) {
      if (axes_[i].reduced && (longest < 0 || axes_[i].size > axes_[longest].size)) longest = i;
    }
    return longest;
  }

  AxisSplit SplitAt(int axis) const {
    AxisSplit split{1, axes_[axis].size, 1};
    for (int i = 0; i < axis; ++i) split.outer *= axes_[i].size;
    for (int i = axis + 1; i < count_; ++i) split.inner *= axes_[i].size;
    return split;
  }

  ReductionAxes Resized(int axis, int64_t size) const {
    ReductionAxes resized({}, {});
    for (int i = 0; i < count_; ++i) {
      resized.Append(i == axis ? size : axes_[i].size, axes_[i].reduced);
    }
    return resized;
  }

 private:
  struct Axis {
    int64_t size;
    bool reduced;
  };

  std::array<Axis, kMaxRank + 1> axes_{};  // One more, for the parts of complex numbers.
  int count_ = 0;
};

}  // namespace phi
