#include "phi/kernels/indexing/puts.h"

#include <algorithm>
#include <cstring>
#include <span>

#include "phi/kernels/cpu/pick_ranges.h"
#include "phi/kernels/cpu/run_length.h"

namespace phi::indexing {
namespace {

// Tells which picks are the last of their row.
class LastPicks {
 public:
  // Only the picked rows of the scratch are touched, so a large table costs nothing.
  LastPicks(const CPUContext& ctx, const Picks& picks, const int64_t* rows)
      : rows_(rows), last_(ctx.Scratch<int64_t>(picks.rule.num_rows)) {
    for (int64_t i = 0, count = picks.count(); i < count; ++i) last_[rows[i]] = i;
  }

  bool Has(int64_t pick) const { return last_[rows_[pick]] == pick; }

 private:
  const int64_t* rows_;
  Buffer<int64_t> last_;
};

}  // namespace

void WritePicks(const CPUContext& ctx, const Puts& puts, const DenseTensor& values,
                DenseTensor* table) {
  const Picks& picks = puts.picks;
  const DenseTensor checked = BorrowedRows(ctx, picks);
  if (values.numel() == 0) return;
  const auto* rows = checked.data<int64_t>();
  const int64_t row_bytes = picks.width * SizeOf(values.dtype());
  const auto write = [&](int64_t matrix, int64_t begin, int64_t end, auto bytes, auto is_wanted) {
    const std::byte* source = values.bytes() + matrix * picks.count() * bytes;
    std::byte* target = table->bytes() + matrix * picks.rule.num_rows * bytes;
    const int64_t* const own_rows = rows;  // A store of bytes could seem to change a capture.
    for (int64_t i = begin; i < end; ++i) {
      if (is_wanted(i)) std::memcpy(target + own_rows[i] * bytes, source + i * bytes, bytes);
    }
  };
  if (row_bytes >= kLineBytes) {
    const LastPicks last(ctx, picks, rows);
    return ForPickRanges(ctx, picks.num_matrices, picks.count(), row_bytes,
                         [&](int64_t matrix, int64_t begin, int64_t end) {
                           write(matrix, begin, end, row_bytes,
                                 [&](int64_t pick) { return last.Has(pick); });
                         });
  }
  // Writing a short row costs no more than finding out whether it is the last.
  const Parts parts(puts);
  parts.ForRanges(ctx, [&](int64_t begin, int64_t end) {
    cpu::VisitRunLength(row_bytes, [&](auto bytes) {
      for (int64_t number = begin; number < end; ++number) {
        const Part part = parts[number];
        write(part.matrix, part.begin, part.end, bytes, [](int64_t /*pick*/) { return true; });
      }
    });
  });
}

void ClearOverwritten(const CPUContext& ctx, const Picks& picks, DenseTensor* values) {
  if (values->numel() == 0) return;
  const DenseTensor rows = BorrowedRows(ctx, picks);
  const LastPicks last(ctx, picks, rows.data<int64_t>());
  const int64_t bytes = picks.width * SizeOf(values->dtype());
  parallel_for(ctx, picks.count(), GrainOfRows(bytes), [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      if (!last.Has(i)) std::memset(values->bytes() + i * bytes, 0, bytes);
    }
  });
}

void DivideByCounts(const CPUContext& ctx, const Picks& picks, bool includes_self,
                    DenseTensor* table) {
  const DenseTensor checked = BorrowedRows(ctx, picks);
  if (table->numel() == 0) return;
  const Buffer<int64_t> counts = ctx.Scratch<int64_t>(picks.rule.num_rows);
  std::ranges::fill(counts, includes_self ? 1 : 0);
  for (const int64_t row : std::span(checked.data<int64_t>(), picks.count())) ++counts[row];
  VisitFoldType(table->dtype(), [&]<typename T>(T) {
    const int64_t grain = GrainOfRows(picks.width * sizeof(T));
    parallel_for(ctx, counts.size(), grain, [&](int64_t begin, int64_t end) {
      const int64_t width = picks.width;
      T* row = table->data<T>() + begin * width;
      for (int64_t i = begin; i < end; ++i, row += width) {
        if (counts[i] <= 1) continue;
        const auto count = static_cast<T>(counts[i]);
        for (int64_t j = 0; j < width; ++j) row[j] /= count;
      }
    });
  });
}

}  // namespace phi::indexing
