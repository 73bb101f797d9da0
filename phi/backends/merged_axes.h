#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "phi/backends/formula_input.h"
#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"

namespace phi {

/// The axes of tensors that broadcast to one shape. Axes of size 1 are dropped and neighbouring
/// axes are merged wherever all tensors allow, so most problems come down to one or two. The last
/// axis is called a row.
class PHI_API MergedAxes {
 public:
  /// Internal.
  static constexpr int kMaxTensors = kMaxFormulaOperands + 1;

  /// The first tensor gives the shape, and must not be empty.
  explicit MergedAxes(std::span<const DenseTensor* const> tensors);

  int rank() const { return rank_; }
  int64_t size(int axis) const { return sizes_[axis]; }
  int64_t row_size() const { return sizes_[rank_ - 1]; }

  /// In elements.
  int64_t stride(int tensor, int axis) const { return strides_[tensor][axis]; }
  int64_t row_stride(int tensor) const { return strides_[tensor][rank_ - 1]; }

  /// Whether row-major order visits the tensor in the order of its memory, without gaps.
  bool IsSequential(int tensor) const;
  /// Whether it visits one element over and over.
  bool IsConstant(int tensor) const;
  /// Whether every row is the same.
  bool RepeatsRow(int tensor) const;

 protected:
  int rank_ = 0;
  std::array<int64_t, kMaxRank> sizes_;
  std::array<std::array<int64_t, kMaxRank>, kMaxTensors> strides_;
};

}  // namespace phi
