#pragma once

// A dense enough x goes by tiles. A tile is a panel of its rows, times a block of the rows of y
// that they use, in a strip of y's columns. The block is copied to where it stays in the
// first-level cache. A row's entries are summed in the same order either way, so the bits are the
// same.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/spmm.h"

namespace phi::sparse {

inline constexpr int64_t kTileRowBytes = kWideRowBytes;
inline constexpr int64_t kMostBlockRows = 104;  // Most of the first-level cache.
inline constexpr int64_t kMostPanelRows = 512;
inline constexpr int64_t kTileScratchRows = kMostBlockRows + 1 + kMostPanelRows;

/// The entries that one row has in one block.
struct Segment {
  uint32_t start;  // Among those of the panel.
  uint16_t row;    // Likewise.
  uint8_t length;
  bool opens_row : 1;
  bool closes_row : 1;
};

/// The segments of a block end where the next block's begin, as do its rows of y.
struct Block {
  int64_t first_segment;
  int64_t first_y_row;
};

struct Panel {
  int64_t first_row;
  int64_t first_entry;
  int64_t num_blocks;
  const Block* blocks;      // And one more, which marks the end.
  const Segment* segments;  // And `kSegmentsAhead` more.
  const int64_t* y_rows;
  const uint8_t* slots;  // For the entries of each segment in turn, their rows in the block.
};

inline constexpr int64_t kSegmentsAhead = 4;

template <typename T>
struct TiledSpmm {
  const T* values;
  const T* y;
  T* out;
  int64_t width;
};

/// Computes a panel's rows in the strip from `column` on, which must be whole.
template <Isa isa, typename T>
void SpmmPanel(const TiledSpmm<T>& product, const Panel& panel, int64_t column, T* scratch);

}  // namespace phi::sparse
