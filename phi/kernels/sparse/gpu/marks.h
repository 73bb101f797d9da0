#pragma once

// Selection on the device. One pass marks items with a bit each, so that counting and listing them
// do not read the items again.

#include <cstdint>

#include "phi/backends/gpu/context.h"

namespace phi::sparse {

/// Item i has bit i % 32 of word i / 32. The bits after the last item's are clear.
using Marks = Buffer<uint32_t>;

inline constexpr int kMarksPerWord = 32;

/// Uninitialised.
inline Marks NewMarks(const GPUContext& ctx, int64_t items) {
  return ctx.Scratch<uint32_t>(CeilDiv(items, kMarksPerWord));
}

/// Of the contiguous `x`, which has elements and is `blocks` equal blocks.
Marks MarkNonzeroBlocks(const GPUContext& ctx, const DenseTensor& x, int64_t blocks);

/// The marked items, in order. It waits for their number.
Buffer<int64_t> ListMarked(const GPUContext& ctx, const Marks& marks);

}  // namespace phi::sparse
