#include "phi/kernels/sparse/cpu/row_schedule.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "phi/backends/cpu/pointwise.h"
#include "phi/kernels/sparse/cpu/patterns.h"

namespace phi::sparse {
namespace {

constexpr int64_t kUsesBeforeScheduling = 2;
constexpr int64_t kWindowCost = 8192;  // In entries.

int64_t GroupLength(int64_t length) {
  return length < kSpmvStep ? length : CeilDiv(length, kSpmvStep) * kSpmvStep;
}

template <typename Index>
void AddWindow(const CsrMatrix<Index>& matrix, int64_t begin, int64_t end, RowSchedule& schedule) {
  const auto length = [&](int64_t row) -> int64_t {
    return matrix.crows[row + 1] - matrix.crows[row];
  };
  const auto bucket = [&](int64_t row) {
    return std::min(GroupLength(length(row)), kSpmvLongestGrouped + 1);
  };
  std::array<int64_t, kSpmvLongestGrouped + 2> next{};
  for (int64_t row = begin; row < end; ++row) ++next[bucket(row)];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), begin);
  for (int64_t row = begin; row < end; ++row) {
    schedule.rows[next[bucket(row)]++] = {static_cast<uint32_t>(row),
                                          static_cast<uint32_t>(matrix.crows[row])};
  }
  schedule.windows.push_back(std::ssize(schedule.groups));
  for (int64_t at = begin; at < end; ++at) {
    schedule.lengths[at] = static_cast<uint32_t>(length(schedule.rows[at].row));
    const auto own = static_cast<uint32_t>(GroupLength(schedule.lengths[at]));
    if (at == begin || own != schedule.groups.back().length) {
      schedule.groups.push_back({own, static_cast<uint32_t>(at)});
    }
  }
}

template <typename Index>
RowSchedule Schedule(const CPUContext& ctx, const CsrPattern& pattern) {
  const CsrMatrix<Index> matrix = FirstMatrixOf<Index>(pattern);
  RowSchedule schedule{Contiguous(ctx, pattern.cols(), DataType::INT32),
                       ctx.Scratch<ScheduledRow>(matrix.rows), ctx.Scratch<uint32_t>(matrix.rows),
                       ScratchVector<RowGroup>(ctx), ScratchVector<int64_t>(ctx)};
  const int64_t total = matrix.nnz() + matrix.rows * kSpmvRowCost;
  // An even count, so that a small matrix still splits evenly.
  const int64_t windows = 2 * CeilDiv(total, 2 * kWindowCost);
  for (int64_t window = 1, begin = 0; window <= windows; ++window) {
    const int64_t end = RowAtCost(matrix, kSpmvRowCost, total * window / windows);
    AddWindow(matrix, begin, end, schedule);
    begin = end;
  }
  schedule.windows.push_back(std::ssize(schedule.groups));
  schedule.groups.push_back({0, static_cast<uint32_t>(matrix.rows)});
  return schedule;
}

}  // namespace

std::shared_ptr<const RowSchedule> ScheduleIfWorthwhile(const CPUContext& ctx,
                                                        const CsrPattern& pattern) {
  const int64_t largest = std::max({pattern.nnz(), pattern.num_rows(), pattern.num_cols()});
  if (pattern.num_matrices() != 1 || largest > std::numeric_limits<int32_t>::max() ||
      pattern.CountUse() < kUsesBeforeScheduling) {
    return nullptr;
  }
  return pattern.cache().GetOrBuild<RowSchedule>([&] {
    return VisitIndexType(pattern.index_dtype(),
                          [&]<typename Index>(Index) { return Schedule<Index>(ctx, pattern); });
  });
}

}  // namespace phi::sparse
