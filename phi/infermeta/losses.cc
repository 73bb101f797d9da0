#include <string>

#include "phi/infermeta/rules.h"

namespace phi {
namespace {

Dims NllLossDims(const MetaTensor& input, const MetaTensor& label, const MetaTensor& weight,
                 const std::string& reduction) {
  Require(reduction == "none" || reduction == "sum" || reduction == "mean", "reduction is '",
          reduction, "' and must be none, sum or mean");
  RequireRank(input, 2, kMaxRank);
  RequireIndexDtype(label);
  Dims dims = input.dims().slice(1, input.rank());
  dims.set(0, input.dims()[0]);
  dims = Unify(dims, label.dims(), "label must have the shape of input without axis 1");
  if (weight) Unify(weight.dims(), {input.dims()[1]}, "weight must have an element for each class");
  return reduction == "none" ? dims : Dims();
}

}  // namespace

void NllLossInferMeta(const MetaTensor& input, const MetaTensor& label, const MetaTensor& weight,
                      const std::string& reduction, MetaTensor* out, MetaTensor* total_weight) {
  out->set_dims(NllLossDims(input, label, weight, reduction));
  out->set_dtype(input.dtype());
  if (reduction == "none") out->share_lod(input);
  total_weight->set_dims({});
  total_weight->set_dtype(input.dtype());
}

void NllLossGradInferMeta(const MetaTensor& input, const MetaTensor& label,
                          const MetaTensor& weight, const MetaTensor& total_weight,
                          const MetaTensor& out_grad, const std::string& reduction,
                          MetaTensor* input_grad) {
  Unify(NllLossDims(input, label, weight, reduction), out_grad.dims(),
        "out_grad must have the shape of the loss");
  RequireRank(total_weight, 0);
  input_grad->share_meta(input);
  input_grad->set_dtype(out_grad.dtype());
}

void LabelSmoothInferMeta(const MetaTensor& label, const MetaTensor& prior_dist, double epsilon,
                          MetaTensor* out) {
  RequireRank(label, 1, kMaxRank);
  Require(epsilon >= 0 && epsilon <= 1, "epsilon is ", epsilon, " and must be from 0 to 1");
  if (prior_dist) {
    constexpr std::string_view kRule = "prior_dist must be one row, with an element for each class";
    RequireRank(prior_dist, 1, label.rank());
    Unify(prior_dist.dims().back(), label.dims().back(), kRule);
    for (int axis = 0; axis + 1 < prior_dist.rank(); ++axis)
      Unify(prior_dist.dims()[axis], 1, kRule);
  }
  out->share_meta(label);
}

}  // namespace phi
