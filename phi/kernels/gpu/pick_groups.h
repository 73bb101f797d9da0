#pragma once

// Picks, sorted and grouped by their row. Nothing here waits for the stream.

#include <cstdint>

#include "phi/backends/gpu/context.h"
#include "phi/kernels/picks.h"

namespace phi::gpu {

/// The picks in the order of their rows, and within a row in their own. Blanks come last.
struct SortedPicks {
  /// It checks the index. A pick whose source is no row of `picked` is a blank.
  SortedPicks(const GPUContext& ctx, const Picks& picks, const DenseTensor& picked);

  uint64_t blank;
  Buffer<uint64_t> rows;
  /// Where each is in what was picked.
  Buffer<int64_t> positions;
};

/// Group g is the sorted picks from `starts[g]` up to `starts[g + 1]`. Blanks are in none.
struct PickGroups {
  Buffer<int64_t> starts;
  /// How many groups there may be.
  int64_t most;
  /// How many there are, on the device. Without it there are `most`.
  Buffer<int64_t> size;
  /// The row of each group. Without it that is the group's own number.
  Buffer<int64_t> rows;
};

/// A group for each row of the table, which may be empty.
PickGroups GroupAllRows(const GPUContext& ctx, const SortedPicks& sorted);

/// A group for each row that was picked.
PickGroups GroupPickedRows(const GPUContext& ctx, const SortedPicks& sorted);

}  // namespace phi::gpu
