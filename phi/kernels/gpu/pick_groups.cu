#include <bit>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/pick_groups.h"
#include "phi/kernels/gpu/pick_reader.cuh"

namespace phi::gpu {
namespace {

__global__ void ListPicks(const __grid_constant__ PickReader index, int64_t count,
                          const int64_t* __restrict__ sources, int64_t num_sources,
                          uint64_t* __restrict__ rows, int64_t* __restrict__ positions) {
  for (const int64_t i : GridRange(count)) {
    const int64_t value = index.ValueAt(i);
    index.Check(i, value);
    const int64_t position = sources != nullptr ? sources[i] : i;
    rows[i] = position < num_sources ? index.rule().RowOf(value) : index.rule().blank();
    positions[i] = position;
  }
}

// Sorted rows, with one more blank after their end.
struct RowList {
  explicit RowList(const SortedPicks& sorted)
      : rows(sorted.rows.data()), count(sorted.rows.size()), blank(sorted.blank) {}

  __device__ uint64_t operator[](int64_t i) const { return i < count ? rows[i] : blank; }
  __device__ bool StartsRun(int64_t i) const { return i == 0 || rows[i - 1] != (*this)[i]; }

  const uint64_t* rows;
  int64_t count;
  uint64_t blank;
};

__global__ void SearchStarts(RowList list, int64_t* __restrict__ starts) {
  for (const uint64_t row : GridRange(static_cast<int64_t>(list.blank) + 1)) {
    int64_t low = 0;
    for (int64_t high = list.count; low < high;) {
      if (const int64_t middle = (low + high) / 2; list.rows[middle] < row) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    starts[row] = low;
  }
}

__global__ void MarkRuns(RowList list, int64_t* __restrict__ marks) {
  for (const int64_t i : GridRange(list.count + 1)) marks[i] = list.StartsRun(i) ? 1 : 0;
}

// The run of blanks is the last, so its number is that of the groups, and its start is their end.
__global__ void ListRuns(RowList list, const int64_t* __restrict__ numbers,
                         int64_t* __restrict__ starts, int64_t* __restrict__ size,
                         int64_t* __restrict__ rows) {
  for (const int64_t i : GridRange(list.count + 1)) {
    if (!list.StartsRun(i)) continue;
    starts[numbers[i]] = i;
    if (list[i] == list.blank) {
      *size = numbers[i];
    } else {
      rows[numbers[i]] = static_cast<int64_t>(list[i]);
    }
  }
}

}  // namespace

SortedPicks::SortedPicks(const GPUContext& ctx, const Picks& picks, const DenseTensor& picked)
    : blank(picks.rule.blank()),
      rows(ctx.Scratch<uint64_t>(picks.count())),
      positions(ctx.Scratch<int64_t>(picks.count())) {
  const int64_t count = picks.count();
  const int64_t num_sources = picks.width > 0 ? picked.numel() / picks.width : INT64_MAX;
  const auto unsorted_rows = ctx.Scratch<uint64_t>(count);
  const auto unsorted_positions = ctx.Scratch<int64_t>(count);
  launch(ctx, GridFor(ctx, count), ListPicks, PickReader(ctx, picks), count, picks.sources,
         num_sources, unsorted_rows.data(), unsorted_positions.data());
  SortPairs(ctx, unsorted_rows.data(), unsorted_positions.data(), count,
            static_cast<int>(std::bit_width(blank)), rows.data(), positions.data());
}

PickGroups GroupAllRows(const GPUContext& ctx, const SortedPicks& sorted) {
  const auto num_rows = static_cast<int64_t>(sorted.blank);
  PickGroups groups{ctx.Scratch<int64_t>(num_rows + 1), num_rows, {}, {}};
  launch(ctx, GridFor(ctx, num_rows + 1), SearchStarts, RowList(sorted), groups.starts.data());
  return groups;
}

PickGroups GroupPickedRows(const GPUContext& ctx, const SortedPicks& sorted) {
  const RowList list(sorted);
  const int64_t most = std::min(list.count, static_cast<int64_t>(sorted.blank));
  PickGroups groups{ctx.Scratch<int64_t>(most + 1), most, ctx.Scratch<int64_t>(1),
                    ctx.Scratch<int64_t>(most)};
  const auto numbers = ctx.Scratch<int64_t>(list.count + 1);
  const Grid grid = GridFor(ctx, numbers.size());
  launch(ctx, grid, MarkRuns, list, numbers.data());
  ExclusiveSum(ctx, numbers.data(), numbers.size(), numbers.data());
  launch(ctx, grid, ListRuns, list, numbers.data(), groups.starts.data(), groups.size.data(),
         groups.rows.data());
  return groups;
}

}  // namespace phi::gpu
