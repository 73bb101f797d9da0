#pragma once

// The geometry of a window that slides over dense images. InferMeta functions and kernels share it.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "phi/core/meta_tensor.h"

namespace phi::window {

inline constexpr int kMostAxes = 3;

/// Where the channels and the spatial axes are in a batch of images.
struct ImageAxes {
  ImageAxes(std::string_view data_format, int rank);

  int channel() const { return channels_last ? count + 1 : 1; }
  int spatial(int axis) const { return channels_last ? axis + 1 : axis + 2; }

  int count;  // Of the spatial axes.
  bool channels_last;
};

struct Padding {
  Dim before;
  Dim after;
};

/// The attributes that move a window, checked. A window has `taps` elements along an axis, and
/// stops at `places` positions.
class Sliding {
 public:
  /// `paddings` may also hold a pair, before and after, for each axis.
  Sliding(int axes, const std::vector<int>& strides, const std::vector<int>& paddings,
          std::string_view padding_algorithm = "EXPLICIT", const std::vector<int>& dilations = {1});

  int64_t stride(int axis) const { return strides_[axis]; }
  int64_t dilation(int axis) const { return dilations_[axis]; }

  /// The elements from the window's first tap to its last.
  Dim Reach(int axis, Dim taps) const;
  Padding PaddingOf(int axis, Dim size, Dim taps) const;
  /// With `ceil_mode`, the last window may pass the end of the padding.
  Dim Places(int axis, Dim size, Dim taps, bool ceil_mode = false) const;

 private:
  bool same_;
  std::array<int64_t, kMostAxes> strides_{};
  std::array<int64_t, kMostAxes> dilations_{};
  std::array<int64_t, kMostAxes> before_{};
  std::array<int64_t, kMostAxes> after_{};
};

/// The `Sliding` of `unfold` and `fold`, whose four paddings are top, left, bottom and right.
Sliding PatchSliding(const std::vector<int>& strides, const std::vector<int>& paddings,
                     const std::vector<int>& dilations);

/// Demands that no spatial axis of `x` be empty.
void RequireArea(const MetaTensor& x, ImageAxes axes);

/// Describes the gradient of `x`, for an op whose result is `result`.
void InferGradient(const MetaTensor& x, const DenseTensorMeta& result, const MetaTensor& out_grad,
                   MetaTensor* x_grad);

}  // namespace phi::window
