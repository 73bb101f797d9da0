#include "phi/infermeta/interpolation.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <string>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/sequence/host_arrays.h"
#include "phi/kernels/window/resampling.h"

namespace phi {
namespace window {
namespace {

// Keys's cubic (1981), with the slope at 1 that Paddle, PyTorch and OpenCV use.
double CubicWeight(double distance) {
  constexpr double kSlope = -0.75;
  if (distance <= 1) return ((kSlope + 2) * distance - (kSlope + 3)) * distance * distance + 1;
  return kSlope * (distance - 1) * (distance - 2) * (distance - 2);
}

struct Interpolator {
  Resampling MapBetween(const ContextBase& ctx, const Shape& x, const Shape& out) const {
    return Resampling::Of(ctx, x, axes, [&](int axis) {
      const int at = axes.spatial(axis);
      return x == out ? AxisMap::Identity(ctx, x[at]) : MapAlong(ctx, axis, x[at], out[at]);
    });
  }

  AxisMap MapAlong(const ContextBase& ctx, int axis, int64_t size, int64_t places) const {
    // `from` old elements are as long as `to` new ones.
    auto from = static_cast<double>(size);
    auto to = static_cast<double>(places);
    if (align_corners) {
      from = places == 1 ? 0 : from - 1;
      to = std::max(to - 1, 1.0);
    } else if (!scales.empty()) {
      from = 1;
      to = scales[axis];
    }
    const bool by_centres =
        method == Interpolation::kBicubic || (method != Interpolation::kNearest && align_mode == 0);
    const double shift = by_centres && !align_corners ? 0.5 : 0;
    AxisMap map(ctx, size);
    for (int64_t place = 0; place < places; ++place) {
      AddTarget((static_cast<double>(place) + shift) * from - shift * to, to, &map);
    }
    return map;
  }

  // At `position` / `unit`. The remainder is exact, so the weights are as good far along an axis as
  // at its start. Beyond its ends, an axis repeats its first and last element.
  void AddTarget(double position, double unit, AxisMap* map) const {
    const double floor = std::floor(position / unit);
    const double rest = std::max(std::fma(-floor, unit, position), 0.0);
    const double fraction = rest / unit;
    const auto last = static_cast<double>(map->sources() - 1);
    const auto add = [&](int step, double weight) {
      map->Add(static_cast<int64_t>(std::clamp(floor + step, 0.0, last)), weight);
    };
    if (method == Interpolation::kNearest) {
      add(align_corners && fraction >= 0.5 ? 1 : 0, 1);
    } else if (method == Interpolation::kBicubic) {
      for (int step = -1; step <= 2; ++step) add(step, CubicWeight(std::abs(step - fraction)));
    } else {
      add(0, (unit - rest) / unit);
      add(1, fraction);
    }
    map->FinishTarget();
  }

  ImageAxes axes;
  Interpolation method;
  bool align_corners;
  int align_mode;
  std::vector<double> scales;  // One for each axis, or none if the sizes were given.
};

// The arguments that may decide the sizes of the result, in the order of their precedence.
struct Sizing {
  const std::vector<const DenseTensor*>& size_tensor;
  const DenseTensor* out_size;
  const DenseTensor* scale_tensor;
  const std::vector<double>& scale;

  template <typename DeviceContext>
  std::vector<double> Scales(const DeviceContext& ctx, ImageAxes axes) const {
    if (!size_tensor.empty() || out_size != nullptr) return {};
    std::vector<double> scales = scale;
    if (scale_tensor != nullptr) {
      const ScratchVector<double> read = ToHost<double>(ctx, *scale_tensor);
      scales.assign(read.begin(), read.end());
    } else if (scale.empty()) {
      return {};
    }
    if (scales.size() == 1) scales.assign(axes.count, double{scales[0]});
    Require(std::ssize(scales) == axes.count,
            "scale_tensor must have one element, or one for each spatial axis");
    for (const double factor : scales)
      Require(factor > 0, "a scale is ", factor, " and must be positive");
    return scales;
  }

  template <typename DeviceContext>
  Shape ResultDims(const DeviceContext& ctx, Shape dims, const Interpolator& interpolator) const {
    ScratchVector<int64_t> sizes(ctx);
    sizes.reserve(size_tensor.size());
    for (const DenseTensor* size : size_tensor) sizes.push_back(ToHost(ctx, *size)[0]);
    if (sizes.empty() && out_size != nullptr) sizes = ToHost(ctx, *out_size);
    const bool single = scale_tensor != nullptr && scale_tensor->dtype() == DataType::FLOAT32;
    for (int axis = 0; axis < interpolator.axes.count; ++axis) {
      int64_t& size = dims[interpolator.axes.spatial(axis)];
      size = sizes.empty() ? ScaledSize(size, interpolator.scales[axis], single)
                           : GivenSize(sizes[axis]);
    }
    return dims;
  }
};

}  // namespace
}  // namespace window

template <typename T, typename DeviceContext>
void InterpolateKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* out_size,
                       const std::vector<const DenseTensor*>& size_tensor,
                       const DenseTensor* scale_tensor, const std::string& data_format,
                       const std::vector<double>& scale, bool align_corners, int align_mode,
                       int64_t interpolation, DenseTensor* output) {
  const window::ImageAxes axes(data_format, x.rank());
  const window::Sizing sizing{size_tensor, out_size, scale_tensor, scale};
  const window::Interpolator interpolator{axes, static_cast<window::Interpolation>(interpolation),
                                          align_corners, align_mode, sizing.Scales(ctx, axes)};
  if (!output->initialized())
    ctx.Alloc(&output->Resize(sizing.ResultDims(ctx, x.dims(), interpolator)));
  if (output->numel() == 0) return;
  Resample(ctx, interpolator.MapBetween(ctx, x.dims(), output->dims()), x, output);
}

template <typename T, typename DeviceContext>
void InterpolateGradKernel(const DeviceContext& ctx, const DenseTensor* out_size,
                           const std::vector<const DenseTensor*>& size_tensor,
                           const DenseTensor* scale_tensor, const DenseTensor& output_grad,
                           const std::string& data_format, const std::vector<double>& scale,
                           bool align_corners, int align_mode, int64_t interpolation,
                           DenseTensor* x_grad) {
  if (x_grad->numel() == 0) return;
  if (output_grad.numel() == 0) return Fill(ctx, 0, x_grad);
  const window::ImageAxes axes(data_format, x_grad->rank());
  const window::Sizing sizing{size_tensor, out_size, scale_tensor, scale};
  const window::Interpolator interpolator{axes, static_cast<window::Interpolation>(interpolation),
                                          align_corners, align_mode, sizing.Scales(ctx, axes)};
  Resample(ctx, interpolator.MapBetween(ctx, x_grad->dims(), output_grad.dims()).Transposed(),
           output_grad, x_grad);
}

}  // namespace phi
