#pragma once

// Checks of indices in CPU memory. An error names the entry and the valid range.

#include "phi/core/sparse_pattern.h"

namespace phi {

/// Checks contiguous COO indices against `dims`. Returns whether they are coalesced.
bool CheckCooIndices(const Shape& dims, const DenseTensor& indices);

/// Checks contiguous CSR indices against `dims`. Returns whether the columns rise strictly within
/// each row.
bool CheckCsrIndices(const Shape& dims, const DenseTensor& crows, const DenseTensor& cols);

/// Checks every invariant of a pattern that a kernel built.
void CheckPattern(const SparsePattern& pattern);

}  // namespace phi
