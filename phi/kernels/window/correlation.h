#pragma once

// What each back end does for the convolutions. Images are views that `ImagesOf` gives, and a
// filter is a view [groups, outputs of a group, inputs of a group, depth, height, width]. No tensor
// is empty.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "phi/core/dense_tensor.h"
#include "phi/infermeta/sliding.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::window {

enum FilterAxis : uint8_t { kGroupAxis, kOutputAxis, kInputAxis, kFirstTapAxis };

inline bool IsDepthwise(const DenseTensor& filter) {
  return filter.dims()[kOutputAxis] == 1 && filter.dims()[kInputAxis] == 1;
}

struct Range {
  int64_t begin;
  int64_t end;

  int64_t size() const { return end - begin; }
  bool operator==(const Range&) const = default;
};

/// A window's way along one axis. At each place, each tap reads the element `At(place, tap)`, which
/// is padding if it is outside [0, size).
struct WindowAxis {
  int64_t size = 1;
  int64_t places = 1;
  int64_t taps = 1;
  int64_t stride = 1;
  int64_t dilation = 1;  // May be negative.
  int64_t start = 0;

  constexpr int64_t At(int64_t place, int64_t tap) const {
    return start + place * stride + tap * dilation;
  }
  constexpr bool Holds(int64_t element) const { return element >= 0 && element < size; }

  /// Those that read no padding.
  Range TapsInside(int64_t place) const { return Inside(At(place, 0), dilation, taps); }
  Range PlacesInside(int64_t tap) const { return Inside(At(0, tap), stride, places); }

 private:
  Range Inside(int64_t first, int64_t step, int64_t count) const {
    if (step < 0) return Inside(size - 1 - first, -step, count);
    const int64_t begin = first < 0 ? CeilDiv(-first, step) : 0;
    const int64_t end = first < size ? std::min(count, CeilDiv(size - first, step)) : 0;
    return begin < end ? Range{begin, end} : Range{0, 0};
  }
};

using Window = std::array<WindowAxis, kMostAxes>;

/// What `Correlate` may ask for: that all tensors have `dtype`, that x be contiguous, and the
/// channels of out too. Images are copied to that form about `slice` elements at a time.
struct Staging {
  DataType dtype;
  int64_t slice;
  bool takes_planes = false;  // An out whose channels are far apart will do, too.
};

/// Nothing if the tensors will do as they are.
std::optional<Staging> StagingFor(const CPUContext& ctx, const DenseTensor& filter);
std::optional<Staging> StagingFor(const GPUContext& ctx, const DenseTensor& filter);

/// Each place of `out` is the sum, over the taps and a group's inputs, of x times the filter.
void Correlate(const CPUContext& ctx, const Window& window, const DenseTensor& x,
               const DenseTensor& filter, DenseTensor* out);
void Correlate(const GPUContext& ctx, const Window& window, const DenseTensor& x,
               const DenseTensor& filter, DenseTensor* out);

/// The gradient of that filter, which is contiguous. The images need no staging.
void FilterGradient(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                    const DenseTensor& out_grad, DenseTensor* filter_grad);
void FilterGradient(const GPUContext& ctx, const Window& window, const DenseTensor& x,
                    const DenseTensor& out_grad, DenseTensor* filter_grad);

}  // namespace phi::window
