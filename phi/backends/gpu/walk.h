#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "phi/backends/gpu/divider.h"
#include "phi/backends/merged_axes.h"
#include "phi/core/export.h"

namespace phi::gpu {

/// How many elements, from the first, a kernel can take in aligned packs of `width`: each tensor's
/// rows must be contiguous or constant. The first tensor is the one that is written.
PHI_API int64_t CountInPacks(const MergedAxes& axes, std::span<const DenseTensor* const> tensors,
                             int width);

/// Finds, in each of `K` tensors, the element at a row-major position. A kernel takes it by value.
template <int K>
struct Walk {
  Walk() = default;

  /// For the first `K` tensors of `axes`. Each position stands for `width` elements of a row.
  explicit Walk(const MergedAxes& axes, int width = 1) : rank(axes.rank()) {
    for (int axis = 0; axis < rank; ++axis) {
      const int64_t step = axis == rank - 1 ? width : 1;
      if (axis > 0) sizes[axis] = Divider(axes.size(axis) / step);
      for (int k = 0; k < K; ++k) strides[axis][k] = axes.stride(k, axis) * step;
    }
  }

  /// In elements.
  constexpr std::array<int64_t, K> OffsetsAt(int64_t position) const {
    std::array<int64_t, K> offsets{};
#ifdef __CUDA_ARCH__
#pragma unroll 1
#endif
    for (int axis = rank - 1; axis > 0; --axis) {
      const Divider::Result index = sizes[axis].Divide(position);
      for (int k = 0; k < K; ++k) offsets[k] += index.remainder * strides[axis][k];
      position = index.quotient;
    }
    for (int k = 0; k < K; ++k) offsets[k] += position * strides[0][k];
    return offsets;
  }

  int rank;
  Divider sizes[kMaxRank];
  int64_t strides[kMaxRank][K];
};

}  // namespace phi::gpu
