#include "phi/infermeta/rules.h"

namespace phi {
namespace {

Dims SwigluDims(const MetaTensor& x, const MetaTensor& y) {
  if (y) return Unify(x.dims(), y.dims(), "y must have the shape of x");
  RequireRank(x, 1, kMaxRank);
  const Dim half = x.dims().back() / 2;
  Unify(half * 2, x.dims().back(), "without y, the last size of x must be even");
  Dims dims = x.dims();
  dims.set(x.rank() - 1, half);
  return dims;
}

Dims MaxoutDims(const MetaTensor& x, int groups, int axis) {
  RequireRank(x, 1, kMaxRank);
  Require(groups >= 1, "groups is ", groups, " and must be at least 1");
  const int channels = NormalizeAxis(axis, x.rank());
  Dims dims = x.dims();
  dims.set(channels, dims[channels] / groups);
  Unify(dims[channels] * groups, x.dims()[channels], "groups must divide the size along axis");
  return dims;
}

}  // namespace

void SwigluInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  out->set_dims(SwigluDims(x, y));
  out->set_dtype(y ? CommonDtype(x, y) : x.dtype());
  out->set_layout(x.layout());
  if (y || x.rank() > 1) out->share_lod(x);
}

void SwigluGradInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& out_grad,
                         MetaTensor* x_grad, MetaTensor* y_grad) {
  Unify(SwigluDims(x, y), out_grad.dims(), "out_grad must have the shape of the op's result");
  x_grad->share_meta(x);
  if (y) y_grad->share_meta(y);
}

void MaxoutInferMeta(const MetaTensor& x, int groups, int axis, MetaTensor* out) {
  out->set_dims(MaxoutDims(x, groups, axis));
  out->set_dtype(x.dtype());
  out->set_layout(x.layout());
  if (NormalizeAxis(axis, x.rank()) != 0) out->share_lod(x);
}

void MaxoutGradInferMeta(const MetaTensor& x, const MetaTensor& out, const MetaTensor& out_grad,
                         int groups, int axis, MetaTensor* x_grad) {
  constexpr std::string_view kRule = "out and out_grad must have the shape of the op's result";
  Unify(Unify(MaxoutDims(x, groups, axis), out.dims(), kRule), out_grad.dims(), kRule);
  x_grad->share_meta(x);
}

}  // namespace phi
