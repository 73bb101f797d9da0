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

/// Computes the rows from `begin` up to `end`. A row's bits do not depend on the range.
template <Isa isa, typename T, typename Index>
void SpmmRows(const Spmm<T, Index>& product, int64_t begin, int64_t end);

}  // namespace phi::sparse
