#include <cmath>

#include "phi/infermeta/reduction.h"

namespace phi {

void PNormInferMeta(const MetaTensor& x, double porder, int axis, bool keepdim, bool asvector,
                    MetaTensor* out) {
  Require(!std::isnan(porder), "the order of a norm cannot be NaN");
  InferReduced(x, ReducedAxes({axis}, asvector, x.rank()), keepdim, out);
}

void SquaredL2NormInferMeta(const MetaTensor& x, MetaTensor* out) {
  out->set_dims({1});
  out->set_dtype(x.dtype());
}

void NormInferMeta(const MetaTensor& x, int axis, double epsilon, MetaTensor* out,
                   MetaTensor* norm) {
  Require(epsilon >= 0, "epsilon is ", epsilon, " and must be 0 or more");
  out->share_meta(x);
  InferReduced(x, ReducedAxes({axis}, x.rank()), /*keepdim=*/true, norm);
}

void ClipByNormInferMeta(const MetaTensor& x, double max_norm, MetaTensor* out,
                         MetaTensor* divisor) {
  Require(max_norm > 0, "max_norm is ", max_norm, " and must be above 0");
  out->share_meta(x);
  divisor->set_dims({});
  divisor->set_dtype(ComputeType(x.dtype()));
}

}  // namespace phi
