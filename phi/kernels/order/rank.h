#pragma once

#include <cstdint>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/reduction_axes.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::order {

/// A view of the contiguous `x` as [outer, inner, length].
inline DenseTensor AxisLast(const DenseTensor& x, const AxisSplit& split) {
  const auto [outer, length, inner] = split;
  return x.Strided({outer, inner, length}, {length * inner, 1, inner});
}

/// Some of the places in a line that is sorted stably.
struct Ranks {
  int64_t first;
  int64_t count;
  bool descending = false;

  constexpr int64_t end() const { return first + count; }
};

/// Finds the elements that have these ranks along the last axis of `x`, and their int64 indices.
/// The tensors are contiguous and not empty, and the elements are `Ordered`.
void Rank(const CPUContext& ctx, const DenseTensor& x, const Ranks& ranks, DenseTensor* values,
          DenseTensor* indices);
void Rank(const GPUContext& ctx, const DenseTensor& x, const Ranks& ranks, DenseTensor* values,
          DenseTensor* indices);

}  // namespace phi::order
