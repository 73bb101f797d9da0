#pragma once

// The transforms of F(2 x 2, 3 x 3): a tile of 4 x 4 elements and a filter each become 16 points,
// and the products of those become 2 x 2 results. Each works on a row of channels.

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::window::cpu {

inline constexpr int kPoints = 16;

/// Where a tile's elements are in the images, row by row. -1 is outside of them.
struct WinogradTile {
  int64_t sources[kPoints];
  int64_t targets[4];
};

template <typename T>
struct WinogradLoops {
  /// From 9 rows of `width` elements to 16.
  void (*filter)(const T* taps, int64_t tap_pitch, int64_t width, T* points, int64_t point_pitch);
  /// `zeros` stands for the padding.
  void (*input)(const WinogradTile& tile, const T* x, const T* zeros, int64_t width, T* points,
                int64_t point_pitch);
  /// The points of the tiles follow each other. Returns whether all results are finite.
  bool (*output)(const WinogradTile* tiles, int64_t count, const T* points, int64_t point_pitch,
                 int64_t width, T* out);
};

template <Isa isa, typename T>
WinogradLoops<T> WinogradLoopsOf();

}  // namespace phi::window::cpu
