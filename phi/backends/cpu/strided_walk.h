#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/core/dense_tensor.h"

namespace phi::cpu {

/// A common order in which to visit the elements of tensors that broadcast to one shape. Axes of
/// size 1 are dropped and neighbouring axes are merged wherever all tensors allow, so most problems
/// come down to one or two axes. The last axis is called a row.
class StridedWalk {
 public:
  static constexpr int kMaxTensors = kMaxFormulaOperands + 1;

  /// The first tensor gives the shape, and must not be empty.
  explicit StridedWalk(std::span<const DenseTensor* const> tensors);

  /// A place in the walk.
  struct Position {
    std::array<int64_t, kMaxRank> index;
  };

  Position PositionAt(int64_t element) const;
  void Advance(Position& position, int64_t count) const;

  int rank() const { return rank_; }
  int64_t size(int axis) const { return sizes_[axis]; }
  int64_t row_size() const { return sizes_[rank_ - 1]; }
  int64_t left_in_row(const Position& position) const {
    return row_size() - position.index[rank_ - 1];
  }

  /// In elements.
  int64_t stride(int tensor, int axis) const { return strides_[tensor][axis]; }
  int64_t row_stride(int tensor) const { return strides_[tensor][rank_ - 1]; }
  int64_t OffsetOf(int tensor, const Position& position) const;

  /// Whether the walk visits the tensor in the order of its memory, without gaps.
  bool IsSequential(int tensor) const;
  /// Whether it visits one element over and over.
  bool IsConstant(int tensor) const;
  /// Whether every row is the same.
  bool RepeatsRow(int tensor) const;

  /// Copies `count` elements from `position` on, out of the tensor at `first` or into it.
  void Gather(int tensor, const std::byte* first, DataType dtype, Position position, int64_t count,
              std::byte* block) const;
  void Scatter(int tensor, std::byte* first, DataType dtype, Position position, int64_t count,
               const std::byte* block) const;

 private:
  template <typename Visit>
  void ForEachRun(int tensor, Position position, int64_t count, const Visit& visit) const;

  int rank_ = 0;
  std::array<int64_t, kMaxRank> sizes_;
  std::array<std::array<int64_t, kMaxRank>, kMaxTensors> strides_;
};

}  // namespace phi::cpu
