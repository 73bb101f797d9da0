#include "phi/kernels/sequence/runs.h"

#include <algorithm>
#include <cstring>

#include "phi/backends/cpu/parallel.h"
#include "phi/kernels/cpu/run_length.h"

namespace phi {
namespace {

constexpr int64_t kGrainBytes = 65536;

// The rows of `run` from `first` on.
template <typename Length>
void CopyRows(const Run& run, int64_t first, int64_t count, Length row_bytes) {
  std::byte* target = run.target + first * run.target_step;
  const int64_t target_step = run.target_step;
  if (run.source == nullptr) {
    if (target_step == row_bytes) {
      std::memset(target, 0, count * row_bytes);
    } else {
      for (int64_t i = 0; i < count; ++i) std::memset(target + i * target_step, 0, row_bytes);
    }
    return;
  }
  const std::byte* source = run.source + first * run.source_step;
  const int64_t source_step = run.source_step;
  if (count > 1 && target_step == row_bytes && source_step == row_bytes) {
    std::memcpy(target, source, count * row_bytes);
    return;
  }
  for (int64_t i = 0; i < count; ++i) {
    std::memcpy(target + i * target_step, source + i * source_step, row_bytes);
  }
}

}  // namespace

// Threads share the rows and not the runs, so one long run keeps them all busy.
void CopyRuns(const CPUContext& ctx, const Runs& runs) {
  if (runs.rows() == 0) return;
  const ScratchVector<Run>& list = runs.list();
  const int64_t grain = CeilDiv(kGrainBytes, runs.row_bytes());
  parallel_for(ctx, runs.rows(), grain, [&](int64_t begin, int64_t end) {
    cpu::VisitRunLength(runs.row_bytes(), [&](auto row_bytes) {
      auto next = std::ranges::upper_bound(list, begin, {}, &Run::rows_before);
      for (int64_t row = begin; row < end;) {
        const Run& run = next[-1];
        const int64_t stop = next == list.end() ? end : std::min(end, next++->rows_before);
        CopyRows(run, row - run.rows_before, stop - row, row_bytes);
        row = stop;
      }
    });
  });
}

}  // namespace phi
