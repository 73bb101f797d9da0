#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

/// With rows of y this long, a row's entries are summed in their order, however it is computed.
inline constexpr int64_t kWideRowBytes = 256;
/// So many twins, as `CsrMatrix` finds them, share their loads of a wide y.
inline constexpr int kSpmmMostTwins = 3;

/// Where a row of a reordered matrix came from.
struct RowOrigin {
  int32_t row;
  int32_t first_entry;
};

inline constexpr int64_t kOriginsAhead = 8;

/// out = x y, where y and out are row-major and `width` wide.
template <typename T, typename Index>
struct Spmm {
  CsrMatrix<Index> x;
  const T* values;
  const T* y;
  T* out;
  int64_t width;
  /// If the rows of x are in another order than `values` and `out`. There are `kOriginsAhead` more.
  const RowOrigin* origins = nullptr;
};

/// Computes the rows from `begin` up to `end`, one after the other. A row's bits do not depend on
/// the range.
template <Isa isa, typename T, typename Index>
void SpmmRows(const Spmm<T, Index>& product, int64_t begin, int64_t end);

}  // namespace phi::sparse
