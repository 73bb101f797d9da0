#include "phi/kernels/norms/rows.h"

#include <limits>

#include "phi/kernel.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

using norms::RowNorm;

constexpr double kNoMoment = std::numeric_limits<double>::quiet_NaN();  // Of no elements.

template <typename DeviceContext>
RowNorm RowNormOf(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                  const DenseTensor* bias, double epsilon, const DenseTensor* mean,
                  const DenseTensor& spread) {
  const DataType dtype = spread.dtype();
  return {.rows = spread.numel(),
          .length = x.dims().slice(spread.rank(), x.rank()).numel(),
          .epsilon = epsilon,
          .scale = Converted(ctx, scale, dtype),
          .bias = Converted(ctx, bias, dtype),
          .mean = mean != nullptr ? *mean : DenseTensor(),
          .spread = spread};
}

template <typename DeviceContext>
void Normalize(const DeviceContext& ctx, RowNorm norm, const DenseTensor& x, DenseTensor* out) {
  if (x.numel() > 0) return norms::NormalizeRows(ctx, norm, x, out);
  if (norm.mean.initialized()) Fill(ctx, kNoMoment, &norm.mean);
  Fill(ctx, kNoMoment, &norm.spread);
}

template <typename DeviceContext>
void SumRows(const DeviceContext& ctx, const DenseTensor& matrix, DenseTensor* out) {
  if (out == nullptr) return;
  DenseTensor sums = StandIn(ctx, out, PromoteTypes(matrix.dtype(), out->dtype()));
  reduction::Sum(ctx, matrix, AxisSet().set(0), &sums);
  Deliver(ctx, sums, out);
}

template <typename DeviceContext>
void Differentiate(const DeviceContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* scale_grad,
                   DenseTensor* bias_grad) {
  const bool sums = scale_grad != nullptr || bias_grad != nullptr;
  const int64_t count = sums ? CeilDiv(norm.rows, norms::kRowsPerPart) : 0;
  DenseTensor parts = ctx.Empty({2, count, norm.length}, norm.spread.dtype());
  if (x.numel() > 0) {
    norms::DifferentiateRows(ctx, norm, x, out_grad, x_grad, sums ? &parts : nullptr);
  }
  SumRows(ctx, parts.Strided({count, norm.length}, {norm.length, 1}), scale_grad);
  SumRows(ctx, parts.Strided({count, norm.length}, {norm.length, 1}, parts.numel() / 2), bias_grad);
}

// What `rms_norm` normalises. If that is a sum, it goes into `room` unless that is null.
template <typename DeviceContext>
DenseTensor Summed(const DeviceContext& ctx, const RowNorm& norm, const DenseTensor& x,
                   const DenseTensor* bias, const DenseTensor* residual, DenseTensor* room) {
  if ((bias == nullptr && residual == nullptr) || x.numel() == 0) return x;
  DenseTensor sum = room != nullptr ? *room : ctx.Empty(x.dims(), x.dtype());
  norms::AddRows(ctx, norm.length, x, residual, Converted(ctx, bias, norm.spread.dtype()), &sum);
  return sum;
}

// The terms of that sum all have its gradient.
template <typename DeviceContext>
void DifferentiateSummed(const DeviceContext& ctx, const RowNorm& norm, const DenseTensor& sum,
                         const DenseTensor& out_grad, const DenseTensor* residual_out_grad,
                         DenseTensor* x_grad, DenseTensor* scale_grad, DenseTensor* norm_bias_grad,
                         DenseTensor* bias_grad, DenseTensor* residual_grad) {
  if (x_grad == nullptr && bias_grad == nullptr && residual_grad == nullptr) {
    return Differentiate(ctx, norm, sum, out_grad, nullptr, scale_grad, norm_bias_grad);
  }
  DenseTensor* room = x_grad != nullptr ? x_grad : residual_grad;
  DenseTensor sum_grad = room != nullptr ? *room : ctx.Empty(sum.dims(), sum.dtype());
  Differentiate(ctx, norm, sum, out_grad, &sum_grad, scale_grad, norm_bias_grad);
  Summed(ctx, norm, sum_grad, nullptr, residual_out_grad, &sum_grad);
  if (residual_grad != nullptr && residual_grad != room) Copy(ctx, sum_grad, residual_grad);
  SumRows(ctx, Reshaped(sum_grad, {norm.rows, norm.length}), bias_grad);
}

}  // namespace

template <typename T, typename DeviceContext>
void LayerNormKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                     const DenseTensor* bias, double epsilon, DenseTensor* out, DenseTensor* mean,
                     DenseTensor* variance) {
  Normalize(ctx, RowNormOf(ctx, x, scale, bias, epsilon, mean, *variance), x, out);
}

template <typename T, typename DeviceContext>
void LayerNormGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* scale,
                         const DenseTensor& mean, const DenseTensor& variance,
                         const DenseTensor& out_grad, double epsilon, DenseTensor* x_grad,
                         DenseTensor* scale_grad, DenseTensor* bias_grad) {
  Differentiate(ctx, RowNormOf(ctx, x, scale, nullptr, epsilon, &mean, variance), x, out_grad,
                x_grad, scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void RmsNormKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* bias,
                   const DenseTensor* residual, const DenseTensor* norm_weight,
                   const DenseTensor* norm_bias, double epsilon, DenseTensor* out,
                   DenseTensor* residual_out, DenseTensor* inv_var) {
  const RowNorm norm = RowNormOf(ctx, x, norm_weight, norm_bias, epsilon, nullptr, *inv_var);
  Normalize(ctx, norm, Summed(ctx, norm, x, bias, residual, residual_out), out);
}

template <typename T, typename DeviceContext>
void RmsNormGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* bias,
                       const DenseTensor* residual, const DenseTensor* norm_weight,
                       const DenseTensor& inv_var, const DenseTensor& out_grad,
                       const DenseTensor* residual_out_grad, DenseTensor* x_grad,
                       DenseTensor* norm_weight_grad, DenseTensor* norm_bias_grad,
                       DenseTensor* bias_grad, DenseTensor* residual_grad) {
  const RowNorm norm = RowNormOf(ctx, x, norm_weight, nullptr, 0, nullptr, inv_var);
  DifferentiateSummed(ctx, norm, Summed(ctx, norm, x, bias, residual, nullptr), out_grad,
                      residual_out_grad, x_grad, norm_weight_grad, norm_bias_grad, bias_grad,
                      residual_grad);
}

}  // namespace phi
