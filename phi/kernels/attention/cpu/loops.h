#pragma once

// The leaf loops of attention, for float and double.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/attention/attention.h"

namespace phi::attention {

/// The scores of a tile stay in the first-level cache, with the operand that is used again.
inline constexpr int64_t kTileQueries = 64;
inline constexpr int64_t kTileKeys = 96;

/// A multiple of the width of a panel on every ISA.
inline constexpr int64_t kWidestPanel = 32;

[[gnu::always_inline]] constexpr int64_t PaddedSize(int64_t size) {
  return (size + kWidestPanel - 1) / kWidestPanel * kWidestPanel;
}

/// From one key's scores to the next in the gradient. The padding spreads a panel over the cache.
inline constexpr int64_t kScoreStep = kTileQueries + 16;

/// Elements of scratch that are enough for any of the loops.
constexpr int64_t ScratchSize(int64_t key_size, int64_t value_size) {
  return kTileQueries * (3 * PaddedSize(key_size) + 2 * PaddedSize(value_size)) +
         2 * kTileKeys * kScoreStep;
}

/// Up to `kTileQueries` queries of one head, from `first` on.
struct Queries {
  int64_t item;
  int64_t head;
  int64_t first;
  int64_t count;
};

/// Where the gradients go. Those of the keys and values are added to, and have padded rows.
template <typename T>
struct GradientArrays {
  Heads<T> out;
  Heads<T> query;
  Heads<T> key;
  Heads<T> value;
};

template <Isa isa, typename T>
struct Loops {
  static void Attend(const Arrays<T>& call, const Queries& tile, T* scratch);
  /// The same a query at a time, for too few to fill a vector.
  static void AttendSingly(const Arrays<T>& call, const Queries& tile);
  static void Differentiate(const Arrays<T>& call, const Queries& tile,
                            const GradientArrays<T>& gradients, T* scratch);
};

}  // namespace phi::attention
