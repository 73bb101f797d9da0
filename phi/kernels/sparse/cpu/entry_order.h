#pragma once

#include <cstdint>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_pattern.h"

namespace phi::sparse {

/// The positions of a pattern's entries in row-major order. Duplicates stay in the order given.
Buffer<int64_t> SortEntries(const CPUContext& ctx, const CooPattern& pattern);

}  // namespace phi::sparse
