// The items that are compared, be they elements or slices, are the columns of a matrix.

#include <cstdint>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/order/fetch.h"
#include "phi/kernels/order/rank.h"
#include "phi/kernels/order/steps.h"
#include "phi/kernels/scan/scan.h"
#include "phi/kernels/write_as.h"

namespace phi {
namespace {

constexpr DataType kIndex = DataType::INT64;

// Each but the first is null if it is not wanted.
struct Results {
  DenseTensor* out;
  DenseTensor* firsts;
  DenseTensor* inverse;
  DenseTensor* counts;
};

// `x` in the order of `indices` along its last axis.
DenseTensor Reordered(const auto& ctx, const DenseTensor& x, const DenseTensor& indices) {
  DenseTensor reordered = ctx.Empty(x.dims(), x.dtype());
  CopyPicks(ctx, GatherPicks(x.dims(), indices, x.rank() - 1, 0), x, &reordered);
  return reordered;
}

// Sorts the columns of a non-empty matrix stably, by each row from the last, and gives their order.
DenseTensor SortColumns(const auto& ctx, DenseTensor* matrix) {
  const int64_t count = matrix->dims().back();
  DenseTensor sorted = ctx.Empty({count}, matrix->dtype());
  DenseTensor sources;
  for (int64_t first = matrix->numel() - count; first >= 0; first -= count) {
    const DenseTensor row = matrix->Strided({count}, {1}, first);
    DenseTensor moves = ctx.Empty({count}, kIndex);
    const bool has_moved = sources.initialized();
    order::Rank(ctx, has_moved ? Reordered(ctx, row, sources) : row, {0, count}, &sorted, &moves);
    sources = has_moved ? Reordered(ctx, sources, moves) : moves;
  }
  *matrix = matrix->numel() == count ? sorted : Reordered(ctx, *matrix, sources);
  return sources;
}

// The number of the run of equal columns that each column is in.
DenseTensor NumberRuns(const auto& ctx, const DenseTensor& matrix, const AxisSplit& split) {
  DenseTensor runs = ctx.Empty({split.length}, kIndex);
  auto* marks = runs.data<int64_t>();
  order::VisitOrdered(matrix.dtype(), [&]<typename T>(T) {
    order::ForEach(
        ctx, split.length,
        order::MarkChanges<T>{matrix.data<T>(), split.outer * split.inner, split.length, marks});
  });
  scan::Scan(ctx, {{1, split.length, 1}}, scan::Running<scan::Sum, int64_t>{marks, marks, false});
  return runs;
}

void Deduplicate(const auto& ctx, const DenseTensor& x, DataType ordered,
                 const std::vector<int>& axis, bool sorts, const Results& results) {
  const AxisSplit split = AxisSplit::Along(x.dims(), axis.empty() ? 0 : axis[0], axis.empty());
  DenseTensor matrix = Contiguous(ctx, order::AxisLast(x, split), ordered);
  const DenseTensor sources = sorts && x.numel() > 0 ? SortColumns(ctx, &matrix) : DenseTensor();
  const DenseTensor numbered = NumberRuns(ctx, matrix, split);
  const auto* runs = numbered.data<int64_t>();
  const int64_t count = split.length == 0 ? 0 : order::Fetch(ctx, runs + split.length - 1) + 1;

  const Buffer<int64_t> starts = ctx.template Scratch<int64_t>(count + 1);
  DenseTensor firsts = ctx.Empty({count}, kIndex);
  const auto list = [&](DenseTensor* inverse) {
    order::ForEach(ctx, split.length,
                   order::ListRuns{runs, sources.initialized() ? sources.data<int64_t>() : nullptr,
                                   split.length, starts.data(), firsts.data<int64_t>(),
                                   inverse != nullptr ? inverse->data<int64_t>() : nullptr});
  };
  results.inverse != nullptr ? WriteAs(ctx, kIndex, results.inverse, list) : list(nullptr);

  Shape dims = axis.empty() ? Shape{0} : x.dims();
  dims[axis.empty() ? 0 : NormalizeAxis(axis[0], x.rank())] = count;
  ctx.Alloc(&results.out->Resize(dims));
  CopyPicks(ctx, GatherPicks(split.dims(), firsts, 1, 0), x, results.out);
  if (results.firsts != nullptr) {
    ctx.Alloc(&results.firsts->Resize({count}));
    Copy(ctx, firsts, results.firsts);
  }
  if (results.counts == nullptr) return;
  ctx.Alloc(&results.counts->Resize({count}));
  WriteAs(ctx, kIndex, results.counts, [&](DenseTensor* counts) {
    order::ForEach(ctx, count, order::CountRuns{starts.data(), counts->data<int64_t>()});
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void UniqueKernel(const DeviceContext& ctx, const DenseTensor& x, const std::vector<int>& axis,
                  DenseTensor* out, DenseTensor* indices, DenseTensor* inverse,
                  DenseTensor* counts) {
  Deduplicate(ctx, x, kDataTypeOf<order::Ordered<T>>, axis, /*sorts=*/true,
              {out, indices, inverse, counts});
}

template <typename T, typename DeviceContext>
void UniqueConsecutiveKernel(const DeviceContext& ctx, const DenseTensor& x,
                             const std::vector<int>& axis, DenseTensor* out, DenseTensor* index,
                             DenseTensor* counts) {
  Deduplicate(ctx, x, kDataTypeOf<order::Ordered<T>>, axis, /*sorts=*/false,
              {out, nullptr, index, counts});
}

}  // namespace phi
