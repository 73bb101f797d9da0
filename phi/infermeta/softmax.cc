#include "phi/infermeta/axes.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

void RequireKind(const MetaTensor& label, NumberKind kind, std::string_view rule) {
  Require(label.dtype() == DataType::UNDEFINED || KindOf(label.dtype()) == kind, rule, ", and is ",
          label.dtype());
}

// Checks `label` against the scores, and returns the dims of the loss.
Dims LossDims(const MetaTensor& scores, const MetaTensor& label, bool soft_label, int axis) {
  RequireRank(scores, 1, kMaxRank);
  const int classes = NormalizeAxis(axis, scores.rank());
  Require(scores.dims()[classes] > 0, "there must be at least one class along axis");
  Dims dims = scores.dims();
  if (soft_label) {
    RequireKind(label, NumberKind::kFloating, "a soft label must be floating");
    dims = Unify(dims, label.dims(), "a soft label must have the shape of the scores");
    dims.set(classes, 1);
    return dims;
  }
  RequireKind(label, NumberKind::kInteger, "label must be integer unless soft_label is true");
  dims.set(classes, 1);
  return Unify(dims, label.dims(), "label must have the shape of the scores, with 1 along axis");
}

}  // namespace

void SoftmaxInferMeta(const MetaTensor& x, int axis, MetaTensor* out) {
  WorkingAxis(axis, x.rank());
  out->share_meta(x);
}

void SoftmaxGradInferMeta(const MetaTensor& out, const MetaTensor& out_grad, int axis,
                          MetaTensor* x_grad) {
  Unify(out.dims(), out_grad.dims(), "out_grad must have the shape of out");
  SoftmaxInferMeta(out, axis, x_grad);
  x_grad->set_dtype(CommonDtype(out, out_grad));
}

void CrossEntropyWithSoftmaxInferMeta(const MetaTensor& input, const MetaTensor& label,
                                      bool soft_label, int axis, MetaTensor* softmax,
                                      MetaTensor* loss) {
  loss->set_dims(LossDims(input, label, soft_label, axis));
  loss->set_dtype(input.dtype());
  loss->set_layout(input.layout());
  if (NormalizeAxis(axis, input.rank()) != 0) loss->share_lod(input);
  softmax->share_meta(input);
}

void CrossEntropyWithSoftmaxGradInferMeta(const MetaTensor& label, const MetaTensor& softmax,
                                          const MetaTensor& loss_grad,
                                          const MetaTensor& softmax_grad, bool soft_label, int axis,
                                          MetaTensor* input_grad) {
  Unify(loss_grad.dims(), LossDims(softmax, label, soft_label, axis),
        "loss_grad must have the shape of softmax, with 1 along axis");
  if (softmax_grad)
    Unify(softmax_grad.dims(), softmax.dims(), "softmax_grad must have the shape of softmax");
  input_grad->share_meta(softmax);
  input_grad->set_dtype(CommonDtype(softmax, loss_grad));
}

}  // namespace phi
