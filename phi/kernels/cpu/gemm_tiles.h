#pragma once

// The innermost loops of a product: a tile of c stays in registers along the whole depth.

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/gemm.h"
#include "phi/kernels/cpu/gemm_packing.h"

namespace phi::simd {
inline namespace PHI_ISA {

/// The rows of a tile. Its sums, a row of b and an element of a must fit the registers.
constexpr int kTileRows = kIsa == Isa::AVX512 ? 8 : 6;

// From this depth on, a tile takes long enough to fetch its part of c meanwhile.
constexpr int64_t kLongTile = 64;

/// Some rows of a, times strips of b.
template <typename T>
struct Panel {
  cpu::GemmOperand<T> a;
  const T* b;
  int64_t b_down;
  int64_t b_strip;  // From one strip to the next.
  T* c;
  int64_t c_down;
  int64_t depth;
  int64_t strips;
  bool accumulate;
  // Rows that will be needed soon. Each strip fetches its own width of them.
  const T* ahead;
  int64_t ahead_down;
  int64_t ahead_rows;
};

template <int count>
HWY_INLINE void Unrolled(const auto& step) {
#pragma GCC unroll 16
  for (int i = 0; i < count; ++i) step(i);
}

template <int height, int vectors, typename T>
[[gnu::noinline, gnu::flatten]] void MultiplyTiles(const Panel<T>& given) {
  const Panel<T> panel = given;  // For all the compiler knows, a store to c changes the original.
  const Tag<T> d;
  const int64_t a_down = panel.a.down();
  const int64_t a_across = panel.a.across();
  for (int64_t strip = 0; strip < panel.strips; ++strip) {
    const T* a = panel.a.data;
    const T* b = panel.b + strip * panel.b_strip;
    T* c = panel.c + strip * kStrip<T>;
    for (int64_t i = 0; i < panel.ahead_rows; ++i) {
      __builtin_prefetch(panel.ahead + i * panel.ahead_down + strip * kStrip<T>, 0, 2);
    }
    if (panel.depth >= kLongTile) {
      Unrolled<height>([&](int i) { __builtin_prefetch(c + i * panel.c_down + kStrip<T> - 1); });
    }
    Vec<T> sums[height][vectors];
    Unrolled<height * vectors>([&](int i) { sums[i / vectors][i % vectors] = hn::Zero(d); });
#pragma GCC unroll 2
    for (int64_t p = panel.depth; p > 0; --p, a += a_across, b += panel.b_down) {
      Vec<T> row[vectors];
      Unrolled<vectors>([&](int v) { row[v] = hn::LoadU(d, b + v * kLanes<T>); });
      Unrolled<height>([&](int i) {
        const Vec<T> factor = hn::Set(d, a[i * a_down]);
        Unrolled<vectors>([&](int v) { sums[i][v] = hn::MulAdd(factor, row[v], sums[i][v]); });
      });
    }
    const auto for_each_sum = [&](const auto& step) {
      Unrolled<height>([&](int i) {
        Unrolled<vectors>([&](int v) { step(sums[i][v], c + i * panel.c_down + v * kLanes<T>); });
      });
    };
    // All loads come first: one would wait for a store to another row at the same place in a page.
    if (panel.accumulate) {
      for_each_sum([&](Vec<T>& sum, const T* place) { sum = hn::Add(sum, hn::LoadU(d, place)); });
    }
    for_each_sum([&](Vec<T> sum, T* place) { hn::StoreU(sum, d, place); });
  }
}

/// Whole strips, or the first vector of each.
template <int vectors, int most = kTileRows, typename T>
HWY_INLINE void MultiplyPanel(int64_t height, const Panel<T>& panel) {
  if (height == most) return MultiplyTiles<most, vectors>(panel);
  if constexpr (most > 1) MultiplyPanel<vectors, most - 1>(height, panel);
}

/// One strip, of which c has room for only `width` columns.
template <typename T>
void MultiplyEdge(int64_t height, int64_t width, Panel<T> panel) {
  if (width == kLanes<T>) return MultiplyPanel<1>(height, panel);
  const Tag<T> d;
  const Panel<T> wanted = panel;
  HWY_ALIGN T tile[kTileRows][kStrip<T>];
  panel.c = tile[0];
  panel.c_down = kStrip<T>;
  panel.accumulate = false;
  width < kLanes<T> ? MultiplyPanel<1>(height, panel) : MultiplyPanel<2>(height, panel);
  for (int64_t i = 0; i < height; ++i) {
    for (int64_t j = 0; j < width; j += kLanes<T>) {
      T* target = wanted.c + i * wanted.c_down + j;
      const int64_t count = HWY_MIN(kLanes<T>, width - j);
      Vec<T> sum = hn::Load(d, &tile[i][j]);
      if (wanted.accumulate) sum = hn::Add(sum, LoadFirst(d, target, count));
      StoreFirst(sum, d, target, count);
    }
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
