#include <bitset>
#include <optional>
#include <vector>

#include "phi/infermeta/rules.h"

namespace phi {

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
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (dims == x.dims()) out->set_layout(x.layout());
  if (dims.size() > 0 && x.rank() > 0 && dims[0] == x.dims()[0]) out->share_lod(x);
}

void TransposeInferMeta(const MetaTensor& x, const std::vector<int>& perm, MetaTensor* out) {
  const auto refuse = [&] { Fail("perm is [", Join(perm), "] and must list each axis of x once"); };
  if (std::ssize(perm) != x.rank()) refuse();
  Dims dims;
  std::bitset<kMaxRank> seen;
  bool keeps_axes = true;
  for (const int listed : perm) {
    const int axis = NormalizeAxis(listed, x.rank());
    if (seen[axis]) refuse();
    seen[axis] = true;
    keeps_axes &= axis == dims.size();
    dims.push_back(x.dims()[axis]);
  }
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (keeps_axes) out->set_layout(x.layout());
  if (x.rank() > 0 && NormalizeAxis(perm[0], x.rank()) == 0) out->share_lod(x);
}

}  // namespace phi
