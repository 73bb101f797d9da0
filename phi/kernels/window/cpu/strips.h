#pragma once

// How the leaf loops go along a row of channels.

#include <cstdint>

#include "phi/backends/cpu/simd/target.h"

namespace phi::window::cpu {
inline namespace PHI_ISA {

namespace hn = simd::hn;
using simd::kLanes;
using simd::Tag;
using simd::Vec;

template <int count>
HWY_INLINE void Unrolled(const auto& step) {
#pragma GCC unroll 16
  for (int i = 0; i < count; ++i) step(i);
}

/// Some whole vectors of a row, or the part of one that is left at its end.
template <int vectors, bool whole>
struct Strip {
  static constexpr int kVectors = vectors;

  template <typename T>
  HWY_INLINE Vec<T> Load(const T* row, int v) const {
    const T* at = row + first + v * kLanes<T>;
    return whole ? hn::LoadU(Tag<T>{}, at) : simd::LoadFirst(Tag<T>{}, at, left);
  }

  template <typename T>
  HWY_INLINE void Store(Vec<T> part, T* row, int v) const {
    T* at = row + first + v * kLanes<T>;
    whole ? hn::StoreU(part, Tag<T>{}, at) : simd::StoreFirst(part, Tag<T>{}, at, left);
  }

  int64_t first;
  int64_t left;
};

/// Calls `body(strip)` on strips of up to `widest` vectors that cover a row.
template <typename T, int widest = 4>
HWY_INLINE void ForEachStrip(int64_t width, const auto& body) {
  int64_t j = 0;
  for (; j + widest * kLanes<T> <= width; j += widest * kLanes<T>) body(Strip<widest, true>{j, 0});
  for (; widest > 1 && j + kLanes<T> <= width; j += kLanes<T>) body(Strip<1, true>{j, 0});
  if (j < width) body(Strip<1, false>{j, width - j});
}

}  // namespace PHI_ISA
}  // namespace phi::window::cpu
