#include "phi/infermeta/pooling.h"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "phi/infermeta/window.h"
#include "phi/kernel.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/window/resampling.h"

namespace phi {
namespace window {
namespace {

// The attributes that say which elements each result is taken over.
struct Pooling {
  // The weights are those of a mean.
  Resampling MapBetween(const ContextBase& ctx, const Shape& x, const Shape& out) const {
    return Resampling::Of(ctx, x, axes, [&](int axis) {
      const int at = axes.spatial(axis);
      AxisMap map(ctx, x[at]);
      divides ? AddParts(out[at], &map) : AddWindows(axis, out[at], &map);
      return map;
    });
  }

  // Equal parts, each grown to whole elements.
  static void AddParts(int64_t places, AxisMap* map) {
    const int64_t size = map->sources();
    for (int64_t place = 0; place < places; ++place) {
      const int64_t end = CeilDiv(CheckedMultiply(place + 1, size), places);
      const int64_t begin = place * size / places;
      AddMean(begin, end, end - begin, map);
    }
  }

  void AddWindows(int axis, int64_t places, AxisMap* map) const {
    const int64_t size = map->sources();
    const int64_t taps = AlongAxis(kernel_size, axis);
    const Padding padding = sliding.PaddingOf(axis, size, taps);
    for (int64_t place = 0; place < places; ++place) {
      const int64_t first = place * sliding.stride(axis) - padding.before.value();
      const int64_t padded = std::min(taps, size + padding.after.value() - first);
      const int64_t begin = std::max<int64_t>(first, 0);
      const int64_t end = std::min(first + padded, size);
      AddMean(begin, end, exclusive ? end - begin : padded, map);
    }
  }

  static void AddMean(int64_t begin, int64_t end, int64_t divisor, AxisMap* map) {
    for (int64_t i = begin; i < end; ++i) map->Add(i, 1 / static_cast<double>(divisor));
    map->FinishTarget();
  }

  ImageAxes axes;
  IntArray kernel_size;
  Sliding sliding;
  bool divides;  // Whether it is adaptive or global.
  bool exclusive = true;
};

template <typename DeviceContext>
void FindPlaces(const DeviceContext& ctx, const Resampling& map, const DenseTensor& x,
                DenseTensor* out, DenseTensor* places) {
  Require(map.source_area() <= std::numeric_limits<int32_t>::max(),
          "to tell where its maxima are, a channel must have fewer than 2^31 elements");
  FindMaxima(ctx, map, x, out, places);
}

template <typename DeviceContext>
void Pool(const DeviceContext& ctx, const DenseTensor& x, const Pooling& pooling, bool maximum,
          DenseTensor* out) {
  if (out->numel() == 0) return;
  const bool is_whole =
      pooling.divides && out->numel() == x.dims()[0] * x.dims()[pooling.axes.channel()];
  if (is_whole) {
    AxisSet area;
    for (int axis = 0; axis < pooling.axes.count; ++axis) area[pooling.axes.spatial(axis)] = true;
    return maximum ? reduction::FindExtreme(ctx, reduction::Extreme::kMax, x, area, out)
                   : reduction::Mean(ctx, x, area, out);
  }
  const Resampling map = pooling.MapBetween(ctx, x.dims(), out->dims());
  maximum ? FindMaxima(ctx, map, x, out, nullptr) : Resample(ctx, map, x, out);
}

template <typename DeviceContext>
void PoolBack(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out_grad,
              const Pooling& pooling, bool maximum, DenseTensor* x_grad) {
  if (x_grad->numel() == 0) return;
  const Resampling map = pooling.MapBetween(ctx, x.dims(), out_grad.dims());
  if (!maximum) return Resample(ctx, map.Transposed(), out_grad, x_grad);
  DenseTensor maxima = ctx.Empty(out_grad.dims(), x.dtype());
  DenseTensor places = ctx.Empty(out_grad.dims(), DataType::INT32);
  FindPlaces(ctx, map, x, &maxima, &places);
  SpreadToMaxima(ctx, map, places, out_grad, x_grad);
}

}  // namespace
}  // namespace window

template <typename T, typename DeviceContext>
void PoolKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& kernel_size,
                const std::vector<int>& strides, const std::vector<int>& paddings, bool exclusive,
                const std::string& data_format, const std::string& pooling_type,
                bool global_pooling, bool adaptive, const std::string& padding_algorithm,
                DenseTensor* out) {
  const window::Pooling pooling{{data_format, x.rank()},
                                kernel_size,
                                {x.rank() - 2, strides, paddings, padding_algorithm},
                                global_pooling || adaptive,
                                exclusive};
  window::Pool(ctx, x, pooling, window::TakesMaximum(pooling_type), out);
}

template <typename T, typename DeviceContext>
void Pool3dKernel(const DeviceContext& ctx, const DenseTensor& x,
                  const std::vector<int>& kernel_size, const std::vector<int>& strides,
                  const std::vector<int>& paddings, bool exclusive, const std::string& data_format,
                  const std::string& pooling_type, bool global_pooling, bool adaptive,
                  const std::string& padding_algorithm, DenseTensor* out) {
  PoolKernel<T>(ctx, x, {kernel_size.begin(), kernel_size.end()}, strides, paddings, exclusive,
                data_format, pooling_type, global_pooling, adaptive, padding_algorithm, out);
}

template <typename T, typename DeviceContext>
void PoolGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out_grad,
                    const IntArray& kernel_size, const std::vector<int>& strides,
                    const std::vector<int>& paddings, bool exclusive,
                    const std::string& data_format, const std::string& pooling_type,
                    bool global_pooling, bool adaptive, const std::string& padding_algorithm,
                    DenseTensor* x_grad) {
  const window::Pooling pooling{{data_format, x.rank()},
                                kernel_size,
                                {x.rank() - 2, strides, paddings, padding_algorithm},
                                global_pooling || adaptive,
                                exclusive};
  window::PoolBack(ctx, x, out_grad, pooling, window::TakesMaximum(pooling_type), x_grad);
}

template <typename T, typename DeviceContext>
void MaxPoolWithIndexKernel(const DeviceContext& ctx, const DenseTensor& x,
                            const std::vector<int>& kernel_size, const std::vector<int>& strides,
                            const std::vector<int>& paddings, bool global_pooling, bool adaptive,
                            DenseTensor* out, DenseTensor* mask) {
  if (out->numel() == 0) return;
  const window::Pooling pooling{{"NCHW", x.rank()},
                                {kernel_size.begin(), kernel_size.end()},
                                {x.rank() - 2, strides, paddings},
                                global_pooling || adaptive};
  window::FindPlaces(ctx, pooling.MapBetween(ctx, x.dims(), out->dims()), x, out, mask);
}

}  // namespace phi
