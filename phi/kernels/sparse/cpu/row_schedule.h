#pragma once

#include <cstdint>
#include <memory>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/spmv.h"

namespace phi::sparse {

/// An order for the rows of a matrix in which a product's branches are predictable. The rows fall
/// into windows that take about equally long and fit the cache, and each window is sorted by
/// length.
struct RowSchedule {
  DenseTensor cols;  // As int32.
  Buffer<ScheduledRow> rows;
  Buffer<uint32_t> lengths;
  ScratchVector<RowGroup> groups;  // And one more, which marks the end.
  ScratchVector<int64_t> windows;  // The first group of each, and the end.
};

/// The cached schedule of a single matrix. Null until the pattern has been used often enough to pay
/// for one, and for a matrix too large for 32-bit positions.
std::shared_ptr<const RowSchedule> ScheduleIfWorthwhile(const CPUContext& ctx,
                                                        const CsrPattern& pattern);

/// What a row costs a matrix-vector product beyond its entries, in entries.
inline constexpr int64_t kSpmvRowCost = 3;

}  // namespace phi::sparse
