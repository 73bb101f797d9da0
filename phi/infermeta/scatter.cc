#include "phi/infermeta/scatter.h"

#include <vector>

#include "phi/infermeta/rules.h"

namespace phi {
namespace indexing {

Reduce ReduceNamed(std::string_view name) {
  if (name == "assign") return Reduce::kAssign;
  if (name == "add") return Reduce::kSum;
  if (name == "mean") return Reduce::kMean;
  if (name == "mul" || name == "multiply") return Reduce::kProduct;
  if (name == "amax") return Reduce::kMax;
  if (name == "amin") return Reduce::kMin;
  Fail("reduce is \"", name,
       R"(" and must be "assign", "add", "mul", "multiply", "mean", "amax" or "amin")");
}

Reduce PoolingNamed(std::string_view name, std::string_view argument) {
  if (name == "SUM") return Reduce::kSum;
  if (name == "MEAN") return Reduce::kMean;
  if (name == "MAX") return Reduce::kMax;
  if (name == "MIN") return Reduce::kMin;
  Fail(argument, " is \"", name, R"(" and must be "SUM", "MEAN", "MAX" or "MIN")");
}

void RequireBroadcastsTo(const MetaTensor& x, const Dims& dims, std::string_view what) {
  const auto rule = [&] {
    return Concat(x.name(), " must broadcast to ", dims, ", the shape of ", what);
  };
  const int lead = dims.size() - x.rank();
  if (lead < 0) Fail(rule());
  for (int axis = 0; axis < x.rank(); ++axis) {
    const Dim size = x.dims()[axis];
    const Dim wanted = dims[lead + axis];
    if (size == 1 || size == wanted) continue;
    if (size.known() && wanted.known()) Fail(rule());
    Unify(Broadcast(size, wanted), wanted, rule());
  }
}

Dim LengthOfIndex(const MetaTensor& index) {
  RequireIndexDtype(index);
  RequireRank(index, 1, 2);
  if (index.rank() == 2) Unify(index.dims()[1], 1, "an index of rank 2 must have one column");
  return index.dims()[0];
}

}  // namespace indexing

namespace {

// `leading`, and then the axes of x from `first` on.
Dims WithSlice(Dims leading, const MetaTensor& x, int first) {
  for (int axis = first; axis < x.rank(); ++axis) leading.push_back(x.dims()[axis]);
  return leading;
}

Dims GatheredNdDims(const MetaTensor& x, const MetaTensor& index) {
  RequireRank(index, 1, kMaxRank);
  const auto length = index.dims().back().known();
  if (!length) Fail("the last size of index must be known, since it decides the rank");
  RequireIndexDtype(index);
  Require(*length <= x.rank(), "the last size of index must be at most the rank of x");
  return WithSlice(index.dims().slice(0, index.rank() - 1), x, static_cast<int>(*length));
}

// It binds no symbol, since an index whose dtype is open may yet turn out to be no mask.
void RequireMask(const MetaTensor& mask, const Dims& dims) {
  Require(mask.rank() > 0, "a mask must have rank 1 or more");
  for (int axis = 0; axis < mask.rank(); ++axis) {
    const auto size = mask.dims()[axis].known();
    const auto wanted = dims[axis].known();
    Require(!size || !wanted || size == wanted, "a mask must have the sizes of its axes of x");
  }
}

// How much a mask picks is up to its elements, so with one the kernel checks `value`.
void RequireIndexPut(const MetaTensor& x, const std::vector<MetaTensor>& indices,
                     const MetaTensor& value) {
  Require(!indices.empty(), "indices must hold at least one tensor");
  Dims common;
  int axes = 0;
  bool has_mask = false;
  for (const MetaTensor& index : indices) {
    const bool is_mask = index.dtype() == DataType::BOOL;
    const int first = axes;
    axes += is_mask ? index.rank() : 1;
    Require(axes <= x.rank(), "the indices must not cover more axes than x has");
    if (is_mask) {
      RequireMask(index, x.dims().slice(first, axes));
      has_mask = true;
    } else {
      RequireIndexDtype(index);
      common = Broadcast(common, index.dims());
    }
  }
  if (has_mask) return;
  indexing::RequireBroadcastsTo(value, WithSlice(common, x, axes), "what the indices pick");
}

}  // namespace

void GatherNdInferMeta(const MetaTensor& x, const MetaTensor& index, MetaTensor* out) {
  out->set_dims(GatheredNdDims(x, index));
  out->set_dtype(x.dtype());
}

void GatherNdGradInferMeta(const MetaTensor& x, const MetaTensor& index, const MetaTensor& out_grad,
                           MetaTensor* x_grad) {
  Unify(out_grad.dims(), GatheredNdDims(x, index),
        "out_grad must have the shape of what was gathered");
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

// The ranks tell the length of a tuple, so here it may be a symbol.
void ScatterNdAddInferMeta(const MetaTensor& x, const MetaTensor& index, const MetaTensor& updates,
                           MetaTensor* out) {
  constexpr std::string_view kRule = "updates must have a slice of x for each tuple of index";
  RequireRank(index, 1, kMaxRank);
  const int length = x.rank() + index.rank() - 1 - updates.rank();
  Require(length >= 0, kRule);
  Unify(index.dims().back(), length, kRule);
  Unify(updates.dims(), GatheredNdDims(x, index), kRule);
  out->share_meta(x);
}

void IndexPutInferMeta(const MetaTensor& x, const std::vector<MetaTensor>& indices,
                       const MetaTensor& value, MetaTensor* out) {
  RequireIndexPut(x, indices, value);
  out->share_meta(x);
}

void IndexPutValueGradInferMeta(const std::vector<MetaTensor>& indices, const MetaTensor& value,
                                const MetaTensor& out_grad, MetaTensor* value_grad) {
  RequireIndexPut(out_grad, indices, value);
  value_grad->share_meta(value);
  value_grad->set_dtype(out_grad.dtype());
}

}  // namespace phi
