#pragma once

// For `*.simd.cc` files: products with a panel, which is a matrix two vectors wide. The other
// factor is read an element at a time, so it needs no packing and may be transposed.

#include <cstdint>

#include "phi/kernels/cpu/stretch.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T>
inline constexpr int64_t kPanelWidth = 2 * kLanes<T>;

template <typename T>
using PanelRow = Pack<T, 2>;

template <typename T>
struct Panel {
  HWY_INLINE PanelRow<T> Get(int64_t row) const { return At(row).Get(data); }
  HWY_INLINE void Put(int64_t row, const PanelRow<T>& values) const { At(row).Put(values, data); }
  HWY_INLINE T& operator()(int64_t row, int64_t lane) const { return data[row * step + lane]; }
  HWY_INLINE Stretch<T, 2, false> At(int64_t row) const { return {row * step, kPanelWidth<T>}; }

  T* data;
  int64_t step = kPanelWidth<T>;
};

/// A matrix with any strides.
template <typename T>
struct Factor {
  HWY_INLINE Factor Transposed() const { return {data, columns, rows, column_step, row_step}; }

  const T* data;
  int64_t rows;
  int64_t columns;
  int64_t row_step;
  int64_t column_step;
};

/// A matrix of `rows` rows, as panels that follow each other.
template <typename T>
struct Panels {
  HWY_INLINE Panel<T> operator[](int64_t index) const {
    return {data + index * rows * kPanelWidth<T>};
  }

  /// Copies `source` times `scale` in, and fills the last panel up with zeros.
  HWY_NOINLINE void Load(const Factor<T> source, T scale) const {
    for (int64_t first = 0; first < source.columns; first += kPanelWidth<T>) {
      const Panel<T> panel = (*this)[first / kPanelWidth<T>];
      const int64_t left = source.columns - first;
      const int64_t lanes = left < kPanelWidth<T> ? left : kPanelWidth<T>;
      for (int64_t row = 0; row < source.rows; ++row) {
        const T* from = source.data + row * source.row_step + first * source.column_step;
        panel.Put(row, T{0});
        for (int64_t i = 0; i < lanes; ++i) panel(row, i) = from[i * source.column_step] * scale;
      }
    }
  }

  /// Copies a column to adjacent elements.
  HWY_INLINE void StoreColumn(int64_t column, T scale, T* target) const {
    const Panel<T> panel = (*this)[column / kPanelWidth<T>];
    for (int64_t row = 0; row < rows; ++row)
      target[row] = panel(row, column % kPanelWidth<T>) * scale;
  }

  T* data;
  int64_t rows;
};

template <int rows, typename T>
HWY_INLINE void MultiplyRows(const Factor<T>& a, int64_t first, Panel<T> b, const PanelRow<T>* keep,
                             Panel<T> c) {
  PanelRow<T> sums[rows];
#pragma GCC unroll 8
  for (PanelRow<T>& sum : sums) sum = T{0};
  const T* column = a.data + first * a.row_step;
#pragma GCC unroll 2
  for (int64_t k = 0; k < a.columns; ++k, column += a.column_step) {
    const PanelRow<T> across = b.Get(k);
#pragma GCC unroll 8
    for (int i = 0; i < rows; ++i) sums[i] = MulAdd(across, column[i * a.row_step], sums[i]);
  }
#pragma GCC unroll 8
  for (int i = 0; i < rows; ++i) {
    c.Put(first + i, keep == nullptr ? sums[i] : MulAdd(c.Get(first + i), *keep, sums[i]));
  }
}

/// c = a b, plus c times `keep` unless that is null.
template <typename T>
[[gnu::flatten, gnu::noinline]] void MultiplyPanel(const Factor<T> a, Panel<T> b,
                                                   const PanelRow<T>* keep, Panel<T> c) {
  // Six rows fill AVX2's registers, and four are the fewest that hide the latency.
  int64_t row = 0;
  for (; a.rows - row >= 6 && a.rows - row != 8; row += 6) MultiplyRows<6>(a, row, b, keep, c);
  for (; a.rows - row >= 4; row += 4) MultiplyRows<4>(a, row, b, keep, c);
  for (; row < a.rows; ++row) MultiplyRows<1>(a, row, b, keep, c);
}

}  // namespace PHI_ISA
}  // namespace phi::simd
