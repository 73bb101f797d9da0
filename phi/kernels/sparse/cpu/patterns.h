#pragma once

// Other forms of a pattern, and ways to go through one.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "phi/backends/cpu/parallel.h"
#include "phi/core/sparse_tensor.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

/// The CSR pattern with the entries of a coalesced COO pattern of rank 2 or 3, in the same order.
/// It is cached.
std::shared_ptr<const CsrPattern> CsrPatternOf(const CPUContext& ctx, const CooPattern& pattern);

/// A coalesced `x` as CSR. It shares the values.
SparseCsrTensor AsCsr(const CPUContext& ctx, const SparseCooTensor& x);

/// The COO indices of a CSR pattern's entries, in the same order.
DenseTensor ExpandRows(const CPUContext& ctx, const CsrPattern& pattern);

/// `x` with each matrix transposed. The pattern, and the order of the values, are cached.
SparseCsrTensor Transposed(const CPUContext& ctx, const SparseCsrTensor& x);

template <typename Index>
CsrMatrix<Index> FirstMatrixOf(const CsrPattern& pattern) {
  return {pattern.num_rows(), pattern.num_cols(), pattern.crows().data<Index>(),
          pattern.cols().data<Index>(), 0};
}

template <typename Index>
std::vector<CsrMatrix<Index>> MatricesOf(const CsrPattern& pattern) {
  std::vector<CsrMatrix<Index>> matrices;
  for (auto next = FirstMatrixOf<Index>(pattern); std::ssize(matrices) < pattern.num_matrices();) {
    matrices.push_back(next);
    next.first += next.nnz();
    next.cols += next.nnz();
    next.crows += next.rows + 1;
  }
  return matrices;
}

/// The first row at or after `cost`, if each row costs its entries plus `row_cost`.
template <typename Index>
int64_t RowAtCost(const CsrMatrix<Index>& matrix, int64_t row_cost, int64_t cost) {
  if (cost == 0) return 0;
  const auto before = [&](const Index& offset) {
    return offset + (&offset - matrix.crows) * row_cost < cost;
  };
  return std::partition_point(matrix.crows, matrix.crows + matrix.rows, before) - matrix.crows;
}

/// Calls `body(begin, end)` on ranges of rows of about equal cost, on the context's threads.
/// `row_cost`, which is at least 1, and `grain` are in entries.
template <typename Index, typename Body>
void ForRowRanges(const CPUContext& ctx, const CsrMatrix<Index>& matrix, int64_t row_cost,
                  int64_t grain, const Body& body) {
  parallel_for(ctx, matrix.nnz() + matrix.rows * row_cost, grain, [&](int64_t begin, int64_t end) {
    body(RowAtCost(matrix, row_cost, begin), RowAtCost(matrix, row_cost, end));
  });
}

}  // namespace phi::sparse
