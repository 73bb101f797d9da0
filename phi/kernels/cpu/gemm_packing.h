#pragma once

// The copies that put the operands of a product in the order in which its loops read them.

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/gemm.h"

namespace phi::simd {
inline namespace PHI_ISA {

/// The columns of b, and of c, that a tile spans.
template <typename T>
constexpr int64_t kStrip = 2 * kLanes<T>;

/// The elements of 16 bytes, within which shuffles are cheap.
template <typename T>
constexpr int kBlockLanes = 16 / sizeof(T);

// A vector of blocks that lie `step` elements apart.
template <typename D, typename T>
HWY_INLINE hn::Vec<D> LoadBlocks(D d, const T* source, int64_t step) {
  constexpr int64_t kBlocks = hn::MaxLanes(D{}) / kBlockLanes<T>;
  if constexpr (kBlocks == 1) {
    return hn::LoadU(d, source);
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, LoadBlocks(half, source + kBlocks / 2 * step, step),
                       LoadBlocks(half, source, step));
  }
}

// A block from each of `kLanes` lines becomes `kBlockLanes` vectors.
template <typename T>
HWY_INLINE void TransposeBlocks(const T* source, int64_t source_step, T* target,
                                int64_t target_step) {
  constexpr int kCount = kBlockLanes<T>;
  const Tag<T> d;
  Vec<T> lines[kCount];
  for (int i = 0; i < kCount; ++i) {
    lines[i] = LoadBlocks(d, source + i * source_step, kCount * source_step);
  }
  for (int round = 1; round < kCount; round *= 2) {
    Vec<T> zipped[kCount];
    for (int i = 0; i < kCount; i += 2) {
      zipped[i] = hn::InterleaveLower(d, lines[i / 2], lines[(i + kCount) / 2]);
      zipped[i + 1] = hn::InterleaveUpper(d, lines[i / 2], lines[(i + kCount) / 2]);
    }
    for (int i = 0; i < kCount; ++i) lines[i] = zipped[i];
  }
  for (int i = 0; i < kCount; ++i) hn::StoreU(lines[i], d, target + i * target_step);
}

/// Copies a column-major matrix into rows that are `step` apart.
template <typename T>
[[gnu::noinline]] void CopyToRows(const cpu::GemmOperand<T>& x, int64_t rows, int64_t columns,
                                  T* target, int64_t step) {
  const T* source = x.data;
  const int64_t leading = x.leading;
  const int64_t whole_rows = rows - rows % kBlockLanes<T>;
  const int64_t whole_columns = columns - columns % kLanes<T>;
  for (int64_t j = 0; j < whole_columns; j += kLanes<T>) {
    for (int64_t i = 0; i < whole_rows; i += kBlockLanes<T>) {
      TransposeBlocks(source + j * leading + i, leading, target + i * step + j, step);
    }
  }
  for (int64_t j = whole_rows == rows ? whole_columns : 0; j < columns; ++j) {
    for (int64_t i = j < whole_columns ? whole_rows : 0; i < rows; ++i) {
      target[i * step + j] = source[j * leading + i];
    }
  }
}

/// Copies `depth` rows of b into consecutive strips. Zeros fill the last vector of each row.
template <typename T>
void PackStrips(const cpu::GemmOperand<T>& b, int64_t depth, int64_t width, T* strips) {
  const Tag<T> d;
  const int64_t rest = width % kLanes<T>;
  const int64_t whole = width - rest;
  const auto top_of = [=](int64_t j) {
    return strips + j / kStrip<T> * kStrip<T> * depth + j % kStrip<T>;
  };
  if (b.column_major) {
    for (int64_t p = 0; rest > 0 && p < depth; ++p) {
      hn::Store(hn::Zero(d), d, top_of(whole) + p * kStrip<T>);
    }
    for (int64_t j = 0; j < width; j += kStrip<T>) {
      CopyToRows(b.From(0, j), depth, HWY_MIN(kStrip<T>, width - j), top_of(j), kStrip<T>);
    }
    return;
  }
  // Whole rows would be written to as many places as there are strips, all in one set of the cache.
  constexpr int64_t kRowsTogether = 8;
  const T* source = b.data;
  const int64_t leading = b.leading;
  for (int64_t first = 0; first < depth; first += kRowsTogether) {
    const int64_t last = HWY_MIN(first + kRowsTogether, depth);
    int64_t j = 0;
    for (; j + kStrip<T> <= width; j += kStrip<T>) {
      for (int64_t p = first; p < last; ++p) {
        const T* row = source + p * leading + j;
        T* target = strips + j * depth + p * kStrip<T>;
        __builtin_prefetch(row + kRowsTogether * leading, 0, 2);
        hn::Store(hn::LoadU(d, row), d, target);
        hn::Store(hn::LoadU(d, row + kLanes<T>), d, target + kLanes<T>);
      }
    }
    for (; j < width; j += kLanes<T>) {
      const int64_t count = j < whole ? kLanes<T> : rest;
      for (int64_t p = first; p < last; ++p) {
        hn::Store(LoadFirst(d, source + p * leading + j, count), d, top_of(j) + p * kStrip<T>);
      }
    }
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
