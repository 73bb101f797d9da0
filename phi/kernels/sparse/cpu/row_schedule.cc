#include "phi/kernels/sparse/cpu/row_schedule.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>

#include "phi/kernels/sparse/cpu/narrow_matrix.h"
#include "phi/kernels/sparse/cpu/patterns.h"

namespace phi::sparse {
namespace {

constexpr int64_t kUsesBeforeScheduling = 2;
constexpr int64_t kWindowCost = 16384;  // In entries.
static_assert(std::in_range<uint16_t>(kWindowCost));
// Longer rows are best taken one by one in their own order, as a stream.
constexpr int64_t kLongestSorted = 128;

// A row and its twins.
struct Family {
  int64_t row;
  uint32_t length;  // As a `RowGroup` has it.
  int members;

  int64_t key() const {
    return std::min<int64_t>(length, kLongestSorted + 1) * kSpmvMostAbreast + members - 1;
  }
  int64_t words() const { return length + (length < kSpmvStep ? 2 : int64_t{3} * members); }
};

class WindowPlanner {
 public:
  WindowPlanner(const CPUContext& ctx, const CsrMatrix<int32_t>& matrix)
      : ctx_(ctx), matrix_(matrix), found_(ctx), sorted_(ctx), groups_(ctx) {}

  RowWindow Plan(int64_t begin, int64_t end) {
    RowWindow window{begin, matrix_.crows[begin], matrix_.columns};
    int64_t last_column = 0;
    int64_t words = 0;
    found_.clear();
    for (int64_t row = begin; row < end; row += found_.back().members) {
      const int64_t length = matrix_.length(row);
      const int64_t rounded = length < kSpmvStep ? length : CeilDiv(length, kSpmvStep) * kSpmvStep;
      const int members = matrix_.CountTwins(row, std::min<int64_t>(end - row, kSpmvMostAbreast));
      found_.push_back({row, static_cast<uint32_t>(rounded), members});
      words += found_.back().words();
      if (length == 0) continue;
      const int32_t* cols = matrix_.cols + matrix_.crows[row];
      window.first_column = std::min<int64_t>(window.first_column, cols[0]);
      last_column = std::max<int64_t>(last_column, cols[length - 1]);
    }
    Sort();
    if (last_column - window.first_column <= std::numeric_limits<uint16_t>::max()) {
      Describe(ctx_.Scratch<uint16_t>(words), window);
    } else {
      Describe(ctx_.Scratch<uint32_t>(words), window);
    }
    return window;
  }

 private:
  void Sort() {
    std::array<int64_t, (kLongestSorted + 2) * kSpmvMostAbreast> next{};
    for (const Family& family : found_) ++next[family.key()];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), int64_t{0});
    sorted_.resize(found_.size());
    for (const Family& family : found_) sorted_[next[family.key()]++] = family;
  }

  template <typename Word>
  void Describe(const Buffer<Word>& words, RowWindow& window) {
    groups_.clear();
    Word* next = words.data();
    for (std::span<const Family> rest = sorted_; !rest.empty();) {
      const Family& first = rest.front();
      const bool joins = first.members == 1 && first.length >= kSpmvStep &&
                         first.length <= kLongestSorted && rest.size() >= kSpmvMostAbreast &&
                         rest[kSpmvMostAbreast - 1].key() == first.key();
      const std::span bundle = rest.first(joins ? kSpmvMostAbreast : 1);
      Count({first.length, 0, static_cast<uint8_t>(bundle.size() * first.members),
             first.members > 1});
      next = Write(bundle, window, next);
      rest = rest.subspan(bundle.size());
    }
    window.words = words;
    window.groups = ctx_.Scratch<RowGroup>(std::ssize(groups_));
    std::ranges::copy(groups_, window.groups.begin());
  }

  void Count(const RowGroup& kind) {
    const auto shape = [](const RowGroup& g) { return std::tie(g.length, g.abreast, g.are_twins); };
    if (groups_.empty() || shape(groups_.back()) != shape(kind)) groups_.push_back(kind);
    ++groups_.back().bundles;
  }

  template <typename Word>
  Word* Write(std::span<const Family> bundle, const RowWindow& window, Word* next) const {
    const auto put = [&next](int64_t number) { *next++ = static_cast<Word>(number); };
    const auto put_columns = [&](int64_t entry, int64_t count) {
      for (int64_t i = 0; i < count; ++i) put(matrix_.cols[entry + i] - window.first_column);
    };
    const int64_t length = bundle[0].length;
    for (const Family& family : bundle) {
      for (int64_t row = family.row; row < family.row + family.members; ++row) {
        put(row - window.first_row);
        put(matrix_.crows[row] - window.first_entry);
        if (length >= kSpmvStep) put(matrix_.length(row) - (length - kSpmvStep));
      }
    }
    if (length < kSpmvStep) put_columns(matrix_.crows[bundle[0].row], length);
    for (int64_t i = 0; i + kSpmvStep <= length; i += kSpmvStep) {
      for (const Family& family : bundle) {
        const int64_t last_step = matrix_.length(family.row) - kSpmvStep;
        put_columns(matrix_.crows[family.row] + std::min(i, last_step), kSpmvStep);
      }
    }
    return next;
  }

  const CPUContext& ctx_;
  CsrMatrix<int32_t> matrix_;
  ScratchVector<Family> found_;
  ScratchVector<Family> sorted_;
  ScratchVector<RowGroup> groups_;
};

RowSchedule Schedule(const CPUContext& ctx, const CsrMatrix<int32_t>& matrix) {
  const int64_t total = matrix.nnz() + matrix.rows * kSpmvRowCost;
  // An even count, so that a small matrix still splits evenly.
  const int64_t count = 2 * CeilDiv(total, 2 * kWindowCost);
  const auto first_row = [&](int64_t window) {
    return RowAtCost(matrix, kSpmvRowCost, window * CeilDiv(total, count));
  };
  RowSchedule schedule{ScratchVector<RowWindow>(count, ctx)};
  parallel_for(ctx, count, 2, [&](int64_t begin, int64_t end) {
    WindowPlanner planner(ctx, matrix);
    for (int64_t i = begin; i < end; ++i) {
      schedule.windows[i] = planner.Plan(first_row(i), first_row(i + 1));
    }
  });
  return schedule;
}

}  // namespace

std::shared_ptr<const RowSchedule> ScheduleIfWorthwhile(const CPUContext& ctx,
                                                        const CsrPattern& pattern, int64_t uses) {
  if (uses < kUsesBeforeScheduling || !NarrowMatrix::Fits(pattern)) return nullptr;
  return pattern.cache().GetOrBuild<RowSchedule>(
      [&] { return Schedule(ctx, NarrowMatrix(ctx, pattern).View()); });
}

}  // namespace phi::sparse
