#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "phi/backends/cpu/pointwise.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

/// A pattern of one matrix with int32 indices, which are copied if they are not. Planning runs
/// once for a pattern, and is not worth compiling for each type.
class NarrowMatrix {
 public:
  static bool Fits(const CsrPattern& pattern) {
    return pattern.num_matrices() == 1 &&
           std::in_range<int32_t>(
               std::max({pattern.nnz(), pattern.num_rows(), pattern.num_cols()}));
  }

  NarrowMatrix(const CPUContext& ctx, const CsrPattern& pattern)
      : columns_(pattern.num_cols()),
        crows_(Contiguous(ctx, pattern.crows(), DataType::INT32)),
        cols_(Contiguous(ctx, pattern.cols(), DataType::INT32)) {}

  CsrMatrix<int32_t> View() const {
    return {crows_.numel() - 1, columns_, crows_.data<int32_t>(), cols_.data<int32_t>(), 0};
  }

 private:
  int64_t columns_;
  DenseTensor crows_;
  DenseTensor cols_;
};

}  // namespace phi::sparse
