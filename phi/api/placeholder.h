#pragma once

// Tensors that have metadata and no elements. Any op that would read one throws.

#include "phi/api/tensor.h"

namespace phi {

/// A dense placeholder. While a `SymbolTable` is current, `dims` may hold symbols.
Tensor placeholder(const Dims& dims, DataType dtype);

/// A sparse one, whose nnz is unknown. -1 makes every axis sparse.
Tensor placeholder(const Dims& dims, DataType dtype, Format format, int sparse_dim = -1,
                   DataType index_dtype = DataType::INT64);

/// The metadata of `x`, with the pattern if it is sparse. It does not keep the elements alive.
Tensor placeholder_like(const Tensor& x);

}  // namespace phi
