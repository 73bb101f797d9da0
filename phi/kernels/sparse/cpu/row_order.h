#pragma once

#include <cstdint>
#include <memory>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/sparse/cpu/spmm.h"

namespace phi::sparse {

/// A matrix's rows, in an order in which those that share columns are close together. A product
/// then finds most rows of a large y in the cache, however the nodes of a graph were numbered.
struct RowOrder {
  Buffer<int32_t> crows = {};
  Buffer<int32_t> cols = {};
  Buffer<RowOrigin> origins = {};
};

/// The cached order of a single matrix, for a y with rows of `row_bytes`. Null if none was found
/// that is much better than its own, or its `uses` have been too few to pay for the search.
std::shared_ptr<const RowOrder> OrderIfWorthwhile(const CPUContext& ctx, const CsrPattern& pattern,
                                                  int64_t row_bytes, int64_t uses);

}  // namespace phi::sparse
