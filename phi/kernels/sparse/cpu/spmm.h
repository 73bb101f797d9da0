#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

/// out = x y, where y and out are row-major and `width` wide.
template <typename T, typename Index>
struct Spmm {
  CsrMatrix<Index> x;
  const T* values;
  const T* y;
  T* out;
  int64_t width;
};

/// Computes the rows from `begin` up to `end`, one after the other. A row's bits do not depend on
/// the range.
template <Isa isa, typename T, typename Index>
void SpmmRows(const Spmm<T, Index>& product, int64_t begin, int64_t end);

/// The size of what `SpmmTile` computes at most, and of the blocks of y that it goes through.
struct SpmmTiling {
  static constexpr int64_t kRows = 256;
  static constexpr int64_t kRowBytes = 256;
  static constexpr int64_t kBlockRows = 96;  // Three quarters of the first-level cache.
  static constexpr int64_t kScratchBytes = (kRows + kBlockRows) * kRowBytes;
};

/// Computes the rows from `begin` up to `end` in the columns from `column` on. It is for an x so
/// dense that each block of y pays for being copied to where it stays in the first-level cache.
template <Isa isa, typename T, typename Index>
void SpmmTile(const Spmm<T, Index>& product, int64_t begin, int64_t end, int64_t column,
              T* scratch);

}  // namespace phi::sparse
