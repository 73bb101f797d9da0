#include "phi/kernels/sequence/bags.h"

#include <algorithm>
#include <ranges>
#include <span>

#include "phi/kernel.h"
#include "phi/kernels/floating.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sequence/cpu/bag_loop.h"

namespace phi {
namespace {

constexpr int64_t kGrainElements = 32768;
constexpr int64_t kIdElements = 16;  // What an id costs besides its row.
// A sequence of more rows than this is cut into pieces, so that threads can share it.
constexpr int64_t kLongRows = 8192;
constexpr int64_t kPieceRows = 1024;

using Offsets = std::span<const int64_t>;

// Calls `body(begin, end)` on ranges of sequences that are about equal in rows. An empty sequence
// has a result too, so each counts as one row more.
template <typename Body>
void ForSequenceRanges(const CPUContext& ctx, Offsets offsets, int64_t row_elements,
                       const Body& body) {
  const int64_t count = std::ssize(offsets) - 1;
  const auto work_before = [&](int64_t s) { return offsets[s] - offsets[0] + s; };
  const int64_t total = work_before(count);
  const auto first_from = [&](int64_t work) {
    if (work == 0 || work == total) return work == 0 ? 0 : count;
    return *std::ranges::lower_bound(std::views::iota(int64_t{0}, count + 1), work, {},
                                     work_before);
  };
  parallel_for(ctx, total, kGrainElements / (row_elements + 1) + 1,
               [&](int64_t begin, int64_t end) { body(first_from(begin), first_from(end)); });
}

template <typename T>
class BagSummer {
 public:
  BagSummer(const CPUContext& ctx, const Bags& bags, const DenseTensor& table)
      : ctx_(ctx),
        picks_(bags.picks),
        loop_{.table = table.data<T>(),
              .num_rows = picks_.rule.num_rows,
              .width = picks_.width,
              .padding = picks_.rule.padding,
              .ids = picks_.index.bytes(),
              .ids_are_wide = picks_.index.dtype() == DataType::INT64,
              .num_ids = picks_.count(),
              .columns = bags.columns()} {}

  void Sum(Offsets offsets, Compute<T>* sums) const {
    const auto is_long = [](int64_t begin, int64_t end) { return end - begin > kLongRows; };
    while (is_long(offsets.front(), offsets.back())) {
      const auto found = std::ranges::adjacent_find(offsets, is_long);
      if (found == offsets.end()) break;
      const int64_t before = found - offsets.begin();
      SumWhole(offsets.first(before + 1), sums);
      SumInPieces(found[0], found[1], sums + before * result_size());
      offsets = offsets.subspan(before + 1);
      sums += (before + 1) * result_size();
    }
    SumWhole(offsets, sums);
  }

 private:
  int64_t result_size() const { return loop_.columns * loop_.width; }

  void SumWhole(Offsets offsets, Compute<T>* sums) const {
    const int64_t row_elements = result_size() + loop_.columns * kIdElements;
    ForSequenceRanges(ctx_, offsets, row_elements, [&](int64_t begin, int64_t end) {
      const bool valid = VisitIsa([&](auto isa) {
        return cpu::SumBagsLoop<isa>(loop_, &offsets[begin], end - begin,
                                     sums + begin * result_size());
      });
      if (!valid) CheckedRows(ctx_, picks_);  // It finds the id, and throws.
    });
  }

  void SumInPieces(int64_t begin, int64_t end, Compute<T>* sums) const {
    const int64_t count = CeilDiv(end - begin, kPieceRows);
    const int64_t size = result_size();
    ScratchVector<int64_t> cuts(count + 1, end, ctx_);
    for (int64_t i = 0; i < count; ++i) cuts[i] = begin + i * kPieceRows;
    const auto parts = ctx_.Scratch<Compute<T>>(count * size);
    SumWhole(cuts, parts.data());
    for (int64_t step = 1; step < count; step *= 2) {
      for (int64_t i = 0; i + step < count; i += 2 * step) {
        for (int64_t k = 0; k < size; ++k) parts[i * size + k] += parts[(i + step) * size + k];
      }
    }
    std::copy_n(parts.data(), size, sums);
  }

  const CPUContext& ctx_;
  const Picks& picks_;
  cpu::BagLoop<T> loop_;
};

int64_t SizeOfBag(const Bags& bags, int64_t sequence, int64_t column) {
  const int64_t begin = bags.offsets()[sequence];
  const int64_t end = bags.offsets()[sequence + 1];
  const int64_t padding = bags.picks.rule.padding;
  if (padding < 0) return end - begin;
  return VisitIndexType(bags.picks.index.dtype(), [&]<typename Index>(Index) {
    const auto* ids = bags.picks.index.data<Index>();
    int64_t size = 0;
    for (int64_t t = begin; t < end; ++t) size += ids[t * bags.columns() + column] != padding;
    return size;
  });
}

template <typename T>
void DivideRows(const CPUContext& ctx, const Bags& bags, T* rows) {
  const int64_t columns = bags.columns();
  const int64_t width = bags.picks.width;
  const int64_t grain = CeilDiv(kGrainElements, columns * (width + kIdElements));
  parallel_for(ctx, bags.num_sequences(), grain, [&](int64_t begin, int64_t end) {
    T* row = rows + begin * columns * width;
    for (int64_t s = begin; s < end; ++s) {
      for (int64_t j = 0; j < columns; ++j, row += width) {
        const auto size = static_cast<T>(std::max<int64_t>(SizeOfBag(bags, s, j), 1));
        for (int64_t k = 0; k < width; ++k) row[k] /= size;
      }
    }
  });
}

}  // namespace

void SumBags(const CPUContext& ctx, const Bags& bags, const DenseTensor& table, DenseTensor* sums) {
  if (sums->numel() == 0) {
    CheckedRows(ctx, bags.picks);
    return;
  }
  VisitFloatingType(table.dtype(), [&]<typename T>(T) {
    BagSummer<T>(ctx, bags, table).Sum(bags.offsets(), sums->data<Compute<T>>());
  });
}

void DivideByBagSizes(const CPUContext& ctx, const Bags& bags, DenseTensor* rows) {
  if (rows->numel() == 0) return;
  if (rows->dtype() == DataType::FLOAT32) return DivideRows(ctx, bags, rows->data<float>());
  DivideRows(ctx, bags, rows->data<double>());
}

Buffer<int64_t> BagOfEachId(const CPUContext& ctx, const Bags& bags) {
  const Buffer<int64_t> result = ctx.Scratch<int64_t>(bags.picks.count());
  const Offsets offsets = bags.offsets();
  const int64_t columns = bags.columns();
  ForSequenceRanges(ctx, offsets, columns, [&](int64_t begin, int64_t end) {
    int64_t* const ids = result.data();
    for (int64_t s = begin; s < end; ++s) {
      for (int64_t j = 0; j < columns; ++j) {
        for (const int64_t t : std::views::iota(offsets[s], offsets[s + 1])) {
          ids[t * columns + j] = s * columns + j;
        }
      }
    }
  });
  return result;
}

}  // namespace phi
