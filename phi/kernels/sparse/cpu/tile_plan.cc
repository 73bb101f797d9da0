#include "phi/kernels/sparse/cpu/tile_plan.h"

#include <algorithm>
#include <atomic>
#include <limits>
#include <numeric>
#include <utility>

#include "phi/kernels/sparse/cpu/patterns.h"

namespace phi::sparse {
namespace {

// Cycles for one strip. Without tiles, an entry's row of y is near if one of the last few hundred
// entries used it or the panel uses no more rows than that, and else is past the second-level
// cache.
constexpr int64_t kTiledEntryCost = 6;
constexpr int64_t kSegmentCost = 22;
constexpr int64_t kCopyCost = 25;
constexpr int64_t kNearEntryCost = 9;
constexpr int64_t kFarEntryCost = 15;
constexpr int64_t kTwinEntryCost = 4;
constexpr int64_t kNearRows = 768;

// Planning takes about as long as so many strips.
constexpr int64_t kStripsBeforePlanning = 4;
constexpr int64_t kFewestPanelRows = 64;

template <typename Index>
class PanelPlanner {
 public:
  PanelPlanner(const CPUContext& ctx, const CsrMatrix<Index>& matrix)
      : ctx_(ctx), matrix_(matrix), ranks_(ctx.Scratch<int32_t>(matrix.columns)) {
    std::ranges::fill(ranks_, kUnused);
  }

  /// The cycles that the panels so far save. It is negative if they lose.
  int64_t saving() const { return saving_; }

  PlannedPanel Plan(int64_t begin, int64_t end) {
    PlannedPanel panel{begin, matrix_.crows[begin]};
    panel.y_rows = RankColumns(begin, end);
    const int64_t used = panel.y_rows.size();
    const int64_t blocks = std::max<int64_t>(CeilDiv(used, kMostBlockRows), 1);
    const int64_t height = CeilDiv(used, blocks);

    // A counting sort of the segments, and of their entries' slots, by block.
    ScratchVector<int64_t> next_segment(blocks + 1, ctx_);
    ScratchVector<int64_t> next_slot(blocks + 1, ctx_);
    ForEachSegment(panel, end, height, [&](int64_t block, const Segment& segment) {
      ++next_segment[block + 1];
      next_slot[block + 1] += segment.length;
    });
    std::partial_sum(next_segment.begin(), next_segment.end(), next_segment.begin());
    std::partial_sum(next_slot.begin(), next_slot.end(), next_slot.begin());
    panel.blocks = ctx_.Scratch<Block>(blocks + 1);
    for (int64_t block = 0; block <= blocks; ++block) {
      panel.blocks[block] = {next_segment[block], std::min(block * height, used)};
    }
    panel.segments = ctx_.Scratch<Segment>(next_segment.back() + kSegmentsAhead);
    std::fill_n(panel.segments.end() - kSegmentsAhead, kSegmentsAhead, Segment{});
    panel.slots = ctx_.Scratch<uint8_t>(next_slot.back());
    ForEachSegment(panel, end, height, [&](int64_t block, const Segment& segment) {
      panel.segments[next_segment[block]++] = segment;
      const Index* cols = matrix_.cols + panel.first_entry + segment.start;
      uint8_t* slots = &panel.slots[next_slot[block]];
      std::transform(cols, cols + segment.length, slots, [&, first = block * height](Index column) {
        return static_cast<uint8_t>(ranks_[column] - first);
      });
      next_slot[block] += segment.length;
    });
    for (const int64_t column : panel.y_rows) ranks_[column] = kUnused;
    saving_ -= panel.slots.size() * kTiledEntryCost + next_segment.back() * kSegmentCost +
               used * kCopyCost;
    return panel;
  }

 private:
  static constexpr int32_t kUnused = -1;

  // Lists the columns that the rows use, in order, and gives each its rank in that list.
  Buffer<int64_t> RankColumns(int64_t begin, int64_t end) {
    ScratchVector<int64_t> used(ctx_);
    int64_t far = 0;
    for (int64_t i = matrix_.crows[begin]; i < matrix_.crows[end]; ++i) {
      const int32_t last_use = std::exchange(ranks_[matrix_.cols[i]], static_cast<int32_t>(i));
      if (last_use == kUnused) used.push_back(matrix_.cols[i]);
      far += last_use == kUnused || i - last_use > kNearRows;
    }
    for (int64_t row = begin, twins = 0; row < end; row += twins) {
      twins = matrix_.CountTwins(row, std::min<int64_t>(end - row, kSpmmMostTwins));
      saving_ += twins * matrix_.length(row) * (twins > 1 ? kTwinEntryCost : kNearEntryCost);
    }
    if (std::ssize(used) > kNearRows) saving_ += far * (kFarEntryCost - kNearEntryCost);
    const Buffer<int64_t> sorted = ctx_.Scratch<int64_t>(std::ssize(used));
    std::ranges::sort(used);
    std::ranges::copy(used, sorted.begin());
    for (int32_t rank = 0; rank < sorted.size(); ++rank) ranks_[sorted[rank]] = rank;
    return sorted;
  }

  // An empty row has an empty segment, which writes its zeros.
  template <typename Visit>
  void ForEachSegment(const PlannedPanel& panel, int64_t end_row, int64_t height,
                      const Visit& visit) const {
    for (int64_t row = panel.first_row; row < end_row; ++row) {
      const int64_t first = matrix_.crows[row];
      const int64_t stop = matrix_.crows[row + 1];
      int64_t i = first;
      do {
        const int64_t start = i;
        const int64_t block = i < stop ? ranks_[matrix_.cols[i]] / height : 0;
        while (i < stop && ranks_[matrix_.cols[i]] < (block + 1) * height) ++i;
        visit(block, Segment{static_cast<uint32_t>(start - panel.first_entry),
                             static_cast<uint16_t>(row - panel.first_row),
                             static_cast<uint8_t>(i - start), start == first, i == stop});
      } while (i < stop);
    }
  }

  const CPUContext& ctx_;
  CsrMatrix<Index> matrix_;
  Buffer<int32_t> ranks_;
  int64_t saving_ = 0;
};

template <typename Index>
ScratchVector<PlannedPanel> PlanMatrix(const CPUContext& ctx, const CsrMatrix<Index>& matrix,
                                       int64_t count) {
  ScratchVector<PlannedPanel> panels(count, ctx);
  std::atomic<int64_t> saving = 0;
  const int64_t grain = count / ctx.thread_pool()->num_threads();
  parallel_for(ctx, count, grain, [&](int64_t begin, int64_t end) {
    PanelPlanner<Index> planner(ctx, matrix);
    for (int64_t i = begin; i < end; ++i) {
      panels[i] = planner.Plan(matrix.rows * i / count, matrix.rows * (i + 1) / count);
    }
    saving += planner.saving();
  });
  if (saving <= 0) panels.clear();
  return panels;
}

}  // namespace

std::shared_ptr<const TilePlan> TilesIfWorthwhile(const CPUContext& ctx, const CsrPattern& pattern,
                                                  int64_t row_bytes, int64_t uses) {
  const int64_t rows = pattern.num_rows();
  const int64_t strips = row_bytes / kTileRowBytes;
  // At most a quarter of the work may go to columns that are done twice.
  if (4 * row_bytes < 3 * CeilDiv(row_bytes, kTileRowBytes) * kTileRowBytes || strips == 0) {
    return nullptr;
  }
  const int64_t nnz = pattern.nnz() / pattern.num_matrices();
  // Each row has a segment, and each row of y is copied, at least once.
  const auto least_cost = static_cast<double>(rows) * kSegmentCost +
                          static_cast<double>(pattern.num_cols()) * kCopyCost;
  if (static_cast<double>(nnz) * (kNearEntryCost - kTiledEntryCost) <= least_cost ||
      pattern.nnz() > std::numeric_limits<int32_t>::max()) {
    return nullptr;
  }
  // Tall panels copy less, but each thread needs a task, and all as many.
  const int64_t threads = ctx.thread_pool()->num_threads();
  const int64_t turn = threads / std::gcd(threads, strips);
  const int64_t panels = CeilDiv(CeilDiv(rows, kMostPanelRows), turn) * turn;
  if ((panels > 1 && rows / panels < kFewestPanelRows) ||
      (uses + 1) * strips <= kStripsBeforePlanning) {
    return nullptr;
  }
  const auto build = [&] {
    TilePlan plan;
    VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
      for (const CsrMatrix<Index>& matrix : MatricesOf<Index>(pattern)) {
        plan.matrices.push_back(PlanMatrix(ctx, matrix, panels));
      }
    });
    return plan;
  };
  return pattern.cache().GetOrBuild<TilePlan>(build, panels);
}

}  // namespace phi::sparse
