// Picks are sorted by their row, and each row's are folded as a tree. Narrow rows are not worth a
// sort, and are folded in the order given, where that loses no precision.

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <type_traits>
#include <utility>

#include "phi/kernel.h"
#include "phi/kernels/cpu/pick_ranges.h"
#include "phi/kernels/floating.h"
#include "phi/kernels/sparse/cpu/entry_order.h"

namespace phi::indexing {
namespace {

constexpr int64_t kColumnBlock = 256;  // Folded at a time, on the stack.
constexpr size_t kLeafRows = 16;       // Folded one after the other.
constexpr int64_t kRowsAhead = 8;
constexpr int64_t kFetchedBytes = 512;  // The processor follows a longer row by itself.
constexpr int64_t kNarrowRow = 4;
constexpr int64_t kRowsPerPick = 8;  // Widening more rows than this costs more than the sort.

// The picks of `rows[i]` are at the positions `order[starts[i]]` up to `order[starts[i + 1]]` of
// what was picked. The rows rise. Blanks are left out.
struct Groups {
  Buffer<int64_t> order;
  Buffer<int64_t> starts;
  Buffer<int64_t> rows;
  int64_t size = 0;
};

Groups GroupByRow(const CPUContext& ctx, const Picks& picks, const DenseTensor& checked) {
  const int64_t count = picks.count();
  const int64_t most = std::min(count, picks.rule.num_rows) + 1;
  Groups groups{{}, ctx.Scratch<int64_t>(most), ctx.Scratch<int64_t>(most)};
  DenseTensor sorted = checked;
  if (std::ranges::is_sorted(std::span(checked.data<int64_t>(), count))) {
    groups.order = ctx.Scratch<int64_t>(count);
    std::iota(groups.order.begin(), groups.order.end(), int64_t{0});
  } else {
    const CooPattern pattern({CheckedAdd(picks.rule.blank(), 1)}, checked, /*coalesced=*/false);
    sorted = ctx.Empty(checked.dims(), DataType::INT64);
    groups.order = sparse::SortEntries(ctx, pattern, &sorted);
  }
  const int64_t* rows = sorted.data<int64_t>();
  const int64_t end = std::lower_bound(rows, rows + count, picks.rule.blank()) - rows;
  // Each pick is written as a start, and kept by moving on: a branch would be unpredictable.
  int64_t size = 0;
  for (int64_t at = 0, previous = -1; at < end; previous = rows[at++]) {
    groups.starts[size] = at;
    groups.rows[size] = rows[at];
    size += rows[at] != previous ? 1 : 0;
  }
  groups.starts[size] = end;
  groups.size = size;
  if (picks.sources != nullptr) {
    parallel_for(ctx, count, GrainOfRows(0), [&](int64_t first, int64_t last) {
      for (int64_t i = first; i < last; ++i) groups.order[i] = picks.sources[groups.order[i]];
    });
  }
  return groups;
}

// Folds rows of one matrix.
template <Fold fold, typename T>
struct RowFolder {
  using C = Compute<T>;

  const T* matrix;
  int64_t width;
  const int64_t* end_of_order;

  void FoldGroup(std::span<const int64_t> positions, bool includes_self, T* row) const {
    if (width == 1 && positions.size() == 1 && !includes_self) {
      *row = matrix[positions[0]];
      return;
    }
    for (int64_t first = 0; first < width; first += kColumnBlock) {
      const int64_t columns = std::min(kColumnBlock, width - first);
      C totals[kColumnBlock];
      FoldRows(positions, first, columns, totals);
      if constexpr (Half<T>) {
        C spare[kColumnBlock];
        if (includes_self) FoldInto(totals, Widened(row + first, columns, spare), columns);
        cpu::ConvertElements(row + first, kDataTypeOf<T>, totals, DataType::FLOAT32, columns);
      } else if (includes_self) {
        FoldInto(row + first, totals, columns);
      } else {
        std::copy_n(totals, columns, row + first);
      }
    }
  }

 private:
  static void FoldInto(C* __restrict totals, const C* __restrict terms, int64_t columns) {
    for (int64_t j = 0; j < columns; ++j) totals[j] = Folded(fold, totals[j], terms[j]);
  }

  static const C* Widened(const T* terms, int64_t columns, C* spare) {
    if constexpr (Half<T>) {
      cpu::ConvertElements(spare, DataType::FLOAT32, terms, kDataTypeOf<T>, columns);
      return spare;
    } else {
      return terms;
    }
  }

  // Of the `columns` columns from `first` on.
  void FoldRows(std::span<const int64_t> positions, int64_t first, int64_t columns,
                C* totals) const {
    C spare[kColumnBlock];
    if (positions.size() > kLeafRows) {
      FoldRows(positions.first(positions.size() / 2), first, columns, totals);
      FoldRows(positions.subspan(positions.size() / 2), first, columns, spare);
      return FoldInto(totals, spare, columns);
    }
    const int64_t fetched = std::min<int64_t>(columns, kFetchedBytes / sizeof(T));
    const auto terms_at = [&](const int64_t& position) {
      if (first == 0 && end_of_order - &position > kRowsAhead) {
        const T* ahead = matrix + (&position)[kRowsAhead] * width;
        for (int64_t j = 0; j < fetched; j += kLineBytes / sizeof(T)) __builtin_prefetch(ahead + j);
      }
      return Widened(matrix + position * width + first, columns, spare);
    };
    std::copy_n(terms_at(positions[0]), columns, totals);
    for (const int64_t& position : positions.subspan(1)) {
      FoldInto(totals, terms_at(position), columns);
    }
  }
};

// Where the groups go: each to its row of `table` or, if `is_packed`, to the next row.
struct Target {
  DenseTensor* table;
  bool includes_self = false;
  bool is_packed = false;
};

template <Fold fold, typename T>
void FoldGroups(const CPUContext& ctx, const Picks& picks, const Groups& groups,
                const DenseTensor& values, const Target& target) {
  const int64_t width = picks.width;
  const int64_t* starts = groups.starts.data();
  const auto fold_range = [&](int64_t matrix, int64_t begin, int64_t end) {
    const RowFolder<fold, T> folder{values.data<T>() + matrix * picks.count() * width, width,
                                    groups.order.end()};
    T* rows = target.table->data<T>() + matrix * picks.rule.num_rows * width;
    // Threads share out picks, since a few rows may have most of them; a group goes with its first.
    int64_t group = std::lower_bound(starts, starts + groups.size, begin) - starts;
    for (; starts[group] < end; ++group) {
      const std::span positions(groups.order.data() + starts[group],
                                groups.order.data() + starts[group + 1]);
      T* row = rows + (target.is_packed ? group : groups.rows[group]) * width;
      folder.FoldGroup(positions, target.includes_self, row);
    }
  };
  ForPickRanges(ctx, picks.num_matrices, starts[groups.size], width * sizeof(T), fold_range);
}

void SumGroups(const CPUContext& ctx, const Picks& picks, const Groups& groups,
               const DenseTensor& values, const Target& target) {
  VisitFloatingType(values.dtype(), [&]<typename T>(T) {
    FoldGroups<Fold::kSum, T>(ctx, picks, groups, values, target);
  });
}

// Folds one part into `totals`, which hold its rows. No pick is a blank.
template <Fold fold, typename T, typename Total>
void FoldPart(const Picks& picks, const int64_t* rows, const Part part, bool includes_self,
              const T* values, Total* totals) {
  const int64_t* sources = picks.sources;
  const auto run = [=](auto width) {
    for (int64_t i = part.begin; i < part.end && !includes_self; ++i) {
      Total* row = totals + (rows[i] - part.first_row) * width;
      for (int64_t j = 0; j < width; ++j) row[j] = IdentityOf<Total>(fold);
    }
    for (int64_t i = part.begin; i < part.end; ++i) {
      const T* terms = values + (sources != nullptr ? sources[i] : i) * width;
      Total* row = totals + (rows[i] - part.first_row) * width;
      for (int64_t j = 0; j < width; ++j) row[j] = Folded<Total>(fold, row[j], terms[j]);
    }
  };
  picks.width == 1 ? run(std::integral_constant<int64_t, 1>{})
                   : run(std::min(picks.width, kNarrowRow));
}

template <Fold fold, typename T>
void FoldInOrder(const CPUContext& ctx, const Puts& puts, const int64_t* rows, bool includes_self,
                 const T* values, T* table) {
  const Picks& picks = puts.picks;
  const int64_t size = puts.part_rows * picks.width;
  constexpr bool kWidens = fold == Fold::kSum && std::same_as<T, float>;
  const Parts parts(puts);
  parts.ForRanges(ctx, [&](int64_t begin, int64_t end) {
    const Buffer<double> wide = kWidens ? ctx.Scratch<double>(size) : Buffer<double>();
    for (int64_t number = begin; number < end; ++number) {
      const Part part = parts[number];
      const T* terms = values + part.matrix * picks.count() * picks.width;
      T* own = table + (part.matrix * picks.rule.num_rows + part.first_row) * picks.width;
      if constexpr (kWidens) {
        cpu::ConvertElements(wide.data(), DataType::FLOAT64, own, DataType::FLOAT32, size);
        FoldPart<fold>(picks, rows, part, includes_self, terms, wide.data());
        cpu::ConvertElements(own, DataType::FLOAT32, wide.data(), DataType::FLOAT64, size);
      } else {
        FoldPart<fold>(picks, rows, part, includes_self, terms, own);
      }
    }
  });
}

template <Fold fold, typename T>
void FoldIn(const CPUContext& ctx, const Puts& puts, const DenseTensor& rows,
            const DenseTensor& values, const Target& target) {
  const Picks& picks = puts.picks;
  // A sum of doubles has no wider type.
  if constexpr (fold != Fold::kSum || !std::same_as<T, double>) {
    const bool is_dense = picks.rule.num_rows / kRowsPerPick <= picks.count();
    if (picks.width <= kNarrowRow && picks.rule.padding < 0 && is_dense) {
      return FoldInOrder<fold>(ctx, puts, rows.data<int64_t>(), target.includes_self,
                               values.data<T>(), target.table->data<T>());
    }
  }
  FoldGroups<fold, T>(ctx, picks, GroupByRow(ctx, picks, rows), values, target);
}

}  // namespace

void FoldPicks(const CPUContext& ctx, const Puts& puts, Fold fold, bool includes_self,
               const DenseTensor& values, DenseTensor* table) {
  const Picks& picks = puts.picks;
  const DenseTensor rows = BorrowedRows(ctx, picks);
  if (table->numel() == 0 || picks.count() == 0) return;
  const Target target{table, includes_self};
  if (IsHalf(table->dtype())) {
    return SumGroups(ctx, picks, GroupByRow(ctx, picks, rows), values, target);
  }
  VisitFoldType(table->dtype(), [&]<typename T>(T) {
    using enum Fold;
    constexpr std::array kFolds = {FoldIn<kSum, T>, FoldIn<kProduct, T>, FoldIn<kMax, T>,
                                   FoldIn<kMin, T>};
    kFolds[static_cast<size_t>(fold)](ctx, puts, rows, values, target);
  });
}

}  // namespace phi::indexing

namespace phi {

void SumPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              DenseTensor* table) {
  const DenseTensor rows = indexing::BorrowedRows(ctx, picks);
  if (table->numel() == 0) return;
  const auto groups = indexing::GroupByRow(ctx, picks, rows);
  if (groups.size < picks.rule.num_rows) Fill(ctx, 0, table);
  SumGroups(ctx, picks, groups, picked, {table});
}

void SumPicks(const CPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              SparseCooTensor* table) {
  const auto groups = indexing::GroupByRow(ctx, picks, indexing::BorrowedRows(ctx, picks));
  DenseTensor indices = ctx.Empty({1, groups.size}, DataType::INT64);
  std::copy_n(groups.rows.data(), groups.size, indices.data<int64_t>());
  DenseTensor values = ctx.Empty(table->ValuesShape(groups.size), picked.dtype());
  SumGroups(ctx, picks, groups, picked, {.table = &values, .is_packed = true});
  table->SetMember(std::move(indices), std::move(values), /*coalesced=*/true);
}

}  // namespace phi
