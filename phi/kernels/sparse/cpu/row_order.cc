#include "phi/kernels/sparse/cpu/row_order.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>

#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/narrow_matrix.h"

namespace phi::sparse {
namespace {

// A smaller y stays in the last-level cache in any order.
constexpr double kCachedBytes = 24 << 20;
// The search takes about as long as products with so many bytes in a row of y.
constexpr int64_t kBytesBeforeSearching = 2048;
// The rows of y that the cache is taken to hold.
constexpr int32_t kRecentRows = 4096;
constexpr int64_t kClusterRows = 256;
// A column with more entries says little about which rows belong together.
constexpr int64_t kLongestFollowed = 32;

// How often a product that takes the rows in this order would fetch a row of y from memory.
int64_t CountMisses(const CPUContext& ctx, const CsrMatrix<int32_t>& matrix, const auto& order) {
  ScratchVector<int32_t> last_use(matrix.columns, -kRecentRows - 1, ctx);
  int32_t misses = 0;
  for (const int64_t row : order) {
    for (int64_t i = matrix.crows[row]; i < matrix.crows[row + 1]; ++i) {
      int32_t& last = last_use[matrix.cols[i]];
      misses += last < misses - kRecentRows;
      last = misses;
    }
  }
  return misses;
}

// Grows one small cluster of rows after the other, breadth first. Each starts at the edge of an
// earlier one.
class Clusters {
 public:
  Clusters(const CPUContext& ctx, const CsrMatrix<int32_t>& matrix)
      : matrix_(matrix),
        starts_(matrix.columns + 2, ctx),
        users_(ctx.Scratch<int32_t>(matrix.nnz())),
        is_listed_(matrix.rows, ctx),
        is_followed_(matrix.columns, ctx),
        order_(ctx) {
    for (const int32_t column : std::span(matrix.cols, matrix.nnz()))
      ++starts_[column + int64_t{2}];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (int32_t row = 0; row < matrix.rows; ++row) {
      for (int64_t i = matrix.crows[row]; i < matrix.crows[row + 1]; ++i) {
        users_[starts_[matrix.cols[i] + int64_t{1}]++] = row;
      }
    }
    order_.reserve(matrix.rows);
  }

  ScratchVector<int32_t> Order() && {
    int64_t edge = 0;  // Rows of the order before it have had their neighbours listed.
    for (int32_t unlisted = 0; std::ssize(order_) < matrix_.rows;) {
      const int64_t first = std::ssize(order_);
      edge < first ? ListNeighbours(order_[edge++]) : List(unlisted++);
      for (int64_t i = first; i < std::ssize(order_) && std::ssize(order_) < first + kClusterRows;
           ++i) {
        ListNeighbours(order_[i]);
      }
    }
    return std::move(order_);
  }

 private:
  void List(int32_t row) {
    if (!std::exchange(is_listed_[row], true)) order_.push_back(row);
  }

  void ListNeighbours(int32_t row) {
    for (const int64_t column : std::span(matrix_.cols + matrix_.crows[row], matrix_.length(row))) {
      if (std::exchange(is_followed_[column], true)) continue;
      if (starts_[column + 1] - starts_[column] > kLongestFollowed) continue;
      for (int32_t i = starts_[column]; i < starts_[column + 1]; ++i) List(users_[i]);
    }
  }

  CsrMatrix<int32_t> matrix_;
  ScratchVector<int32_t> starts_;  // Of each column's users.
  Buffer<int32_t> users_;
  ScratchVector<uint8_t> is_listed_;
  ScratchVector<uint8_t> is_followed_;
  ScratchVector<int32_t> order_;
};

// It is empty unless it halves the misses.
RowOrder Search(const CPUContext& ctx, const CsrMatrix<int32_t>& matrix) {
  const int64_t to_beat = CountMisses(ctx, matrix, std::views::iota(int64_t{0}, matrix.rows)) / 2;
  if (to_beat <= matrix.columns) return {};
  const ScratchVector<int32_t> rows = Clusters(ctx, matrix).Order();
  if (CountMisses(ctx, matrix, rows) > to_beat) return {};

  RowOrder order{ctx.Scratch<int32_t>(matrix.rows + 1), ctx.Scratch<int32_t>(matrix.nnz()),
                 ctx.Scratch<RowOrigin>(matrix.rows + kOriginsAhead)};
  int32_t done = order.crows[0] = 0;
  for (int64_t place = 0; const int32_t row : rows) {
    order.origins[place] = {row, matrix.crows[row]};
    for (int64_t i = matrix.crows[row]; i < matrix.crows[row + 1]; ++i) {
      order.cols[done++] = matrix.cols[i];
    }
    order.crows[++place] = done;
  }
  std::fill_n(order.origins.end() - kOriginsAhead, kOriginsAhead, RowOrigin{});
  return order;
}

}  // namespace

std::shared_ptr<const RowOrder> OrderIfWorthwhile(const CPUContext& ctx, const CsrPattern& pattern,
                                                  int64_t row_bytes, int64_t uses) {
  const int64_t columns = pattern.num_cols();
  if (row_bytes < kWideRowBytes || uses < CeilDiv(kBytesBeforeSearching, row_bytes) ||
      static_cast<double>(columns) * static_cast<double>(row_bytes) < kCachedBytes ||
      pattern.nnz() / 2 <= columns || !NarrowMatrix::Fits(pattern)) {
    return nullptr;
  }
  const auto order = pattern.cache().GetOrBuild<RowOrder>(
      [&] { return Search(ctx, NarrowMatrix(ctx, pattern).View()); });
  return order->origins.size() > 0 ? order : nullptr;
}

}  // namespace phi::sparse
