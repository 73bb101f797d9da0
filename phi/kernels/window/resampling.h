#pragma once

// What each back end does for pooling, interpolation and `fold`. All of them treat each channel of
// each image alike, and each spatial axis by itself. Tensors are contiguous, and not empty.

#include <cstdint>
#include <utility>

#include "phi/core/dense_tensor.h"
#include "phi/core/function_ref.h"
#include "phi/infermeta/sliding.h"
#include "phi/kernels/window/axis_map.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::window {

/// A map between two batches of images, which are seen as [outer, rows, columns, inner].
struct Resampling {
  /// For images with the batch and channels of `dims`, from the map of each spatial axis.
  static Resampling Of(const ContextBase& ctx, const Shape& dims, ImageAxes axes,
                       FunctionRef<AxisMap(int)> map_of) {
    AxisMap rows = AxisMap::Identity(ctx, 1);
    for (int axis = 0; axis < axes.count - 1; ++axis) rows = rows.Times(map_of(axis));
    return {dims[0], dims[axes.channel()], axes.channels_last, std::move(rows),
            map_of(axes.count - 1)};
  }

  Resampling Transposed() const {
    return {batch, channels, channels_last, rows.Transposed(), columns.Transposed()};
  }

  int64_t outer() const { return channels_last ? batch : batch * channels; }
  int64_t inner() const { return channels_last ? channels : 1; }
  /// The elements of one channel of one image.
  int64_t source_area() const { return rows.sources() * columns.sources(); }
  int64_t target_area() const { return rows.targets() * columns.targets(); }

  int64_t batch;
  int64_t channels;
  bool channels_last;
  AxisMap rows;  // All spatial axes but the last.
  AxisMap columns;
};

/// Each target is the weighted sum of its sources.
void Resample(const CPUContext& ctx, const Resampling& map, const DenseTensor& x, DenseTensor* out);
void Resample(const GPUContext& ctx, const Resampling& map, const DenseTensor& x, DenseTensor* out);

/// Each target is the greatest of its sources, or a NaN among them. The int32 `places` says where
/// in the area the first such is. Without sources they are -inf and -1. `places` may be null.
void FindMaxima(const CPUContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places);
void FindMaxima(const GPUContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places);

/// Each source gets the sum of the gradients of the targets whose place it is.
void SpreadToMaxima(const CPUContext& ctx, const Resampling& map, const DenseTensor& places,
                    const DenseTensor& out_grad, DenseTensor* x_grad);
void SpreadToMaxima(const GPUContext& ctx, const Resampling& map, const DenseTensor& places,
                    const DenseTensor& out_grad, DenseTensor* x_grad);

}  // namespace phi::window
