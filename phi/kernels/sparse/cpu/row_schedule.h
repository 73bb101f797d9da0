#pragma once

#include <cstdint>
#include <memory>
#include <variant>

#include "phi/backends/cpu/context.h"
#include "phi/core/sparse_pattern.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/spmv.h"

namespace phi::sparse {

/// Neighbouring rows that fit the cache, sorted so that a product's branches are predictable. Its
/// words count rows, entries and columns from its first, so they mostly fit 16 bits.
struct RowWindow {
  int64_t first_row = 0;
  int64_t first_entry = 0;
  int64_t first_column = 0;
  Buffer<RowGroup> groups = {};
  std::variant<Buffer<uint16_t>, Buffer<uint32_t>> words = {};
};

/// The windows of a matrix, which take about equally long.
struct RowSchedule {
  ScratchVector<RowWindow> windows;
};

/// The cached schedule of a single matrix. Null until the pattern has had enough `uses` to pay for
/// one, and for a matrix too large for 32-bit positions.
std::shared_ptr<const RowSchedule> ScheduleIfWorthwhile(const CPUContext& ctx,
                                                        const CsrPattern& pattern, int64_t uses);

/// What a row costs a matrix-vector product beyond its entries, in entries.
inline constexpr int64_t kSpmvRowCost = 3;

}  // namespace phi::sparse
