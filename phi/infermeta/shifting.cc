#include "phi/infermeta/shifting.h"

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

Dim PaddedSize(Dim size, int64_t before, int64_t after, Edge edge) {
  if (before == 0 && after == 0) return size;
  const auto cut_by = [](int64_t padding) {
    return -std::clamp<int64_t>(padding, -std::numeric_limits<int64_t>::max(), 0);
  };
  const int64_t cut = CheckedAdd(cut_by(before), cut_by(after));
  const int64_t added = CheckedAdd(std::max<int64_t>(before, 0), std::max<int64_t>(after, 0));
  if (cut > 0) Require(Dim(cut) <= size, "negative paddings must not cut off more than there is");
  if (added > 0 && edge == Edge::kReflect) {
    Require(Dim(std::max(before, after)) < size,
            "to reflect, each padding must be less than the size of its axis");
  } else if (added > 0 && edge != Edge::kConstant) {
    Require(size > 0, "only a constant can pad an axis of size 0");
  }
  return size - cut + added;
}

void InferPadded(const MetaTensor& x, const IntArray& paddings, Edge edge, MetaTensor* out) {
  Require(std::ssize(paddings) == int64_t{2} * x.rank(), "paddings has length ", paddings.size(),
          " and must hold two numbers for each axis of x");
  Dims dims;
  for (size_t i = 0; i < paddings.size(); i += 2) {
    dims.push_back(PaddedSize(x.dims()[dims.size()], paddings[i], paddings[i + 1], edge));
  }
  InferRearranged(x, dims, x.rank() > 0 && paddings[0] == 0 && paddings[1] == 0, out);
}

}  // namespace

Edge EdgeNamed(std::string_view mode) {
  if (mode == "constant") return Edge::kConstant;
  if (mode == "reflect") return Edge::kReflect;
  if (mode == "replicate") return Edge::kReplicate;
  if (mode == "circular") return Edge::kCircular;
  Fail("mode is '", mode, "' and must be 'constant', 'reflect', 'replicate' or 'circular'");
}

IntArray PaddingsOfAllAxes(const IntArray& paddings, std::string_view data_format) {
  Require(paddings.size() == 6, "paddings has length ", paddings.size(),
          " and must hold two numbers each for the width, the height and the depth");
  const size_t width_axis = ImageAxes(data_format, "DHW").first_spatial + 2;
  IntArray all(10);
  for (size_t i = 0; i < paddings.size(); ++i) all[2 * (width_axis - i / 2) + i % 2] = paddings[i];
  return all;
}

void ReverseInferMeta(const MetaTensor& x, const IntArray& axis, MetaTensor* out) {
  InferRearranged(x, x.dims(), !FlippedAxes(axis, x.rank())[0], out);
}

void FlipInferMeta(const MetaTensor& x, const std::vector<int>& axis, MetaTensor* out) {
  ReverseInferMeta(x, IntArray(axis.begin(), axis.end()), out);
}

void RollInferMeta(const MetaTensor& x, const IntArray& shifts, const IntArray& axis,
                   MetaTensor* out) {
  Require(shifts.size() == std::max<size_t>(axis.size(), 1), "shifts has length ", shifts.size(),
          " and must hold one number", axis.empty() ? "" : " for each listed axis");
  bool keeps_rows = !axis.empty();
  for (const int64_t listed : axis) keeps_rows &= NormalizeAxis(listed, x.rank()) != 0;
  InferRearranged(x, x.dims(), keeps_rows, out);
}

void PadInferMeta(const MetaTensor& x, const std::vector<int>& paddings, MetaTensor* out) {
  InferPadded(x, IntArray(paddings.begin(), paddings.end()), Edge::kConstant, out);
}

void PadGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad,
                      const std::vector<int>& paddings, MetaTensor* x_grad) {
  InferGradOf(PadInferMeta, x, out_grad, x_grad, paddings);
}

void Pad3dInferMeta(const MetaTensor& x, const IntArray& paddings, const std::string& mode,
                    const std::string& data_format, MetaTensor* out) {
  RequireRank(x, 5);
  InferPadded(x, PaddingsOfAllAxes(paddings, data_format), EdgeNamed(mode), out);
}

void Pad3dGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, const IntArray& paddings,
                        const std::string& mode, const std::string& data_format,
                        MetaTensor* x_grad) {
  InferGradOf(Pad3dInferMeta, x, out_grad, x_grad, paddings, mode, data_format);
}

void CropInferMeta(const MetaTensor& x, const IntArray& shape, const IntArray& offsets,
                   MetaTensor* out) {
  Require(std::ssize(shape) == x.rank() && (offsets.empty() || offsets.size() == shape.size()),
          "shape, and offsets if given, must hold a number for each axis of x");
  Dims dims;
  for (int axis = 0; axis < x.rank(); ++axis) {
    const int64_t offset = offsets.empty() ? 0 : offsets[axis];
    const Dim size = x.dims()[axis];
    Require(shape[axis] >= -1, "shape holds ", shape[axis], ", and may hold no negative but -1");
    Require(offset >= 0, "offsets holds ", offset, ", and may hold no negative number");
    Require(Dim(offset) + std::max<int64_t>(shape[axis], 0) <= size, "the box must lie within x");
    dims.push_back(shape[axis] >= 0 ? Dim(shape[axis]) : size - offset);
  }
  InferRearranged(x, dims, x.rank() > 0 && shape[0] == -1 && (offsets.empty() || offsets[0] == 0),
                  out);
}

void CropGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, const IntArray& shape,
                       const IntArray& offsets, MetaTensor* x_grad) {
  InferGradOf(CropInferMeta, x, out_grad, x_grad, shape, offsets);
}

}  // namespace phi
