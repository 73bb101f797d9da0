#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/spmm_tiles.h"

namespace phi::sparse {

/// The arrays behind a `Panel`.
struct PlannedPanel {
  int64_t first_row = 0;
  int64_t first_entry = 0;  // In its matrix.
  Buffer<Block> blocks = {};
  Buffer<Segment> segments = {};
  Buffer<int64_t> y_rows = {};
  Buffer<uint8_t> slots = {};

  Panel View() const {
    return {first_row,       first_entry,   blocks.size() - 1, blocks.data(),
            segments.data(), y_rows.data(), slots.data()};
  }
};

/// A pattern cut into tiles, as spmm_tiles.h describes them.
struct TilePlan {
  // The panels of each matrix. It has none if tiles would be slower than rows.
  std::vector<ScratchVector<PlannedPanel>> matrices;
};

/// The cached plan for a y with rows of `row_bytes`. Null if tiles plainly would not
/// pay, or its `uses` so far have been too few to pay for planning.
std::shared_ptr<const TilePlan> TilesIfWorthwhile(const CPUContext& ctx, const CsrPattern& pattern,
                                                  int64_t row_bytes, int64_t uses);

}  // namespace phi::sparse
