#include "phi/infermeta/sliding.h"

#include <algorithm>
#include <iterator>

#include "phi/infermeta/window.h"

namespace phi::window {

ImageAxes::ImageAxes(std::string_view data_format, int rank)
    : count(rank - 2),
      channels_last(data_format == "NWC" || data_format == "NHWC" || data_format == "NDHWC") {
  Require(channels_last || data_format == "NCW" || data_format == "NCHW" || data_format == "NCDHW",
          "data_format is \"", data_format,
          "\" and must be NCW, NCHW or NCDHW, or else NWC, NHWC or NDHWC");
}

Sliding::Sliding(int axes, const std::vector<int>& strides, const std::vector<int>& paddings,
                 std::string_view padding_algorithm, const std::vector<int>& dilations)
    : same_(padding_algorithm == "SAME") {
  const bool is_explicit = padding_algorithm == "EXPLICIT";
  Require(is_explicit || same_ || padding_algorithm == "VALID", "padding_algorithm is \"",
          padding_algorithm, "\" and must be EXPLICIT, SAME or VALID");
  RequireList(strides, "strides", axes, 1);
  RequireList(dilations, "dilations", axes, 1);
  const bool in_pairs = std::ssize(paddings) == int64_t{2} * axes;
  if (!in_pairs && paddings.size() != 1 && std::ssize(paddings) != axes) {
    Fail("paddings is [", Join(paddings),
         "] and must have one number, or one or two for each of the ", axes, " spatial axes");
  }
  RequireList(paddings, "paddings", std::ssize(paddings), 0);
  for (int axis = 0; axis < axes; ++axis) {
    strides_[axis] = AlongAxis(strides, axis);
    dilations_[axis] = same_ ? 1 : AlongAxis(dilations, axis);
    if (!is_explicit) continue;
    before_[axis] = AlongAxis(paddings, in_pairs ? 2 * axis : axis);
    after_[axis] = AlongAxis(paddings, in_pairs ? 2 * axis + 1 : axis);
  }
}

Dim Sliding::Reach(int axis, Dim taps) const {
  Require(taps > 0, "the window must not be empty");
  return (taps - 1) * dilation(axis) + 1;
}

Padding Sliding::PaddingOf(int axis, Dim size, Dim taps) const {
  if (!same_) return {before_[axis], after_[axis]};
  // Both sides of the difference are a stride greater than they need be, so neither is negative.
  const Dim end = Places(axis, size, taps) * stride(axis) + taps;
  const Dim total = end - Min(end, size + stride(axis));
  return {total / 2, (total + 1) / 2};
}

Dim Sliding::Places(int axis, Dim size, Dim taps, bool ceil_mode) const {
  const Dim reach = Reach(axis, taps);
  if (same_) return (size + (stride(axis) - 1)) / stride(axis);
  const Dim room = size + (before_[axis] + after_[axis] + (ceil_mode ? stride(axis) - 1 : 0));
  Require(reach <= room, "the window must fit in the padded image");
  return (room - reach) / stride(axis) + 1;
}

Sliding PatchSliding(const std::vector<int>& strides, const std::vector<int>& paddings,
                     const std::vector<int>& dilations) {
  std::vector<int> pairs = paddings;
  if (pairs.size() == 4) std::swap(pairs[1], pairs[2]);
  return {2, strides, pairs, "EXPLICIT", dilations};
}

void RequireArea(const MetaTensor& x, ImageAxes axes) {
  for (int axis = 0; axis < axes.count; ++axis) {
    Require(x.dims()[axes.spatial(axis)] > 0, "no spatial axis may be empty");
  }
}

void InferGradient(const MetaTensor& x, const DenseTensorMeta& result, const MetaTensor& out_grad,
                   MetaTensor* x_grad) {
  Unify(out_grad.dims(), result.dims, "the gradient must have the shape of the result");
  x_grad->share_meta(x);
  x_grad->set_dtype(PromoteTypes(result.dtype, out_grad.dtype()));
}

}  // namespace phi::window
