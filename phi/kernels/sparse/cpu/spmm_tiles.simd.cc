#include "phi/kernels/sparse/cpu/spmm_tiles.h"

#include <hwy/cache_control.h>

#include "phi/kernels/sparse/cpu/spmm_sums.h"

namespace phi::sparse {

using simd::kLanes;
using simd::spmm::Sums;
using simd::spmm::Whole;

template <Isa isa, typename T>
[[gnu::flatten]] void SpmmPanel(const TiledSpmm<T>& product, const Panel& panel, int64_t column,
                                T* scratch) {
  constexpr int64_t kColumns = kTileRowBytes / sizeof(T);
  const int64_t width = product.width;
  const T* values = product.values + panel.first_entry;
  T* out = product.out + panel.first_row * width + column;
  T* zeros = scratch + kMostBlockRows * kColumns;
  T* partial_sums = zeros + kColumns;
  Sums<T, Whole<T, kColumns / kLanes<T>>> sums;
  sums.Store(zeros);
  const uint8_t* slots = panel.slots;
  for (const Block* block = panel.blocks; block != panel.blocks + panel.num_blocks; ++block) {
    for (int64_t k = block[0].first_y_row; k < block[1].first_y_row; ++k) {
      sums.Load(product.y + panel.y_rows[k] * width + column);
      sums.Store(scratch + (k - block->first_y_row) * kColumns);
    }
    const Segment* end = panel.segments + block[1].first_segment;
    for (const Segment* next = panel.segments + block->first_segment; next != end; ++next) {
      // Hundreds of rows are too many streams for the processor to follow.
      const Segment& ahead = next[kSegmentsAhead];
      hwy::Prefetch(values + ahead.start);
      hwy::Prefetch(values + ahead.start + ahead.length);
      const Segment segment = *next;
      T* partial = partial_sums + segment.row * kColumns;
      sums.Load(segment.opens_row ? zeros : partial);
      const T* own = values + segment.start;
      for (size_t i = 0; i < segment.length; ++i) sums.Add(own[i], scratch + slots[i] * kColumns);
      slots += segment.length;
      sums.Store(segment.closes_row ? out + segment.row * width : partial);
    }
  }
}

template void SpmmPanel<simd::kIsa>(const TiledSpmm<float>&, const Panel&, int64_t, float*);
template void SpmmPanel<simd::kIsa>(const TiledSpmm<double>&, const Panel&, int64_t, double*);

}  // namespace phi::sparse
