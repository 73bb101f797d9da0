#pragma once

// What pad, crop and roll are made of: a copy that is shifted along each axis.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "phi/core/dense_tensor.h"
#include "phi/infermeta/shifting.h"

namespace phi {

class CPUContext;
class GPUContext;

/// Index i of the result comes from index i - `shift` of the source. It is constexpr so that device
/// code may call it.
struct ShiftedAxis {
  int64_t source_size;
  int64_t size;
  int64_t shift;  // If the edge is circular, from 0 up to `source_size`.

  constexpr bool is_untouched() const { return shift == 0 && size == source_size; }

  /// -1 stands for the constant.
  constexpr int64_t SourceOf(int64_t index, Edge edge) const {
    const int64_t at = index - shift;
    if (at >= 0 && at < source_size) return at;
    if (edge == Edge::kReflect) return at < 0 ? -at : 2 * (source_size - 1) - at;
    if (edge == Edge::kReplicate) return at < 0 ? 0 : source_size - 1;
    if (edge == Edge::kCircular) return at < 0 ? at + source_size : at % source_size;
    return -1;
  }
};

/// Whether shifting slices is the same as shifting their elements further. It is not for an edge
/// that mirrors or repeats whole slices.
constexpr bool IgnoresSlices(Edge edge) {
  return edge == Edge::kConstant || edge == Edge::kCircular;
}

struct Shifts {
  /// At least one, with neighbours merged wherever they can be.
  std::vector<ShiftedAxis> axes;
  Edge edge;
  /// The constant element, over and over.
  std::array<std::byte, 16> constant;
};

/// Both tensors are contiguous, and neither is empty.
void CopyShifted(const CPUContext& ctx, const Shifts& shifts, const DenseTensor& x,
                 DenseTensor* out);
void CopyShifted(const GPUContext& ctx, const Shifts& shifts, const DenseTensor& x,
                 DenseTensor* out);

}  // namespace phi
