#pragma once

// Any reduction into a table of any real dtype, from what puts.h has for each back end.

#include "phi/backends/copy.h"
#include "phi/infermeta/scatter.h"
#include "phi/kernels/indexing/puts.h"

namespace phi::indexing {

/// A mean starts as a sum.
constexpr Fold FoldOf(Reduce reduce) {
  if (reduce == Reduce::kMax) return Fold::kMax;
  if (reduce == Reduce::kMin) return Fold::kMin;
  return reduce == Reduce::kProduct ? Fold::kProduct : Fold::kSum;
}

/// Rows of `table` that nothing picks stay as they are.
template <typename DeviceContext>
void Put(const DeviceContext& ctx, const Puts& puts, Reduce reduce, bool includes_self,
         const DenseTensor& values, DenseTensor* table) {
  if (reduce == Reduce::kAssign) return WritePicks(ctx, puts, values, table);
  const DataType dtype = table->dtype();
  const DataType wide = reduce == Reduce::kSum && IsHalf(dtype) ? dtype : FoldType(dtype);
  DenseTensor totals = Contiguous(ctx, *table, wide);
  FoldPicks(ctx, puts, FoldOf(reduce), includes_self, Contiguous(ctx, values, wide), &totals);
  if (reduce == Reduce::kMean) DivideByCounts(ctx, puts.picks, includes_self, &totals);
  if (wide != dtype) Copy(ctx, totals, table);
}

/// The contiguous `x`, broadcast to `dims` and still contiguous.
template <typename DeviceContext>
DenseTensor Expanded(const DeviceContext& ctx, const DenseTensor& x, const Shape& dims) {
  if (x.numel() == dims.numel()) return x.Strided(dims, ContiguousStrides(dims));
  DenseTensor expanded = ctx.Empty(dims, x.dtype());
  Copy(ctx, x, &expanded);
  return expanded;
}

}  // namespace phi::indexing
