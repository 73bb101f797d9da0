#pragma once

#include <cstdint>

namespace phi::sparse {

/// The structure of one matrix of a CSR pattern, as plain pointers.
template <typename Index>
struct CsrMatrix {
  int64_t rows;
  int64_t columns;
  const Index* crows;  // From 0.
  const Index* cols;
  int64_t first;  // The position of its first entry among those of the batch.

  [[gnu::always_inline]] int64_t nnz() const { return crows[rows]; }
};

}  // namespace phi::sparse
