// Which of two indices is less cannot be predicted, so no loop here branches on it.

#include "phi/kernels/sparse/cpu/merge_path.h"

#include <algorithm>
#include <cstring>

#include "phi/kernels/sparse/cpu/patterns.h"

namespace phi::sparse {
namespace {

// About so many entries of the two operands make a leg.
constexpr int64_t kLegLength = 4096;
// A short run of equal steps is written as so many, which takes no loop.
constexpr int64_t kShortRun = 16;

// Whether each of two entries comes no later than the other.
struct Precedence {
  bool x;
  bool y;
};

// Merges x[i, x_end) with y[j, y_end), where `order(i, j)` is their `Precedence`. Returns the end
// of the steps, and may write `kShortRun` more.
template <typename Order>
Step* WriteSteps(int64_t i, int64_t x_end, int64_t j, int64_t y_end, Order order, Step* step) {
  while (i < x_end && j < y_end) {
    const auto [in_x, in_y] = order(i, j);
    *step++ = static_cast<Step>(in_x * kInX + in_y * kInY);
    i += in_x;
    j += in_y;
  }
  const int64_t rest = (x_end - i) + (y_end - j);
  const int owner = kInY - (i < x_end);
  std::memset(step, owner, kShortRun);
  if (rest > kShortRun) std::memset(step, owner, rest);
  return step + rest;
}

// Of the result, where `entries` of the two operands took `steps`.
int64_t CountEntries(bool unites, int64_t entries, int64_t steps) {
  return unites ? steps : entries - steps;
}

void AllocateSteps(const CPUContext& ctx, int64_t entries, MergePath& path) {
  path.steps = ctx.Scratch<Step>(entries + std::ssize(path.legs) * kShortRun);
  int64_t slack = 0;
  for (MergePath::Leg& leg : path.legs) {
    leg.steps = path.steps.data() + leg.x + leg.y + slack;
    slack += kShortRun;
  }
}

void PlaceLegs(const SparsePattern& operand, MergePath& path) {
  for (MergePath::Leg& leg : path.legs) {
    leg.out = path.nnz;
    path.nnz += leg.count;
  }
  if (operand.format() == Format::CSR) RequireFits(operand, path.nnz, "the number of entries");
}

// The first position in [0, size) that is not `before`, or `size`.
template <typename Before>
int64_t FirstNot(int64_t size, const Before& before) {
  int64_t low = 0;
  while (size > 0) {
    const int64_t half = size / 2;
    const bool is_before = before(low + half);
    low += is_before ? half + 1 : 0;
    size = is_before ? size - half - 1 : half;
  }
  return low;
}

template <typename Index>
void MergeEntries(const CPUContext& ctx, const CooPattern& x, const CooPattern& y,
                  MergePath& path) {
  const auto order = [xs = x.indices().data<Index>(), ys = y.indices().data<Index>(),
                      x_nnz = x.nnz(), y_nnz = y.nnz(),
                      axes = x.dims().size()](int64_t i, int64_t j) {
    Precedence first{true, true};
    for (int axis = axes - 1; axis >= 0; --axis) {
      const Index a = xs[axis * x_nnz + i];
      const Index b = ys[axis * y_nnz + j];
      // The later axes decide a tie.
      first = {a - first.x < b, b - first.y < a};
    }
    return first;
  };
  const int64_t entries = x.nnz() + y.nnz();
  path.legs.push_back({0, 0});
  for (int64_t taken = kLegLength; taken < entries; taken += kLegLength) {
    // Where the merge stands after so many entries (Green, McColl and Bader's merge path, 2012).
    const int64_t least = std::max<int64_t>(taken - y.nnz(), 0);
    const int64_t i = least + FirstNot(std::min(taken, x.nnz()) - least, [&](int64_t k) {
                        return order(least + k, taken - least - k - 1).x;
                      });
    const int64_t j = taken - i;
    const bool splits_a_pair = i > 0 && j < y.nnz() && order(i - 1, j).y;
    path.legs.push_back({i, j + splits_a_pair});
  }
  AllocateSteps(ctx, entries, path);
  path.ForEachLeg(ctx, [&](int64_t number) {
    MergePath::Leg& leg = path.legs[number];
    const bool is_last = number + 1 == std::ssize(path.legs);
    const int64_t x_end = is_last ? x.nnz() : path.legs[number + 1].x;
    const int64_t y_end = is_last ? y.nnz() : path.legs[number + 1].y;
    const Step* end = WriteSteps(leg.x, x_end, leg.y, y_end, order, leg.steps);
    leg.count = CountEntries(path.unites, x_end - leg.x + y_end - leg.y, end - leg.steps);
  });
  PlaceLegs(x, path);
}

// Writes where each row ends among the leg's entries of the result, and returns their number.
template <typename Index>
int64_t MergeRows(CsrMatrix<Index> x, CsrMatrix<Index> y, int64_t begin, int64_t end, bool unites,
                  Step* steps, Index* crows) {
  const auto order = [xs = x.cols, ys = y.cols](int64_t i, int64_t j) {
    return Precedence{xs[i] <= ys[j], ys[j] <= xs[i]};
  };
  const int64_t skipped = int64_t{x.crows[begin]} + y.crows[begin];
  int64_t count = 0;
  Step* step = steps;
  for (int64_t row = begin; row < end; ++row) {
    const int64_t x_end = x.crows[row + 1];
    const int64_t y_end = y.crows[row + 1];
    step = WriteSteps(x.crows[row], x_end, y.crows[row], y_end, order, step);
    count = CountEntries(unites, x_end + y_end - skipped, step - steps);
    crows[row + 1] = static_cast<Index>(count);
  }
  return count;
}

template <typename Index>
void MergeMatrices(const CPUContext& ctx, const CsrPattern& x, const CsrPattern& y,
                   MergePath& path) {
  struct Rows {
    int64_t matrix;
    int64_t begin;
    int64_t end;
    int64_t first_leg;  // Of the matrix.
  };
  const auto xs = MatricesOf<Index>(x);
  const auto ys = MatricesOf<Index>(y);
  const int64_t rows = x.num_rows();
  path.crows = ctx.Empty(x.crows().dims(), x.index_dtype());
  Index* crows = path.crows.data<Index>();
  ScratchVector<Rows> spans(ctx);
  for (int64_t matrix = 0; matrix < x.num_matrices(); ++matrix) {
    const CsrMatrix<Index>& a = xs[matrix];
    const CsrMatrix<Index>& b = ys[matrix];
    const auto cost_before = [&](int64_t row) { return row + a.crows[row] + b.crows[row]; };
    const int64_t first_leg = std::ssize(spans);
    crows[matrix * (rows + 1)] = 0;
    for (int64_t begin = 0; begin < rows; begin = spans.back().end) {
      const int64_t limit = cost_before(begin) + kLegLength;
      const int64_t length = FirstNot(std::min(rows - begin, kLegLength),
                                      [&](int64_t k) { return cost_before(begin + k) < limit; });
      spans.push_back({matrix, begin, begin + length, first_leg});
      path.legs.push_back({a.first + a.crows[begin], b.first + b.crows[begin]});
    }
  }
  AllocateSteps(ctx, x.nnz() + y.nnz(), path);
  path.ForEachLeg(ctx, [&](int64_t number) {
    const Rows& span = spans[number];
    path.legs[number].count =
        MergeRows(xs[span.matrix], ys[span.matrix], span.begin, span.end, path.unites,
                  path.legs[number].steps, crows + span.matrix * (rows + 1));
  });
  PlaceLegs(x, path);
  path.ForEachLeg(ctx, [&](int64_t number) {
    const Rows span = spans[number];
    const auto before = static_cast<Index>(path.legs[number].out - path.legs[span.first_leg].out);
    Index* ends = crows + span.matrix * (rows + 1) + 1;
    for (int64_t row = span.begin; row < span.end; ++row) ends[row] += before;
  });
}

}  // namespace

MergePath FindPath(const CPUContext& ctx, const CooPattern& x, const CooPattern& y, bool unites) {
  MergePath path{unites, ScratchVector<MergePath::Leg>(ctx)};
  VisitIndexType(x.index_dtype(),
                 [&]<typename Index>(Index) { MergeEntries<Index>(ctx, x, y, path); });
  return path;
}

MergePath FindPath(const CPUContext& ctx, const CsrPattern& x, const CsrPattern& y, bool unites) {
  MergePath path{unites, ScratchVector<MergePath::Leg>(ctx)};
  VisitIndexType(x.index_dtype(),
                 [&]<typename Index>(Index) { MergeMatrices<Index>(ctx, x, y, path); });
  return path;
}

}  // namespace phi::sparse
