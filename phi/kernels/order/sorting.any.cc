// The ops that put each line in order. They move its axis to the end, where lines are contiguous.

#include <cstdint>

#include "phi/kernel.h"
#include "phi/kernels/order/rank.h"
#include "phi/kernels/order/steps.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/write_as.h"

namespace phi {
namespace {

using order::AxisLast;
using order::Divider;

template <typename T>
constexpr DataType kOrdered = kDataTypeOf<order::Ordered<T>>;

// Has `choose(lines, values, indices)` pick `count` elements of each line, in the dtype `ordered`.
void ChooseAlong(const auto& ctx, const DenseTensor& x, DataType ordered, int axis, int64_t count,
                 FunctionRef<void(const DenseTensor&, DenseTensor*, DenseTensor*)> choose,
                 DenseTensor* out, DenseTensor* indices) {
  if (out->numel() == 0) return;
  const AxisSplit split = AxisSplit::Along(x.dims(), axis);
  const DenseTensor lines = Contiguous(ctx, AxisLast(x, split), ordered);
  DenseTensor out_lines = AxisLast(*out, {split.outer, count, split.inner});
  DenseTensor index_lines = AxisLast(*indices, {split.outer, count, split.inner});
  WriteAs(ctx, ordered, &out_lines, [&](DenseTensor* values) {
    WriteAs(ctx, DataType::INT64, &index_lines,
            [&](DenseTensor* places) { choose(lines, values, places); });
  });
}

void RankAlong(const auto& ctx, const DenseTensor& x, DataType ordered, int axis,
               const order::Ranks& ranks, DenseTensor* out, DenseTensor* indices) {
  const auto rank = [&](const DenseTensor& lines, DenseTensor* values, DenseTensor* places) {
    order::Rank(ctx, lines, ranks, values, places);
  };
  ChooseAlong(ctx, x, ordered, axis, ranks.count, rank, out, indices);
}

// The end of the first of the longest runs of a sorted line is the last of its least mode.
void FindModes(const auto& ctx, const DenseTensor& lines, DenseTensor* modes,
               DenseTensor* indices) {
  const int64_t length = lines.dims().back();
  DenseTensor sorted = ctx.Empty(lines.dims(), lines.dtype());
  DenseTensor sources = ctx.Empty(lines.dims(), DataType::INT64);
  order::Rank(ctx, lines, {0, length}, &sorted, &sources);

  DenseTensor runs = ctx.Empty(lines.dims(), DataType::INT64);
  DenseTensor ends = ctx.Empty(modes->dims(), DataType::INT64);
  const auto take = [&]<typename T>(const T* rows, T* out) {
    order::ForEach(ctx, ends.numel(),
                   order::Take<T>{rows, length, ends.data<int64_t>(), Divider(1), out});
  };
  order::VisitOrdered(lines.dtype(), [&]<typename T>(T) {
    order::ForEach(ctx, runs.numel(),
                   order::MeasureRuns<T>{sorted.data<T>(), Divider(length), runs.data<int64_t>()});
    reduction::LocateExtreme(ctx, reduction::Extreme::kMax, runs, {ends.numel(), length, 1}, &ends);
    take(sorted.data<T>(), modes->data<T>());
  });
  take(sources.data<int64_t>(), indices->data<int64_t>());
}

template <typename T>
void SearchRows(const auto& ctx, const DenseTensor& sequence, const DenseTensor& values, bool right,
                DenseTensor* out) {
  if (out->numel() == 0) return;
  const DenseTensor rows = Contiguous(ctx, sequence, kDataTypeOf<T>);
  const DenseTensor wanted = Contiguous(ctx, values, kDataTypeOf<T>);
  const Divider count(rows.rank() == 1 ? values.numel() : values.dims().back());
  WriteAs(ctx, DataType::INT64, out, [&](DenseTensor* places) {
    order::ForEach(ctx, places->numel(),
                   order::Search<T>{rows.data<T>(), rows.dims().back(), wanted.data<T>(), count,
                                    right, places->data<int64_t>()});
  });
}

template <typename T>
void PutBack(const auto& ctx, const DenseTensor& indices, const DenseTensor& out_grad, int axis,
             DenseTensor* x_grad) {
  if (indices.numel() == 0) return Fill(ctx, 0, x_grad);
  const AxisSplit split = AxisSplit::Along(x_grad->dims(), axis);
  const Divider count(indices.numel() / (split.outer * split.inner));
  const DenseTensor values = Contiguous(ctx, out_grad, kDataTypeOf<T>);
  WriteAs(ctx, kDataTypeOf<T>, x_grad, [&](DenseTensor* slopes) {
    Fill(ctx, 0, slopes);
    order::ForEach(ctx, indices.numel(),
                   order::Put<T>{values.data<T>(), indices.data<int64_t>(), count,
                                 Divider(split.inner), split.length, slopes->data<T>()});
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void ArgsortKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, bool descending,
                   DenseTensor* out, DenseTensor* indices) {
  const order::Ranks all{0, AxisSplit::Along(x.dims(), axis).length, descending};
  RankAlong(ctx, x, kOrdered<T>, axis, all, out, indices);
}

template <typename T, typename DeviceContext>
void TopkKernel(const DeviceContext& ctx, const DenseTensor& x, const Scalar& k, int axis,
                bool largest, DenseTensor* out, DenseTensor* indices) {
  RankAlong(ctx, x, kOrdered<T>, axis, {0, k.to<int64_t>(), largest}, out, indices);
}

template <typename T, typename DeviceContext>
void KthvalueKernel(const DeviceContext& ctx, const DenseTensor& x, int k, int axis,
                    DenseTensor* out, DenseTensor* indices) {
  RankAlong(ctx, x, kOrdered<T>, axis, {k - 1, 1}, out, indices);
}

template <typename T, typename DeviceContext>
void ModeKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, DenseTensor* out,
                DenseTensor* indices) {
  const auto find = [&](const DenseTensor& lines, DenseTensor* modes, DenseTensor* places) {
    FindModes(ctx, lines, modes, places);
  };
  ChooseAlong(ctx, x, kOrdered<T>, axis, 1, find, out, indices);
}

template <typename T, typename DeviceContext>
void ChosenGradKernel(const DeviceContext& ctx, const DenseTensor& indices,
                      const DenseTensor& out_grad, int axis, DenseTensor* x_grad) {
  PutBack<Compute<T>>(ctx, indices, out_grad, axis, x_grad);
}

template <typename T, typename DeviceContext>
void SearchsortedKernel(const DeviceContext& ctx, const DenseTensor& sorted_sequence,
                        const DenseTensor& values, bool right, DenseTensor* out) {
  SearchRows<order::Ordered<T>>(ctx, sorted_sequence, values, right, out);
}

}  // namespace phi
