#include "phi/infermeta/shape.h"

#include <bitset>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "phi/infermeta/axes.h"
#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

// The elements of x, in the same order, under `dims`.
void InferRegrouped(const MetaTensor& x, const Dims& dims, MetaTensor* out) {
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (dims == x.dims()) out->set_layout(x.layout());
  if (dims.size() > 0 && x.rank() > 0 && dims[0] == x.dims()[0]) out->share_lod(x);
}

void InferExpanded(const MetaTensor& x, const Dims& dims, MetaTensor* out) {
  const int lead = dims.size() - x.rank();
  Require(lead >= 0, "the new shape ", dims, " must have at least the rank of x");
  for (int axis = 0; axis < x.rank(); ++axis) {
    const Dim from = x.dims()[axis];
    const Dim to = dims[lead + axis];
    if (from == 1 || from == to) continue;
    const std::string rule = Concat("only a size of 1 can change on the way to the shape ", dims);
    Require(!from.known() || !to.known(), rule);
    Unify(Broadcast(from, to), to, rule);
  }
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (lead > 0) return;
  out->set_layout(x.layout());
  if (x.rank() > 0 && dims[0] == x.dims()[0]) out->share_lod(x);
}

void RequirePermutation(const MetaTensor& x, const std::vector<int>& perm) {
  std::bitset<kMaxRank> seen;
  if (std::ssize(perm) == x.rank()) {
    for (const int axis : perm) seen[NormalizeAxis(axis, x.rank())] = true;
    if (seen.count() == perm.size()) return;
  }
  Fail("perm is [", Join(perm), "] and must list each axis of ", x.name(), " once");
}

}  // namespace

void ReshapeInferMeta(const MetaTensor& x, const IntArray& shape, MetaTensor* out) {
  const Shape wanted(shape);
  // As in Paddle, 0 keeps the size that x has on that axis, unless x is empty.
  const bool zero_keeps = x.numel() != 0;
  Dims dims;
  std::optional<int> inferred;
  for (int axis = 0; axis < wanted.size(); ++axis) {
    const int64_t size = wanted[axis];
    Require(size >= -1, "the new shape ", wanted, " may hold no negative size but -1");
    if (size == -1) {
      Require(!inferred, "the new shape ", wanted, " may hold -1 only once");
      inferred = axis;
      dims.push_back(1);
    } else if (size == 0 && zero_keeps) {
      Require(axis < x.rank(), "a 0 in the new shape ", wanted, " keeps an axis that x lacks");
      dims.push_back(x.dims()[axis]);
    } else {
      dims.push_back(size);
    }
  }
  if (inferred) {
    Require(dims.numel() != 0, "the -1 in the new shape ", wanted, " could be any size");
    dims.set(*inferred, x.numel() / dims.numel());
  }
  if (dims.numel() != x.numel()) {
    Unify(dims.numel(), x.numel(),
          Concat("the new shape ", wanted, " must have the same number of elements"));
  }
  InferRegrouped(x, dims, out);
}

void ReshapeAsInferMeta(const MetaTensor& x, const MetaTensor& target, MetaTensor* out) {
  Unify(x.numel(), target.numel(), "x and target must have the same number of elements");
  InferRegrouped(x, target.dims(), out);
}

void SqueezeInferMeta(const MetaTensor& x, const IntArray& axis, MetaTensor* out) {
  std::bitset<kMaxRank> listed;
  // As in Paddle, a tensor of rank 0 answers to the axes 0 and -1.
  for (const int64_t item : axis) {
    if (x.rank() > 0 || (item != 0 && item != -1)) listed[NormalizeAxis(item, x.rank())] = true;
  }
  Dims dims;
  for (int i = 0; i < x.rank(); ++i) {
    const Dim size = x.dims()[i];
    if (!size.known()) {
      Require(!axis.empty(), "the axes must be listed while a size of x is unknown");
      if (listed[i]) Unify(size, 1, "an axis that was squeezed while unknown must have size 1");
    }
    if (size != 1 || !(listed[i] || axis.empty())) dims.push_back(size);
  }
  InferRegrouped(x, dims, out);
}

void UnsqueezeInferMeta(const MetaTensor& x, const IntArray& axis, MetaTensor* out) {
  Dims dims = x.dims();
  for (const int64_t item : axis) {
    Require(item >= -dims.size() - 1 && item <= dims.size(), "axis holds ", item,
            ", and the new axis must be from ", -dims.size() - 1, " to ", dims.size());
    dims = WithAxis(dims, NormalizeAxis(item, dims.size() + 1), 1);
  }
  InferRegrouped(x, dims, out);
}

void FlattenInferMeta(const MetaTensor& x, int start_axis, int stop_axis, MetaTensor* out) {
  const int first = WorkingAxis(start_axis, x.rank());
  const int last = WorkingAxis(stop_axis, x.rank());
  Require(first <= last, "start_axis is ", start_axis, " and must not come after stop_axis, ",
          stop_axis);
  Dims dims = x.dims().slice(0, first);
  dims.push_back(x.rank() > 0 ? x.dims().slice(first, last + 1).numel() : 1);
  for (int axis = last + 1; axis < x.rank(); ++axis) dims.push_back(x.dims()[axis]);
  InferRearranged(x, dims, first > 0 || last == 0, out);
}

void ExpandInferMeta(const MetaTensor& x, const IntArray& shape, MetaTensor* out) {
  const Shape wanted(shape);
  const int lead = wanted.size() - x.rank();
  Dims dims;
  for (int axis = 0; axis < wanted.size(); ++axis) {
    const int64_t size = wanted[axis];
    Require(size >= -1, "the new shape ", wanted, " may hold no negative size but -1");
    Require(size >= 0 || axis >= lead, "a -1 in the new shape ", wanted,
            " keeps an axis that x lacks");
    dims.push_back(size >= 0 ? Dim(size) : x.dims()[axis - lead]);
  }
  InferExpanded(x, dims, out);
}

void ExpandAsInferMeta(const MetaTensor& x, const MetaTensor& y,
                       const std::vector<int>& target_shape, MetaTensor* out) {
  if (y) return InferExpanded(x, y.dims(), out);
  ExpandInferMeta(x, IntArray(target_shape.begin(), target_shape.end()), out);
}

void TransposeInferMeta(const MetaTensor& x, const std::vector<int>& perm, MetaTensor* out) {
  RequirePermutation(x, perm);
  Dims dims;
  bool keeps_axes = true;
  for (const int listed : perm) {
    const int axis = NormalizeAxis(listed, x.rank());
    keeps_axes &= axis == dims.size();
    dims.push_back(x.dims()[axis]);
  }
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (keeps_axes) out->set_layout(x.layout());
  if (x.rank() > 0 && NormalizeAxis(perm[0], x.rank()) == 0) out->share_lod(x);
}

void TransposeGradInferMeta(const MetaTensor& out_grad, const std::vector<int>& perm,
                            MetaTensor* x_grad) {
  RequirePermutation(out_grad, perm);
  const int rank = out_grad.rank();
  std::vector<int> inverse(rank);
  for (int axis = 0; axis < rank; ++axis) inverse[NormalizeAxis(perm[axis], rank)] = axis;
  TransposeInferMeta(out_grad, inverse, x_grad);
}

void NumelInferMeta(const MetaTensor& /*x*/, MetaTensor* size) {
  size->set_dims({});
  size->set_dtype(DataType::INT64);
}

void Shape64InferMeta(const MetaTensor& input, MetaTensor* out) {
  out->set_dims({input.rank()});
  out->set_dtype(DataType::INT64);
}

void ShapeInferMeta(const MetaTensor& input, MetaTensor* out) {
  for (int axis = 0; axis < input.rank(); ++axis) {
    Require(input.dims()[axis] <= std::numeric_limits<int32_t>::max(),
            "each size must fit an int32; shape64 takes any");
  }
  out->set_dims({input.rank()});
  out->set_dtype(DataType::INT32);
}

void CreateLikeInferMeta(const MetaTensor& x, DataType dtype, MetaTensor* out) {
  out->share_meta(x);
  if (dtype != DataType::UNDEFINED) out->set_dtype(dtype);
}

}  // namespace phi
