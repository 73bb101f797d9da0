// The ops that read or write whole slices: at an index along one axis, or at tuples of indices.

#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/indexing/nonzeros.h"
#include "phi/kernels/indexing/offsets.h"
#include "phi/kernels/indexing/put.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

using indexing::Reduce;

// Slices of a table, by their offsets.
struct Slices {
  DenseTensor offsets;
  int64_t num_rows;
  int64_t width;
  Shape dims;  // Of all that is picked.

  Picks picks() const { return indexing::PicksAt(offsets, num_rows, width); }
};

template <typename DeviceContext>
Slices SlicesAt(const DeviceContext& ctx, const Shape& table, const indexing::Tuples& tuples,
                Shape dims) {
  const Shape slice = table.slice(tuples.length, table.size());
  for (const int64_t size : slice) dims.push_back(size);
  return {OffsetsOf(ctx, tuples), tuples.num_rows, slice.numel(), dims};
}

// The tuples lie along the last axis of `index`.
template <typename DeviceContext>
Slices SlicesAt(const DeviceContext& ctx, const Shape& table, const DenseTensor& index) {
  const Shape dims = index.dims().slice(0, index.rank() - 1);
  const int64_t length = index.dims().back();
  indexing::Tuples tuples{.count = dims.numel()};
  for (int axis = 0; axis < length; ++axis) tuples.Append(index, axis, length, table[axis]);
  return SlicesAt(ctx, table, tuples, dims);
}

// A mask stands for the columns of its `nonzero`.
template <typename DeviceContext>
Slices SlicesAt(const DeviceContext& ctx, const Shape& table,
                const std::vector<const DenseTensor*>& indices, const DenseTensor& value) {
  std::vector<DenseTensor> columns;
  columns.reserve(kMaxRank);
  for (const DenseTensor* index : indices) {
    if (index->dtype() != DataType::BOOL) {
      columns.push_back(*index);
      continue;
    }
    DenseTensor marked({0}, DataType::INT64);
    indexing::ListNonzeros(ctx, *index, &marked);
    for (int axis = 0; axis < index->rank(); ++axis) {
      const DenseTensor column = marked.Strided({marked.dims()[0]}, {index->rank()}, axis);
      columns.push_back(Contiguous(ctx, column, DataType::INT64));
    }
  }
  Dims common;
  for (const DenseTensor& column : columns) common = Broadcast(common, column.dims());
  indexing::Tuples tuples{.count = common.sizes().numel()};
  for (DenseTensor& column : columns) {
    column = indexing::Expanded(ctx, column, common.sizes());
    tuples.Append(column, 0, 1, table[tuples.length]);
  }
  Slices slices = SlicesAt(ctx, table, tuples, common.sizes());
  indexing::RequireBroadcastsTo({value.meta(), "value"}, slices.dims, "what the indices pick");
  return slices;
}

template <typename DeviceContext>
void PutIntoCopy(const DeviceContext& ctx, const DenseTensor& x, const Picks& picks, Reduce reduce,
                 bool includes_self, const DenseTensor& values, DenseTensor* out) {
  Copy(ctx, x, out);
  indexing::Put(ctx, {picks}, reduce, includes_self, values, out);
}

template <typename DeviceContext>
void IndexPutValueGrad(const DeviceContext& ctx, const std::vector<const DenseTensor*>& indices,
                       const DenseTensor& out_grad, bool accumulate, DenseTensor* value_grad) {
  const Slices slices = SlicesAt(ctx, out_grad.dims(), indices, *value_grad);
  const bool is_broadcast = slices.dims.numel() != value_grad->numel();
  DenseTensor picked = is_broadcast ? ctx.Empty(slices.dims, out_grad.dtype()) : *value_grad;
  CopyPicks(ctx, slices.picks(), out_grad, &picked);
  if (!accumulate) indexing::ClearOverwritten(ctx, slices.picks(), &picked);
  if (!is_broadcast) return;
  AxisSet axes;
  const int lead = picked.rank() - value_grad->rank();
  for (int axis = 0; axis < picked.rank(); ++axis) {
    axes[axis] = axis < lead || value_grad->dims()[axis - lead] == 1;
  }
  reduction::Sum(ctx, picked, axes, value_grad);
}

}  // namespace

template <typename T, typename DeviceContext>
void GatherNdKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                    DenseTensor* out) {
  CopyPicks(ctx, SlicesAt(ctx, x.dims(), index).picks(), x, out);
}

template <typename T, typename DeviceContext>
void GatherNdGradKernel(const DeviceContext& ctx, const DenseTensor& index,
                        const DenseTensor& out_grad, DenseTensor* x_grad) {
  SumPicks(ctx, SlicesAt(ctx, x_grad->dims(), index).picks(), out_grad, x_grad);
}

template <typename T, typename DeviceContext>
void ScatterNdAddKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                        const DenseTensor& updates, DenseTensor* out) {
  PutIntoCopy(ctx, x, SlicesAt(ctx, x.dims(), index).picks(), Reduce::kSum, /*includes_self=*/true,
              updates, out);
}

template <typename T, typename DeviceContext>
void ScatterKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                   const DenseTensor& updates, bool overwrite, DenseTensor* out) {
  PutIntoCopy(ctx, x, GatherPicks(x.dims(), index, 0, 0),
              overwrite ? Reduce::kAssign : Reduce::kSum,
              /*includes_self=*/false, updates, out);
}

template <typename T, typename DeviceContext>
void ScatterOverwriteGradKernel(const DeviceContext& ctx, const DenseTensor& index,
                                const DenseTensor& out_grad, DenseTensor* updates_grad) {
  const Picks picks = GatherPicks(out_grad.dims(), index, 0, 0);
  CopyPicks(ctx, picks, out_grad, updates_grad);
  indexing::ClearOverwritten(ctx, picks, updates_grad);
}

template <typename T, typename DeviceContext>
void IndexAddKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                    const DenseTensor& add_value, int listed_axis, DenseTensor* out) {
  const int axis = NormalizeAxis(listed_axis, x.rank());
  PutIntoCopy(ctx, x, GatherPicks(x.dims(), index, axis, axis), Reduce::kSum,
              /*includes_self=*/true, add_value, out);
}

template <typename T, typename DeviceContext>
void IndexPutKernel(const DeviceContext& ctx, const DenseTensor& x,
                    const std::vector<const DenseTensor*>& indices, const DenseTensor& value,
                    bool accumulate, DenseTensor* out) {
  const Slices slices = SlicesAt(ctx, x.dims(), indices, value);
  PutIntoCopy(ctx, x, slices.picks(), accumulate ? Reduce::kSum : Reduce::kAssign,
              /*includes_self=*/true, indexing::Expanded(ctx, value, slices.dims), out);
}

template <typename T, typename DeviceContext>
void IndexPutValueGradKernel(const DeviceContext& ctx,
                             const std::vector<const DenseTensor*>& indices,
                             const DenseTensor& out_grad, bool accumulate,
                             DenseTensor* value_grad) {
  IndexPutValueGrad(ctx, indices, out_grad, accumulate, value_grad);
}

}  // namespace phi
