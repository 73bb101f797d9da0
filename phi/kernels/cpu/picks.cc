#include "phi/kernels/picks.h"

#include <atomic>
#include <cstring>

#include "phi/kernel.h"
#include "phi/kernels/cpu/pick_ranges.h"
#include "phi/kernels/cpu/run_length.h"

namespace phi {
namespace {

constexpr int64_t kIndexGrain = 16384;
constexpr int64_t kPrefetchDistance = 8;

// Whether each int64 is in [0, limit). It looks at sign bits, which the compiler vectorises.
bool AreAllBelow(const CPUContext& ctx, const DenseTensor& index, int64_t limit) {
  const auto* values = reinterpret_cast<const uint64_t*>(index.bytes());
  const auto last = static_cast<uint64_t>(limit - 1);
  std::atomic<bool> are_below = true;
  parallel_for(ctx, index.numel(), kIndexGrain, [&](int64_t begin, int64_t end) {
    uint64_t signs = 0;
    for (int64_t i = begin; i < end; ++i) signs |= values[i] | (last - values[i]);
    if (static_cast<int64_t>(signs) < 0) are_below.store(false, std::memory_order_relaxed);
  });
  return are_below.load(std::memory_order_relaxed);
}

}  // namespace

DenseTensor CheckedRows(const CPUContext& ctx, const Picks& picks) {
  DenseTensor checked = ctx.Empty({1, picks.count()}, DataType::INT64);
  auto* rows = checked.data<int64_t>();
  VisitIndexType(picks.index.dtype(), [&]<typename Index>(Index) {
    const auto* values = picks.index.data<Index>();
    parallel_for(ctx, picks.count(), kIndexGrain, [&](int64_t begin, int64_t end) {
      const PickRule rule = picks.rule;
      for (int64_t i = begin; i < end; ++i) {
        if (!rule.Accepts(values[i])) Fail(picks.describe_bad_value(i, values[i], rule.num_rows));
        rows[i] = rule.RowOf(values[i]);
      }
    });
  });
  return checked;
}

DenseTensor indexing::BorrowedRows(const CPUContext& ctx, const Picks& picks) {
  const int64_t count = picks.count();
  const bool are_rows = picks.index.dtype() == DataType::INT64 && picks.rule.padding < 0 &&
                        AreAllBelow(ctx, picks.index, picks.rule.num_rows);
  return are_rows ? picks.index.Strided({1, count}, {count, 1}) : CheckedRows(ctx, picks);
}

void CopyPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& table,
               DenseTensor* picked) {
  const DenseTensor checked = indexing::BorrowedRows(ctx, picks);
  if (picked->numel() == 0) return;
  const int64_t row_bytes = picks.width * SizeOf(table.dtype());
  const auto copy_range = [&](int64_t matrix, int64_t begin, int64_t end) {
    const std::byte* source = table.bytes() + matrix * picks.rule.num_rows * row_bytes;
    std::byte* target = picked->bytes() + matrix * picks.count() * row_bytes;
    cpu::VisitRunLength(
        row_bytes, [=, rows = checked.data<int64_t>(), blank = picks.rule.blank()](auto bytes) {
          for (int64_t i = begin; i < end; ++i) {
            // Short rows need no help: the processor runs ahead through many of them by itself.
            if (bytes >= indexing::kLineBytes && i + kPrefetchDistance < end) {
              __builtin_prefetch(source + rows[i + kPrefetchDistance] * bytes);
            }
            if (rows[i] == blank) {
              std::memset(target + i * bytes, 0, bytes);
            } else {
              std::memcpy(target + i * bytes, source + rows[i] * bytes, bytes);
            }
          }
        });
  };
  indexing::ForPickRanges(ctx, picks.num_matrices, picks.count(), row_bytes, copy_range);
}

}  // namespace phi
