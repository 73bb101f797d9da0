// `unfold` and `fold`. Patches are [batch, channels, taps down, taps across, places down, places
// across].

#include <array>
#include <vector>

#include "phi/infermeta/window.h"
#include "phi/kernel.h"
#include "phi/kernels/window/correlation.h"
#include "phi/kernels/window/images.h"
#include "phi/kernels/window/resampling.h"

namespace phi {
namespace window {
namespace {

class Patches {
 public:
  Patches(const Shape& images, const std::vector<int>& kernel_sizes, const Sliding& sliding)
      : images_(images), padded_(images) {
    for (int axis = 0; axis < 2; ++axis) {
      const int64_t size = images[axis + 2];
      const int64_t taps = AlongAxis(kernel_sizes, axis);
      const auto [before, after] = sliding.PaddingOf(axis, size, taps);
      axes_[axis] = {size,
                     sliding.Places(axis, size, taps).value(),
                     taps,
                     sliding.stride(axis),
                     sliding.dilation(axis),
                     -before.value()};
      padded_[axis + 2] += (before + after).value();
    }
  }

  template <typename DeviceContext>
  void Unfold(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) const {
    if (x.numel() == 0) return Fill(ctx, 0, out);
    const auto& [down, across] = axes_;
    DenseTensor padded = x;
    if (padded_ != images_) {
      padded = ctx.Empty(padded_, x.dtype());
      Fill(ctx, 0, &padded);
      DenseTensor inside =
          Narrowed(Narrowed(padded, 2, -down.start, down.size), 3, -across.start, across.size);
      Copy(ctx, x, &inside);
    }
    const Shape steps = padded.strides();
    DenseTensor patches = Reshaped(*out, dims());
    Copy(ctx,
         padded.Strided(dims(), {steps[0], steps[1], steps[2] * down.dilation, across.dilation,
                                 steps[2] * down.stride, across.stride}),
         &patches);
  }

  // With the taps and places of each axis side by side, it is a resampling.
  template <typename DeviceContext>
  void Fold(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) const {
    if (out->numel() == 0) return;
    const Resampling map = Resampling::Of(ctx, images_, {"NCHW", images_.size()}, [&](int axis) {
      return Reads(ctx, axes_[axis]).Transposed();
    });
    Resample(ctx, map,
             Contiguous(ctx, Permuted(Reshaped(x, dims()), {0, 1, 2, 4, 3, 5}), x.dtype()), out);
  }

 private:
  Shape dims() const {
    return {images_[0], images_[1], axes_[0].taps, axes_[1].taps, axes_[0].places, axes_[1].places};
  }

  static AxisMap Reads(const ContextBase& ctx, const WindowAxis& axis) {
    AxisMap map(ctx, axis.size);
    for (int64_t tap = 0; tap < axis.taps; ++tap) {
      for (int64_t place = 0; place < axis.places; ++place) {
        if (axis.Holds(axis.At(place, tap))) map.Add(axis.At(place, tap), 1);
        map.FinishTarget();
      }
    }
    return map;
  }

  Shape images_;
  Shape padded_;
  std::array<WindowAxis, 2> axes_;
};

}  // namespace
}  // namespace window

template <typename T, typename DeviceContext>
void UnfoldKernel(const DeviceContext& ctx, const DenseTensor& x,
                  const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
                  const std::vector<int>& paddings, const std::vector<int>& dilations,
                  DenseTensor* out) {
  window::Patches(x.dims(), kernel_sizes, window::PatchSliding(strides, paddings, dilations))
      .Unfold(ctx, x, out);
}

template <typename T, typename DeviceContext>
void FoldKernel(const DeviceContext& ctx, const DenseTensor& x,
                const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
                const std::vector<int>& paddings, const std::vector<int>& dilations,
                DenseTensor* out) {
  window::Patches(out->dims(), kernel_sizes, window::PatchSliding(strides, paddings, dilations))
      .Fold(ctx, x, out);
}

}  // namespace phi
