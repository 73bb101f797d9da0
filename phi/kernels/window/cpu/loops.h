#pragma once

// The leaf loops of convolution, pooling and interpolation, for float and double.

#include <cstdint>
#include <type_traits>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/window/term.h"

namespace phi::window::cpu {

/// Multiply-adds that take about as long as handing work to another thread.
inline constexpr int64_t kGrain = 1 << 17;
/// Elements in a slice of a batch whose staged copies stay in the last-level cache.
inline constexpr int64_t kSliceElements = 1 << 20;

/// Where a row of `Products` reads a and writes c.
struct RowOffsets {
  int64_t a;
  int64_t c;
};

/// `count` terms of every row's sum, and where in a and b the first is.
struct Segment {
  int64_t a;
  int64_t b;
  int64_t count;
};

/// A matrix product whose left operand is never laid out. For each row and each j below `width`,
/// c[row.c + j] is the sum, over the segments and each k below their count, of
/// a[row.a + segment.a + k * a_step] times b[segment.b + k * b_step + j].
template <typename T>
struct Products {
  const T* a = nullptr;
  const T* b = nullptr;
  T* c = nullptr;
  const RowOffsets* rows = nullptr;
  int64_t num_rows = 0;
  const Segment* segments = nullptr;
  int64_t num_segments = 0;
  int64_t a_step = 0;
  int64_t b_step = 0;
  int64_t width = 0;
  bool adds = false;  // To what c holds.
};

/// Some targets of an `AxisMap`.
struct Targets {
  const int64_t* starts;
  const Term* terms;
  int64_t count;
};

/// The maxima of one row of the result, in channels-last images.
template <typename T>
struct MaximaOfRow {
  /// As wide as an element, so that a vector holds as many of either.
  using Place = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;

  const T* image;
  int64_t width;  // Of the image.
  int64_t channels;
  Targets row;
  Targets columns;
  T* maxima;
  Place* places;
};

template <typename T>
struct Loops {
  /// The columns of a panel: a b that is packed for `by_panel`.
  int64_t panel_width;
  /// b has `panel_width` columns, which is also its step. The rest of them is not written to c.
  void (*by_panel)(const Products<T>&);
  /// The same product for channels that do not mix: j is added to the position in a, too.
  void (*by_channel)(const Products<T>&);

  /// Sets target[j * target_pitch + i] to source[i * source_pitch + j].
  void (*transpose)(const T* source, int64_t source_pitch, int64_t rows, int64_t columns, T* target,
                    int64_t target_pitch);

  /// Applies `targets` to contiguous rows of `width` elements.
  using Blend = void (*)(const Targets& targets, const T* source, int64_t width, T* target);
  Blend sum_rows;
  Blend max_rows;
  void (*find_maxima)(const MaximaOfRow<T>&);
};

template <Isa isa, typename T>
Loops<T> LoopsOf();

template <typename T>
Loops<T> CurrentLoops() {
  return VisitIsa([](auto isa) { return LoopsOf<isa, T>(); });
}

}  // namespace phi::window::cpu
