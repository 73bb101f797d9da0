#pragma once

#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"

namespace phi::indexing {

/// Sizes the int64 `indices` as [count, rank], and lists the nonzero elements of the contiguous `x`
/// there in row-major order. On a GPU it waits for the count.
void ListNonzeros(const CPUContext& ctx, const DenseTensor& x, DenseTensor* indices);
void ListNonzeros(const GPUContext& ctx, const DenseTensor& x, DenseTensor* indices);

/// Where they are in the flattened `x`, as [count, 1].
template <typename DeviceContext>
DenseTensor NonzeroOffsets(const DeviceContext& ctx, const DenseTensor& x) {
  DenseTensor offsets({0}, DataType::INT64);
  ListNonzeros(ctx, x.Strided({x.numel()}, {1}), &offsets);
  return offsets;
}

}  // namespace phi::indexing
