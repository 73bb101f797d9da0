#pragma once

// SciPy's sparse formats that phi lacks, as COO tensors with the entries in stored order. Unlike
// CSR, these take no memory for rows that the file only claims.
//
// Index arrays have one axis and an integer dtype, `data` is contiguous, and no size is negative.
// Everything else is checked.

#include "phi/api/tensor.h"

namespace phi::io::numpy {

/// The arrays of the csr, csc and bsr formats.
struct Compressed {
  Tensor indptr;
  Tensor indices;
  Tensor data;
};

Tensor CooFromCsrVector(const Compressed& csr, int64_t size);
Tensor CooFromCsc(const Compressed& csc, int64_t rows, int64_t cols);

/// `data` has shape [blocks, rows of a block, columns of a block].
Tensor CooFromBsr(const Compressed& bsr, int64_t rows, int64_t cols);

/// `data[d, j]` lies in row `j - offsets[d]` and column `j`, or is padding if that is outside.
Tensor CooFromDia(const Tensor& offsets, const Tensor& data, int64_t rows, int64_t cols);

}  // namespace phi::io::numpy
