#include "phi/infermeta/interpolation.h"

#include <array>
#include <cmath>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/sliding.h"

namespace phi {
namespace {

struct Method {
  std::string_view name;
  int least_axes;
  int most_axes;
};

// In the order of `Interpolation`.
constexpr Method kMethods[] = {{"nearest", 1, 3},
                               {"linear", 1, 1},
                               {"bilinear", 2, 2},
                               {"trilinear", 3, 3},
                               {"bicubic", 2, 2}};

constexpr double kLargestSize = 0x1p62;

// Checks the tensors that may hold the sizes of the result, and returns whether there is one.
bool RequireSizeTensors(const MetaTensor& out_size, const std::vector<MetaTensor>& size_tensor,
                        const MetaTensor& scale_tensor, int axes) {
  if (out_size) {
    RequireIndexDtype(out_size);
    Unify(out_size.numel(), axes, "out_size must have an element for each spatial axis");
  }
  Require(size_tensor.empty() || std::ssize(size_tensor) == axes,
          "size_tensor must have a tensor for each spatial axis");
  for (const MetaTensor& size : size_tensor) {
    RequireIndexDtype(size);
    Unify(size.numel(), 1, "each of size_tensor must have one element");
  }
  if (scale_tensor) {
    Require(KindOf(scale_tensor.dtype()) == NumberKind::kFloating,
            "scale_tensor must have a floating dtype");
  }
  return out_size || !size_tensor.empty() || scale_tensor;
}

Dim Scaled(Dim size, double scale) {
  if (const auto known = size.known()) return window::ScaledSize(*known, scale);
  const bool is_whole = scale >= 1 && scale < kLargestSize && scale == std::floor(scale);
  return is_whole ? size * static_cast<int64_t>(scale) : Dim::Unknown();
}

}  // namespace

int64_t window::ScaledSize(int64_t size, double scale, bool single) {
  const double exact = static_cast<double>(size) * scale;
  const double product = single && std::abs(exact) < 0x1p24 ? static_cast<float>(exact) : exact;
  Require(product >= 1 && product < kLargestSize, "the size ", size, " times the scale ", scale,
          " must be at least 1 and below 2^62");
  return static_cast<int64_t>(product);
}

int64_t window::GivenSize(int64_t size) {
  Require(size > 0, "each spatial size of the result must be at least 1, and one is ", size);
  return size;
}

void InterpolateInferMeta(const MetaTensor& x, const MetaTensor& out_size,
                          const std::vector<MetaTensor>& size_tensor,
                          const MetaTensor& scale_tensor, const std::string& data_format, int out_d,
                          int out_h, int out_w, const std::vector<double>& scale,
                          const std::string& interp_method, int align_mode, int64_t interpolation,
                          MetaTensor* output) {
  const Method& method = kMethods[interpolation];
  if (method.least_axes == method.most_axes) RequireRank(x, method.least_axes + 2);
  RequireRank(x, method.least_axes + 2, method.most_axes + 2);
  Require(interp_method == method.name || interp_method == "bilinear", "interp_method is \"",
          interp_method, "\" and must be ", method.name, ", or left at its default");
  Require(align_mode == 0 || align_mode == 1, "align_mode is ", align_mode, " and must be 0 or 1");
  const window::ImageAxes image(data_format, x.rank());
  window::RequireArea(x, image);
  Require(scale.size() <= 1 || std::ssize(scale) == image.count,
          "scale must have one number, or one for each spatial axis");
  const bool is_open = RequireSizeTensors(out_size, size_tensor, scale_tensor, image.count);

  const std::array<int, window::kMostAxes> given{out_d, out_h, out_w};
  Dims dims = x.dims();
  for (int axis = 0; axis < image.count; ++axis) {
    const int at = image.spatial(axis);
    if (is_open) {
      dims.set(at, Dim::Unknown());
    } else if (scale.empty()) {
      dims.set(at, window::GivenSize(given[window::kMostAxes - image.count + axis]));
    } else {
      dims.set(at, Scaled(dims[at], scale[scale.size() == 1 ? 0 : axis]));
    }
  }
  output->share_meta(x);
  output->set_dims(dims);
}

void InterpolateGradInferMeta(const MetaTensor& x, const MetaTensor& out_size,
                              const std::vector<MetaTensor>& size_tensor,
                              const MetaTensor& scale_tensor, const MetaTensor& output_grad,
                              const std::string& data_format, int out_d, int out_h, int out_w,
                              const std::vector<double>& scale, const std::string& interp_method,
                              int align_mode, int64_t interpolation, MetaTensor* x_grad) {
  DenseTensorMeta result;
  MetaTensor output(&result);
  InterpolateInferMeta(x, out_size, size_tensor, scale_tensor, data_format, out_d, out_h, out_w,
                       scale, interp_method, align_mode, interpolation, &output);
  window::InferGradient(x, result, output_grad, x_grad);
}

}  // namespace phi
