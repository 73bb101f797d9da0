#pragma once

// CSR x vector. A row's sum is taken in an order that depends on its length alone, so the two ways
// below give the same bits.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

template <typename T>
struct Spmv {
  const T* values;
  const T* vec;
  T* out;
};

/// Computes the rows from `begin` up to `end`, in their own order.
template <Isa isa, typename T, typename Index>
void SpmvRows(const Spmv<T>& product, const CsrMatrix<Index>& x, int64_t begin, int64_t end);

struct ScheduledRow {
  uint32_t row;
  uint32_t start;  // Its first entry.
};

/// Rows of one length. They end where the next group's begin.
struct RowGroup {
  uint32_t length;
  uint32_t first_row;
};

/// Computes the rows of the groups from `begin` up to `end`. `cols` is in CSR order.
template <Isa isa, typename T>
void SpmvGroups(const Spmv<T>& product, const int32_t* cols, const ScheduledRow* rows,
                const RowGroup* begin, const RowGroup* end);

}  // namespace phi::sparse
