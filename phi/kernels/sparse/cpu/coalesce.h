#pragma once

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_tensor.h"

namespace phi::sparse {

/// `x` with its entries in row-major order and its duplicates summed, in the order given. The
/// result's pattern, and the way to it, are cached on the pattern of `x`.
SparseCooTensor Coalesce(const CPUContext& ctx, const SparseCooTensor& x);

}  // namespace phi::sparse
