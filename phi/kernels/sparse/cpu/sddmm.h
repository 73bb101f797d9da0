#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

/// For each entry (i, j) of the mask, the dot product of row i of x with row j of y. Both are
/// row-major and `depth` wide.
template <typename T, typename Index>
struct Sddmm {
  CsrMatrix<Index> mask;
  const T* x;
  const T* y;
  T* out;
  int64_t depth;
};

/// Computes the rows from `begin` up to `end`. A row's bits do not depend on the range.
template <Isa isa, typename T, typename Index>
void SddmmRows(const Sddmm<T, Index>& product, int64_t begin, int64_t end);

}  // namespace phi::sparse
