#pragma once

// Views that let one kernel serve every layout and number of spatial axes.

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "phi/backends/copy.h"
#include "phi/core/dense_tensor.h"
#include "phi/infermeta/sliding.h"

namespace phi::window {

/// The axes of what `ImagesOf` gives. The spatial ones lie between these.
inline constexpr int kBatchAxis = 0;
inline constexpr int kChannelAxis = kMostAxes + 1;

/// A view of `x` as [batch, depth, height, width, channels]. Axes that it lacks have size 1.
DenseTensor ImagesOf(const DenseTensor& x, ImageAxes axes);

/// A view whose axis i is `axes[i]` of `x`.
DenseTensor Permuted(const DenseTensor& x, std::initializer_list<int> axes);

/// A view of `count` positions along `axis`, which are `step` apart.
DenseTensor Narrowed(const DenseTensor& x, int axis, int64_t first, int64_t count,
                     int64_t step = 1);

/// A view of the contiguous `x`.
inline DenseTensor Reshaped(const DenseTensor& x, const Shape& dims) {
  return x.Strided(dims, ContiguousStrides(dims));
}

/// Has `write` fill a contiguous tensor of `dtype`, which is `target` or is then copied to it.
template <typename DeviceContext, typename Write>
void WriteThrough(const DeviceContext& ctx, DenseTensor target, DataType dtype,
                  const Write& write) {
  const bool is_direct = target.is_contiguous() && target.dtype() == dtype;
  DenseTensor written = is_direct ? target : ctx.Empty(target.dims(), dtype);
  write(&written);
  if (!is_direct) Copy(ctx, written, &target);
}

/// Calls `body(first, count)` on about equal slices of `items`. A slice has at most `budget`
/// elements, unless one item has more.
template <typename Body>
void ForEachSlice(int64_t items, int64_t item_elements, int64_t budget, const Body& body) {
  const int64_t slices = CeilDiv(items, std::max<int64_t>(budget / item_elements, 1));
  const int64_t count = CeilDiv(items, slices);
  for (int64_t first = 0; first < items; first += count)
    body(first, std::min(count, items - first));
}

/// Calls `body(some_of_a, some_of_b)` on slices of two batches of as many images. None is empty.
template <typename Body>
void ForEachSlice(const DenseTensor& a, const DenseTensor& b, int64_t budget, const Body& body) {
  const int64_t batch = a.dims()[kBatchAxis];
  ForEachSlice(batch, std::max(a.numel(), b.numel()) / batch, budget,
               [&](int64_t first, int64_t count) {
                 body(Narrowed(a, kBatchAxis, first, count), Narrowed(b, kBatchAxis, first, count));
               });
}

}  // namespace phi::window
