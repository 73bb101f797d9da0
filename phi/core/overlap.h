#pragma once

// Whether views share memory. The answers come from addresses, not storages, so they also hold for
// two tensors that wrap the same borrowed memory.

#include "phi/core/dense_tensor.h"

namespace phi {

/// False only if no byte belongs to both.
bool MayOverlap(const DenseTensor& a, const DenseTensor& b);

/// Whether each element of one is exactly the same element of the other.
bool IsSameView(const DenseTensor& a, const DenseTensor& b);

/// False only if all elements have different addresses.
bool MayOverlapItself(const DenseTensor& x);

}  // namespace phi
