#include "phi/infermeta/slicing.h"

#include <algorithm>
#include <limits>
#include <string_view>

#include "phi/infermeta/rules.h"

namespace phi {
namespace {

constexpr int64_t kLargest = std::numeric_limits<int64_t>::max();

int64_t Magnitude(int64_t value) { return value < 0 ? -std::max(value, -kLargest) : value; }

// The boundaries on either side of the element `index`, which may lie beyond the axis. They are
// written in `Dim` arithmetic, so that binding a symbol later settles the slice's size too.
Dim BoundaryBefore(int64_t index, Dim size) {
  const Dim distance = Min(Magnitude(index), size);
  return index < 0 ? size - distance : distance;
}

Dim BoundaryAfter(int64_t index, Dim size) {
  return index == -1 || index == kLargest ? size : BoundaryBefore(index + 1, size);
}

void RequireOneEach(size_t num_axes, const IntArray& values, std::string_view name) {
  Require(values.size() == num_axes, name, " has length ", values.size(), " and axes has length ",
          num_axes, "; they must be equal");
}

void InferSlice(const MetaTensor& x, const Slice& slice, MetaTensor* out) {
  out->set_dims(slice.dims());
  out->set_dtype(x.dtype());
  if (out->rank() == x.rank()) out->set_layout(x.layout());
  if (!slice.cuts(0) && !slice.drops(0)) out->share_lod(x);
}

void InferSliceGrad(const MetaTensor& x, const Slice& slice, const MetaTensor& out_grad,
                    MetaTensor* x_grad) {
  Unify(out_grad.dims(), slice.dims(), "out_grad must have the shape of the slice");
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

}  // namespace

Slice::Slice(const Dims& dims) : counts_(dims) {
  for (int axis = 0; axis < dims.size(); ++axis) {
    origins_.push_back(0);
    steps_.push_back(1);
  }
}

Slice Slice::Plain(const Dims& dims, const IntArray& axes, const IntArray& starts,
                   const IntArray& ends, const IntArray& dropped_axes) {
  RequireOneEach(axes.size(), starts, "starts");
  RequireOneEach(axes.size(), ends, "ends");
  Slice slice(dims);
  for (size_t i = 0; i < axes.size(); ++i) slice.Cut(axes[i], starts[i], ends[i], 1);
  for (const int64_t listed : dropped_axes) {
    const int axis = NormalizeAxis(listed, dims.size());
    Unify(slice.counts_[axis], 1, "the slice must have size 1 on each axis in decrease_axis");
    slice.dropped_[axis] = true;
  }
  return slice;
}

Slice Slice::Strided(const Dims& dims, const std::vector<int>& axes, const IntArray& starts,
                     const IntArray& ends, const IntArray& steps) {
  RequireOneEach(axes.size(), starts, "starts");
  RequireOneEach(axes.size(), ends, "ends");
  RequireOneEach(axes.size(), steps, "strides");
  Slice slice(dims);
  for (size_t i = 0; i < axes.size(); ++i) slice.Cut(axes[i], starts[i], ends[i], steps[i]);
  return slice;
}

void Slice::Cut(int64_t listed_axis, int64_t start, int64_t end, int64_t step) {
  const int axis = NormalizeAxis(listed_axis, counts_.size());
  Require(!cut_[axis], "axes lists the axis ", axis, " twice");
  Require(step != 0, "a stride must not be 0");
  const Dim size = counts_[axis];
  const Dim low = step > 0 ? BoundaryBefore(start, size) : BoundaryAfter(end, size);
  const Dim high = step > 0 ? BoundaryBefore(end, size) : BoundaryAfter(start, size);
  Dim count = high - Min(low, high);
  if (Magnitude(step) > 1) {
    const Dim first = Min(count, 1);  // This way of rounding up cannot overflow.
    count = first + (count - first) / Magnitude(step);
  }
  counts_.set(axis, count);
  origins_.set(axis, step > 0 ? low : high);
  steps_[axis] = step;
  cut_[axis] = true;
}

Dims Slice::dims() const {
  Dims kept;
  for (int axis = 0; axis < counts_.size(); ++axis) {
    if (!dropped_[axis]) kept.push_back(counts_[axis]);
  }
  return kept;
}

void SliceInferMeta(const MetaTensor& input, const IntArray& axes, const IntArray& starts,
                    const IntArray& ends, const IntArray& decrease_axis, MetaTensor* out) {
  InferSlice(input, Slice::Plain(input.dims(), axes, starts, ends, decrease_axis), out);
}

void SliceGradInferMeta(const MetaTensor& input, const MetaTensor& out_grad, const IntArray& axes,
                        const IntArray& starts, const IntArray& ends, const IntArray& decrease_axis,
                        MetaTensor* input_grad) {
  InferSliceGrad(input, Slice::Plain(input.dims(), axes, starts, ends, decrease_axis), out_grad,
                 input_grad);
}

void StridedSliceInferMeta(const MetaTensor& x, const std::vector<int>& axes,
                           const IntArray& starts, const IntArray& ends, const IntArray& strides,
                           MetaTensor* out) {
  InferSlice(x, Slice::Strided(x.dims(), axes, starts, ends, strides), out);
}

void StridedSliceGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad,
                               const std::vector<int>& axes, const IntArray& starts,
                               const IntArray& ends, const IntArray& strides, MetaTensor* x_grad) {
  InferSliceGrad(x, Slice::Strided(x.dims(), axes, starts, ends, strides), out_grad, x_grad);
}

}  // namespace phi
