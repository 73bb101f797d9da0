// Pooling by segment, and messages along the edges of a graph.

#include <algorithm>
#include <string>

#include "phi/kernel.h"
#include "phi/kernels/indexing/messages.h"
#include "phi/kernels/indexing/put.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/sequence/host_arrays.h"

namespace phi {
namespace {

std::string DescribeBadNode(const char* name, int64_t edge, int64_t node, int64_t num_nodes) {
  return Concat("element ", edge, " of ", name, " is ", node, "; a node must be in [0, ", num_nodes,
                ")");
}

std::string DescribeBadSource(int64_t edge, int64_t node, int64_t num_nodes) {
  return DescribeBadNode("src_index", edge, node, num_nodes);
}

std::string DescribeBadTarget(int64_t edge, int64_t node, int64_t num_nodes) {
  return DescribeBadNode("dst_index", edge, node, num_nodes);
}

std::string DescribeBadSegment(int64_t position, int64_t id, int64_t num_segments) {
  return Concat("element ", position, " of segment_ids is ", id, "; an id must be in [0, ",
                num_segments, ")");
}

Picks RowsOf(const DenseTensor& table, const DenseTensor& ids, gpu::DescribeFault describe) {
  const PickRule rule{.num_rows = table.dims()[0], .lowest = 0, .padding = -1};
  return {ids, rule, describe, 1, indexing::RowSize(table)};
}

template <typename DeviceContext>
void PoolRows(const DeviceContext& ctx, const Picks& picks, const std::string& pooling,
              const DenseTensor& values, DenseTensor* out) {
  Fill(ctx, 0, out);
  Put(ctx, {picks}, indexing::PoolingNamed(pooling), /*includes_self=*/false, values, out);
}

template <typename DeviceContext>
int64_t CountSegments(const DeviceContext& ctx, const DenseTensor& ids) {
  if (ids.numel() == 0) return 0;
  DenseTensor greatest = ctx.Empty({}, ids.dtype());
  reduction::FindExtreme(ctx, reduction::Extreme::kMax, ids, AxisSet().set(), &greatest);
  return std::max<int64_t>(CheckedAdd(ToHost(ctx, greatest)[0], 1), 0);
}

// The row of `x` at each edge's source, with that of `y` at its target or, without `dst_index`,
// with the edge's own. `messages` has a `FoldType`.
template <typename DeviceContext>
void Send(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
          const DenseTensor& src_index, const DenseTensor* dst_index, const std::string& message_op,
          DenseTensor* messages) {
  const DenseTensor sources = CheckedRows(ctx, RowsOf(x, src_index, DescribeBadSource));
  DenseTensor targets;
  if (dst_index != nullptr) targets = CheckedRows(ctx, RowsOf(y, *dst_index, DescribeBadTarget));
  if (messages->numel() == 0) return;
  const DenseTensor wide_x = Contiguous(ctx, x, messages->dtype());
  const DenseTensor wide_y = Contiguous(ctx, y, messages->dtype());
  indexing::FormMessages(ctx, {wide_x, sources.data<int64_t>()},
                         {wide_y, dst_index != nullptr ? targets.data<int64_t>() : nullptr},
                         message_op == "MUL", messages);
}

// Has `compute` fill `out`, or a stand-in for it that has its `FoldType`.
template <typename DeviceContext>
void InFoldType(const DeviceContext& ctx, DenseTensor* out,
                FunctionRef<void(DenseTensor*)> compute) {
  const DataType dtype = indexing::FoldType(out->dtype());
  if (dtype == out->dtype()) return compute(out);
  DenseTensor wide = ctx.Empty(out->dims(), dtype);
  compute(&wide);
  Copy(ctx, wide, out);
}

}  // namespace

template <typename T, typename DeviceContext>
void SegmentPoolKernel(const DeviceContext& ctx, const DenseTensor& x,
                       const DenseTensor& segment_ids, const std::string& pooltype,
                       DenseTensor* out) {
  Shape dims = x.dims();
  dims[0] = CountSegments(ctx, segment_ids);
  ctx.Alloc(&out->Resize(dims));
  PoolRows(ctx, RowsOf(*out, segment_ids, DescribeBadSegment), pooltype, x, out);
}

template <typename T, typename DeviceContext>
void SegmentMeanGradKernel(const DeviceContext& ctx, const DenseTensor& segment_ids,
                           const DenseTensor& out_grad, DenseTensor* shares) {
  InFoldType(ctx, shares, [&](DenseTensor* wide) {
    Copy(ctx, out_grad, wide);
    indexing::DivideByCounts(ctx, RowsOf(out_grad, segment_ids, DescribeBadSegment),
                             /*includes_self=*/false, wide);
  });
}

// Each target reads its sources where they lie, so no row is ever stored for each edge.
template <typename T, typename DeviceContext>
void SendURecvKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& src_index,
                     const DenseTensor& dst_index, const std::string& reduce_op, DenseTensor* out) {
  const DenseTensor sources = CheckedRows(ctx, RowsOf(x, src_index, DescribeBadSource));
  Picks targets = RowsOf(*out, dst_index, DescribeBadTarget);
  targets.sources = sources.data<int64_t>();
  PoolRows(ctx, targets, reduce_op, x, out);
}

template <typename T, typename DeviceContext>
void SendURecvSumGradKernel(const DeviceContext& ctx, const DenseTensor& src_index,
                            const DenseTensor& dst_index, const DenseTensor& out_grad,
                            DenseTensor* x_grad) {
  const DenseTensor targets = CheckedRows(ctx, RowsOf(out_grad, dst_index, DescribeBadTarget));
  Picks sources = RowsOf(*x_grad, src_index, DescribeBadSource);
  sources.sources = targets.data<int64_t>();
  PoolRows(ctx, sources, "SUM", out_grad, x_grad);
}

template <typename T, typename DeviceContext>
void SendUvKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                  const DenseTensor& src_index, const DenseTensor& dst_index,
                  const std::string& message_op, DenseTensor* out) {
  InFoldType(ctx, out,
             [&](DenseTensor* wide) { Send(ctx, x, y, src_index, &dst_index, message_op, wide); });
}

template <typename T, typename DeviceContext>
void SendUeRecvKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      const DenseTensor& src_index, const DenseTensor& dst_index,
                      const std::string& message_op, const std::string& reduce_op,
                      DenseTensor* out) {
  Shape dims = out->dims();
  dims[0] = src_index.numel();
  DenseTensor messages = ctx.Empty(dims, out->dtype());
  InFoldType(ctx, &messages,
             [&](DenseTensor* wide) { Send(ctx, x, y, src_index, nullptr, message_op, wide); });
  PoolRows(ctx, RowsOf(*out, dst_index, DescribeBadTarget), reduce_op, messages, out);
}

}  // namespace phi
