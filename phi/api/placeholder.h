#pragma once

// Tensors that have metadata and no elements. Any op that would read one throws.

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {

/// A dense placeholder. While a `SymbolTable` is current, `dims` may hold symbols.
PHI_API Tensor placeholder(const Dims& dims, DataType dtype);

/// A sparse one, whose nnz is unknown. -1 makes every axis sparse.
PHI_API Tensor placeholder(const Dims& dims, DataType dtype, Format format, int sparse_dim = -1,
                           DataType index_dtype = DataType::INT64);

/// The metadata of `x`, with the pattern if it is sparse. It does not keep the elements alive.
PHI_API Tensor placeholder_like(const Tensor& x);

}  // namespace phi
