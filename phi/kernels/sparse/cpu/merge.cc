#include "phi/kernels/sparse/merge.h"

#include <algorithm>
#include <memory>
#include <numeric>

#include "phi/kernel.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/entry_order.h"
#include "phi/kernels/sparse/cpu/run_ranges.h"

namespace phi::sparse {
namespace {

constexpr int64_t kGrain = 4096;

// Where each run of equal entries starts among the sorted ones, and the end.
template <typename Index>
Buffer<int64_t> FindRuns(const CPUContext& ctx, const DenseTensor& sorted) {
  const int64_t nnz = sorted.dims()[1];
  const int64_t pieces = CeilDiv(nnz, kGrain);
  const Buffer<uint8_t> is_first = ctx.Scratch<uint8_t>(nnz);
  ScratchVector<int64_t> runs_before(pieces + 1, ctx);
  const auto for_each_piece = [&](const auto& visit) {
    parallel_for(ctx, pieces, 2, [&](int64_t first, int64_t last) {
      for (int64_t piece = first; piece < last; ++piece) {
        visit(piece, piece * kGrain, std::min((piece + 1) * kGrain, nnz));
      }
    });
  };
  for_each_piece([&](int64_t piece, int64_t begin, int64_t end) {
    uint8_t* marks = is_first.data();
    std::fill(marks + begin, marks + end, 0);
    marks[begin] = begin == 0;
    for (int64_t axis = 0; axis < sorted.dims()[0]; ++axis) {
      const Index* line = sorted.data<Index>() + axis * nnz;
      for (int64_t i = std::max<int64_t>(begin, 1); i < end; ++i)
        marks[i] |= line[i] != line[i - 1];
    }
    runs_before[piece + 1] = std::accumulate(marks + begin, marks + end, 0);
  });
  std::partial_sum(runs_before.begin(), runs_before.end(), runs_before.begin());
  const Buffer<int64_t> starts = ctx.Scratch<int64_t>(runs_before.back() + 1);
  for_each_piece([&](int64_t piece, int64_t begin, int64_t end) {
    int64_t* next = starts.data() + runs_before[piece];
    int64_t* const stop = starts.data() + runs_before[piece + 1];
    if (stop - next == end - begin) return std::iota(next, stop, begin);
    for (int64_t i = begin; next != stop; next += is_first[i++]) *next = i;
  });
  starts[runs_before.back()] = nnz;
  return starts;
}

template <typename Index>
DenseTensor FirstOfEachRun(const CPUContext& ctx, const DenseTensor& sorted,
                           const Buffer<int64_t>& starts) {
  const int64_t nnz = sorted.dims()[1];
  const int64_t runs = starts.size() - 1;
  if (runs == nnz) return sorted;
  DenseTensor merged = ctx.Empty({sorted.dims()[0], runs}, sorted.dtype());
  parallel_for(ctx, runs, kGrain, [&](int64_t begin, int64_t end) {
    for (int64_t axis = 0; axis < sorted.dims()[0]; ++axis) {
      const Index* source = sorted.data<Index>() + axis * nnz;
      Index* target = merged.data<Index>() + axis * runs;
      for (int64_t i = begin; i < end; ++i) target[i] = source[starts[i]];
    }
  });
  return merged;
}

template <typename Index>
Merge PlanMerge(const CPUContext& ctx, const CooPattern& given) {
  DenseTensor sorted = ctx.Empty(given.indices().dims(), given.index_dtype());
  const Buffer<int64_t> order = SortEntries(ctx, given, &sorted);
  const Buffer<int64_t> starts = FindRuns<Index>(ctx, sorted);
  return {
      order, starts,
      std::make_shared<CooPattern>(given.dims(), FirstOfEachRun<Index>(ctx, sorted, starts), true)};
}

// The sum of `term(0)` up to `term(count)`, of which there is at least one. A long one is kept in
// parts, which do not wait for each other and fill vectors.
template <typename T, typename Term>
T SumOf(int64_t count, const Term& term) {
  using Sum = DuplicateSum<T>;
  constexpr int kParts = 8;
  const auto wide = [&](int64_t at) { return Convert<Sum>(term(at)); };
  Sum sum = wide(0);
  int64_t at = 1;
  if (count >= 2 * kParts) {
    Sum parts[kParts];
    for (int k = 0; k < kParts; ++k) parts[k] = wide(k);
    for (at = kParts; at + kParts <= count; at += kParts) {
      for (int k = 0; k < kParts; ++k) parts[k] = scalar::Add(parts[k], wide(at + k));
    }
    sum = parts[0];
    for (int k = 1; k < kParts; ++k) sum = scalar::Add(sum, parts[k]);
  }
  for (; at < count; ++at) sum = scalar::Add(sum, wide(at));
  return Convert<T>(sum);
}

template <typename T>
void SumRuns(const CPUContext& ctx, const Merge& merge, const T* values, int64_t block, T* sums) {
  const int64_t* starts = merge.starts.data();
  ForRunRanges(ctx, merge, CeilDiv(kGrain, block), [=, &merge](int64_t begin, int64_t end) {
    const int64_t* order = merge.order.data() + starts[begin];
    if (block == 1 && starts[end] - starts[begin] == end - begin) {
      for (int64_t i = begin; i < end; ++i) sums[i] = values[*order++];
      return;
    }
    for (int64_t i = begin; i < end; ++i) {
      const int64_t count = starts[i + 1] - starts[i];
      // The positions of a run rise, so its ends tell whether it lies in one piece, as a row does.
      if (block == 1 && order[count - 1] - order[0] == count - 1) {
        sums[i] = SumOf<T>(count, [terms = values + order[0]](int64_t at) { return terms[at]; });
      } else {
        for (int64_t j = 0; j < block; ++j) {
          sums[i * block + j] =
              SumOf<T>(count, [&](int64_t at) { return values[order[at] * block + j]; });
        }
      }
      order += count;
    }
  });
}

}  // namespace

std::shared_ptr<const Merge> MergeOf(const CPUContext& ctx, const CooPattern& given) {
  return given.cache().GetOrBuild<Merge>([&] {
    return VisitIndexType(given.index_dtype(),
                          [&]<typename Index>(Index) { return PlanMerge<Index>(ctx, given); });
  });
}

void SumDuplicates(const CPUContext& ctx, const Merge& merge, const DenseTensor& values,
                   DenseTensor* sums) {
  VisitDataType(values.dtype(), [&]<typename T>(T) {
    SumRuns(ctx, merge, values.data<T>(), values.numel() / values.dims()[0], sums->data<T>());
  });
}

void SpreadSums(const CPUContext& ctx, const Merge& merge, const DenseTensor& sums,
                Duplicates duplicates, DenseTensor* values) {
  const int64_t bytes = sums.numel() / sums.dims()[0] * SizeOf(sums.dtype());
  parallel_for(ctx, merge.pattern->nnz(), kGrain, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      for (int64_t at = merge.starts[i]; at < merge.starts[i + 1]; ++at) {
        std::byte* target = values->bytes() + merge.order[at] * bytes;
        if (at == merge.starts[i] || duplicates == Duplicates::kEachHoldsAll) {
          std::copy_n(sums.bytes() + i * bytes, bytes, target);
        } else {
          std::fill_n(target, bytes, std::byte{0});
        }
      }
    }
  });
}

}  // namespace phi::sparse
