#include <string>

#include "phi/kernel.h"
#include "phi/kernels/losses/nll.h"
#include "phi/kernels/norms/lines.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

template <typename T>
nll::Labels<T> LabelsOf(const Shape& scores, const DenseTensor& classes, const DenseTensor* weight,
                        int64_t ignore_index) {
  return {AxisSplit::At(scores, 1), classes.data<int64_t>(),
          weight != nullptr ? weight->data<T>() : nullptr, ignore_index};
}

// Each class is a line, with its share of epsilon as the offset.
template <typename DeviceContext>
void Smooth(const DeviceContext& ctx, const DenseTensor& label, const DenseTensor* prior_dist,
            double epsilon, DenseTensor* out) {
  if (label.numel() == 0) return;
  const int64_t classes = label.dims().back();
  const DenseTensor table =
      ctx.Empty({norms::kNumCoefficients, classes}, ComputeType(label.dtype()));
  const auto fill = [&](norms::CoefficientRow row, double value) {
    DenseTensor target = table.Strided({classes}, {1}, row * classes);
    Fill(ctx, value, &target);
    return target;
  };
  fill(norms::kCentre, 0);
  fill(norms::kSlope, 1 - epsilon);
  DenseTensor shares = fill(norms::kOffset, epsilon / static_cast<double>(classes));
  if (prior_dist != nullptr) {
    fill(norms::kGain, epsilon);
    const DenseTensor prior = Converted(ctx, prior_dist, table.dtype());
    norms::MapLines(ctx, {1, 1, classes}, norms::LineForm::kScaled, table, prior, prior, &shares);
  }
  norms::MapLines(ctx, {1, label.numel() / classes, classes}, norms::LineForm::kAffine, table,
                  label, label, out);
}

}  // namespace

template <typename T, typename DeviceContext>
void NllLossKernel(const DeviceContext& ctx, const DenseTensor& input, const DenseTensor& label,
                   const DenseTensor* weight, int64_t ignore_index, const std::string& reduction,
                   DenseTensor* out, DenseTensor* total_weight) {
  const DenseTensor classes = Contiguous(ctx, label, DataType::INT64);
  DenseTensor losses = reduction == "none" ? *out : ctx.Empty(label.dims(), input.dtype());
  DenseTensor weights = ctx.Empty(label.dims(), input.dtype());
  nll::ForEachLabel(ctx, nll::Picking<T>{LabelsOf<T>(input.dims(), classes, weight, ignore_index),
                                         input.data<T>(), losses.data<T>(), weights.data<T>()});
  reduction::Sum(ctx, weights, AxisSet().set(), total_weight);
  if (reduction != "none") reduction::Sum(ctx, losses, AxisSet().set(), out);
  if (reduction == "mean") nll::Average(ctx, *total_weight, out);
}

template <typename T, typename DeviceContext>
void NllLossGradKernel(const DeviceContext& ctx, const DenseTensor& label,
                       const DenseTensor* weight, const DenseTensor& total_weight,
                       const DenseTensor& out_grad, int64_t ignore_index,
                       const std::string& reduction, DenseTensor* input_grad) {
  const DenseTensor classes = Contiguous(ctx, label, DataType::INT64);
  Fill(ctx, 0, input_grad);
  nll::ForEachLabel(ctx,
                    nll::Placing<T>{LabelsOf<T>(input_grad->dims(), classes, weight, ignore_index),
                                    out_grad.data<T>(), reduction != "none",
                                    reduction == "mean" ? total_weight.data<T>() : nullptr,
                                    input_grad->data<T>()});
}

template <typename T, typename DeviceContext>
void LabelSmoothKernel(const DeviceContext& ctx, const DenseTensor& label,
                       const DenseTensor* prior_dist, double epsilon, DenseTensor* out) {
  Smooth(ctx, label, prior_dist, epsilon, out);
}

}  // namespace phi
