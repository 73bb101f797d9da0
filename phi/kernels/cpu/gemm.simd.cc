// The blocking is that of Goto and van de Geijn, "Anatomy of High-Performance Matrix
// Multiplication". A packed block of b stays in the second-level cache, and streams past a panel of
// a few rows of a, which stays in the first. Elements of a are broadcast one by one, so it is read
// where it lies.

#include "phi/kernels/cpu/gemm.h"

#include "phi/backends/cpu/simd/target.h"
#include "phi/core/small_block.h"
#include "phi/kernels/cpu/gemm_dots.h"
#include "phi/kernels/cpu/gemm_packing.h"
#include "phi/kernels/cpu/gemm_tiles.h"

namespace phi::cpu {
namespace {

using simd::kStrip;
using simd::kTileRows;

constexpr int64_t kFirstCacheBytes = 32 << 10;
constexpr int64_t kStackBytes = 96 << 10;

template <typename T>
constexpr int64_t ElementsIn(int64_t bytes) {
  return bytes / static_cast<int64_t>(sizeof(T));
}

template <typename T>
struct Room {
  T* data;
  int64_t size;
};

// How a block is read.
template <typename T>
struct Packing {
  Room<T> a;  // Empty if a is never packed.
  Room<T> b;
  bool packs_b;  // A last strip that is not whole is packed in any case.
  bool fetches_next_b;
};

// Two middling tiles are quicker than a full one and one too low to hide the latency.
HWY_INLINE int64_t NextHeight(int64_t rows) {
  if (rows <= kTileRows) return rows;
  return rows < kTileRows + 4 ? rows / 2 : kTileRows;
}

// The b of `block` is packed as far as it will be, and its a is read where it lies.
template <typename T>
void MultiplyPanels(const Gemm<T>& block, const Packing<T>& packing) {
  const int64_t edge = block.n % kStrip<T>;
  const int64_t whole = block.n - edge;
  for (int64_t row = 0, height = 0; row < block.m; row += height) {
    height = NextHeight(block.m - row);
    simd::Panel<T> panel{.a = block.a.From(row, 0),
                         .b = packing.packs_b ? packing.b.data : block.b.data,
                         .b_down = packing.packs_b ? kStrip<T> : block.b.leading,
                         .b_strip = packing.packs_b ? kStrip<T> * block.k : kStrip<T>,
                         .c = block.c + row * block.c_leading,
                         .c_down = block.c_leading,
                         .depth = block.k,
                         .strips = whole / kStrip<T>,
                         .accumulate = block.accumulate,
                         .ahead = block.a.at(row + height, 0),
                         .ahead_down = block.a.down(),
                         .ahead_rows = block.k >= simd::kLongTile ? height : 0};
    if (packing.fetches_next_b) {
      const int64_t first = row * block.k / block.m;
      panel.ahead = block.b.at(block.k + first, 0);
      panel.ahead_down = block.b.leading;
      panel.ahead_rows = (row + height) * block.k / block.m - first;
    }
    if (whole > 0) simd::MultiplyPanel<2>(height, panel);
    if (edge == 0) continue;
    panel.b = packing.b.data + (packing.packs_b ? whole * block.k : 0);
    panel.b_down = kStrip<T>;
    panel.c += whole;
    panel.strips = 1;
    simd::MultiplyEdge(height, edge, panel);
  }
}

// A product whose b fits its room.
template <typename T>
void MultiplyBlock(const Gemm<T>& block, const Packing<T>& packing) {
  const int64_t unpacked = packing.packs_b ? 0 : block.n - block.n % kStrip<T>;
  if (unpacked < block.n) {
    simd::PackStrips(block.b.From(0, unpacked), block.k, block.n - unpacked, packing.b.data);
  }
  // Columns of a that are far apart would take a cache line for each few elements.
  if (packing.a.size == 0 || block.a.across() * block.k <= ElementsIn<T>(kFirstCacheBytes)) {
    return MultiplyPanels(block, packing);
  }
  const int64_t rows = packing.a.size / block.k;
  Gemm<T> group = block;
  group.a = {packing.a.data, block.k, false};
  for (int64_t top = 0; top < block.m; top += rows) {
    group.m = HWY_MIN(rows, block.m - top);
    group.c = block.c + top * block.c_leading;
    simd::CopyToRows(block.a.From(top, 0), group.m, block.k, packing.a.data, block.k);
    MultiplyPanels(group, packing);
  }
}

template <typename T>
void MultiplyByDepth(const Gemm<T>& gemm, int64_t depth, const Packing<T>& packing) {
  Gemm<T> block = gemm;
  for (int64_t first = 0; first < gemm.k; first += depth, block.accumulate = true) {
    block.k = HWY_MIN(depth, gemm.k - first);
    block.a = gemm.a.From(0, first);
    block.b = gemm.b.From(first, 0);
    MultiplyBlock(block, packing);
  }
}

// The size of the fewest equal pieces of `total`, in whole units. `most` is in whole units too.
HWY_INLINE int64_t EvenPiece(int64_t total, int64_t most, int64_t unit) {
  if (total <= most) return total;
  const int64_t pieces = (total + most - 1) / most;
  return (total + pieces * unit - 1) / (pieces * unit) * unit;
}

template <typename T>
HWY_INLINE Gemm<T> Columns(Gemm<T> gemm, int64_t first, int64_t most) {
  gemm.n = HWY_MIN(most, gemm.n - first);
  gemm.b = gemm.b.From(0, first);
  gemm.c += first;
  return gemm;
}

template <typename T>
void MultiplyTall(const Gemm<T>& gemm, Room<T> small, Room<T> large) {
  const int64_t depth = EvenPiece(gemm.k, ElementsIn<T>(1024), 8);
  if (!gemm.b.column_major && depth * gemm.b.leading <= ElementsIn<T>(kFirstCacheBytes)) {
    return MultiplyByDepth(gemm, depth, {small, large, false, false});
  }
  const int64_t width = EvenPiece(gemm.n, large.size / depth / kStrip<T> * kStrip<T>, kStrip<T>);
  for (int64_t left = 0; left < gemm.n; left += width) {
    MultiplyByDepth(Columns(gemm, left, width), depth, {small, large, true, false});
  }
}

// Reading b is most of the work, so it goes by few and long rows. That updates c very often, and
// threads would take each other's cache lines, so the sums are kept apart until they are whole.
template <typename T>
void MultiplyLow(const Gemm<T>& gemm, bool packs_b, Room<T> small, Room<T> large) {
  constexpr int64_t kSlabBytes = 1024;
  constexpr int64_t kRowBytes = 4096;
  static_assert(kMostForSlabs * (kSlabBytes + kCacheLineBytes) <= kStackBytes / 3 * 2);
  static_assert(kMostForRows * (kRowBytes + kCacheLineBytes) <= kStackBytes / 3 * 2);
  const int64_t depth = packs_b ? kStackBytes / 3 / kSlabBytes : 8;
  const int64_t widest = ElementsIn<T>(packs_b ? kSlabBytes : kRowBytes);
  const int64_t width = EvenPiece(gemm.n, widest, kStrip<T>);
  for (int64_t left = 0; left < gemm.n; left += width) {
    Gemm<T> apart = Columns(gemm, left, width);
    apart.c = large.data;
    apart.c_leading = widest + ElementsIn<T>(kCacheLineBytes);
    apart.accumulate = false;
    MultiplyByDepth(apart, depth, {{}, small, packs_b, packs_b});
    for (int64_t i = 0; i < gemm.m; ++i) {
      const T* sums = apart.c + i * apart.c_leading;
      T* row = gemm.c + i * gemm.c_leading + left;
      for (int64_t j = 0; j < apart.n; ++j) row[j] = gemm.accumulate ? row[j] + sums[j] : sums[j];
    }
  }
}

}  // namespace

template <Isa isa, typename T>
void RunGemm(const Gemm<T>& gemm, GemmMethod method, std::byte* workspace) {
  alignas(kCacheLineBytes) T stack[ElementsIn<T>(kStackBytes)];
  Room<T> room{stack, ElementsIn<T>(kStackBytes)};
  if (workspace != nullptr) {
    const uintptr_t padding = -reinterpret_cast<uintptr_t>(workspace) % kCacheLineBytes;
    room = {reinterpret_cast<T*>(workspace + padding),
            ElementsIn<T>(kGemmWorkspaceBytes - kCacheLineBytes)};
  }
  const Room<T> small{room.data, room.size / 3};
  const Room<T> large{room.data + small.size, room.size - small.size};
  switch (method) {
    case GemmMethod::kTiles:
      return MultiplyTall(gemm, small, large);
    case GemmMethod::kSlabs:
    case GemmMethod::kRows:
      return MultiplyLow(gemm, method == GemmMethod::kSlabs, small, large);
    case GemmMethod::kColumns:
      return MultiplyLow<T>({1, gemm.m, gemm.k, gemm.b.Transposed(), gemm.a.Transposed(), gemm.c,
                             gemm.m, gemm.accumulate},
                            false, small, large);
    case GemmMethod::kDots:
      return simd::DotProducts<T>::Run(gemm, room.data);
  }
}

template void RunGemm<simd::kIsa>(const Gemm<float>&, GemmMethod, std::byte*);
template void RunGemm<simd::kIsa>(const Gemm<double>&, GemmMethod, std::byte*);

}  // namespace phi::cpu
