#include <initializer_list>
#include <string>

#include "phi/infermeta/channels.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

void RequireFloating(const MetaTensor& x) {
  Require(x.dtype() == DataType::UNDEFINED || KindOf(x.dtype()) == NumberKind::kFloating, x.name(),
          " must be floating, and is ", x.dtype());
}

// Those of `vectors` that are given have `size` elements of any floating dtype.
void RequireVectors(std::initializer_list<MetaTensor> vectors, Dim size, std::string_view rule) {
  for (const MetaTensor& vector : vectors) {
    if (!vector) continue;
    RequireRank(vector, 1);
    RequireFloating(vector);
    if (vector.dims()[0] != size) Unify(vector.dims()[0], size, Concat(vector.name(), rule));
  }
}

void RequireEpsilon(double epsilon) {
  Require(epsilon >= 0, "epsilon is ", epsilon, " and must be at least 0");
}

// The shape of the statistics of the rows of x.
Dims RowDims(const MetaTensor& x, int begin_norm_axis, std::initializer_list<MetaTensor> vectors) {
  RequireRank(x, 1, kMaxRank);
  const int axis = NormalizeAxis(begin_norm_axis, x.rank());
  RequireVectors(vectors, x.dims().slice(axis, x.rank()).numel(),
                 " must have as many elements as the axes of x from begin_norm_axis on");
  return x.dims().slice(0, axis);
}

Dim CountChannels(const MetaTensor& x, const std::string& data_format,
                  std::initializer_list<MetaTensor> vectors) {
  RequireRank(x, 2, kMaxRank);
  const Dim channels = x.dims()[ChannelAxis(x.rank(), data_format)];
  RequireVectors(vectors, channels, " must have an element for each channel of x");
  return channels;
}

// The shape of the statistics of the groups of x.
Dims GroupDims(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias, int groups,
               const std::string& data_format) {
  const Dim channels = CountChannels(x, data_format, {scale, bias});
  Require(groups >= 1, "groups is ", groups, " and must be at least 1");
  Unify(channels / groups * groups, channels, "groups must divide the channels of x");
  return {x.dims()[0], groups};
}

void DescribeStatistics(const MetaTensor& x, const Dims& dims,
                        std::initializer_list<MetaTensor*> statistics) {
  for (MetaTensor* statistic : statistics) {
    statistic->set_dims(dims);
    statistic->set_dtype(ComputeType(x.dtype()));
  }
}

void RequireStatistics(const MetaTensor& x, const Dims& dims,
                       std::initializer_list<MetaTensor> statistics) {
  for (const MetaTensor& statistic : statistics) {
    RequireDtype(statistic, ComputeType(x.dtype()));
    Unify(statistic.dims(), dims, "the saved statistics must have the shape that the op gave them");
  }
}

void RequireLikeX(const MetaTensor& x, const MetaTensor& other) {
  if (!other) return;
  RequireDtype(other, x.dtype());
  if (other.dims() == x.dims()) return;
  Unify(x.dims(), other.dims(), Concat(other.name(), " must have the shape of x"));
}

void DescribeGradient(const MetaTensor& input, MetaTensor* gradient) {
  if (input) gradient->share_meta(input);
}

}  // namespace

void LayerNormInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                        double epsilon, int begin_norm_axis, MetaTensor* out, MetaTensor* mean,
                        MetaTensor* variance) {
  RequireEpsilon(epsilon);
  DescribeStatistics(x, RowDims(x, begin_norm_axis, {scale, bias}), {mean, variance});
  out->share_meta(x);
}

void LayerNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                            const MetaTensor& mean, const MetaTensor& variance,
                            const MetaTensor& out_grad, int begin_norm_axis, MetaTensor* x_grad,
                            MetaTensor* scale_grad, MetaTensor* bias_grad) {
  RequireStatistics(x, RowDims(x, begin_norm_axis, {scale, bias}), {mean, variance});
  RequireLikeX(x, out_grad);
  DescribeGradient(x, x_grad);
  DescribeGradient(scale, scale_grad);
  DescribeGradient(bias, bias_grad);
}

void RmsNormInferMeta(const MetaTensor& x, const MetaTensor& bias, const MetaTensor& residual,
                      const MetaTensor& norm_weight, const MetaTensor& norm_bias, double epsilon,
                      int begin_norm_axis, double quant_scale, MetaTensor* out,
                      MetaTensor* residual_out, MetaTensor* inv_var) {
  RequireEpsilon(epsilon);
  Require(quant_scale <= 0, "quant_scale is ", quant_scale,
          " and must not be above 0: the result cannot be quantised");
  DescribeStatistics(x, RowDims(x, begin_norm_axis, {bias, norm_weight, norm_bias}), {inv_var});
  RequireLikeX(x, residual);
  out->share_meta(x);
  if (residual) residual_out->share_meta(x);
}

void RmsNormGradInferMeta(const MetaTensor& x, const MetaTensor& bias, const MetaTensor& residual,
                          const MetaTensor& norm_weight, const MetaTensor& norm_bias,
                          const MetaTensor& inv_var, const MetaTensor& out_grad,
                          int begin_norm_axis, const MetaTensor& residual_out_grad,
                          MetaTensor* x_grad, MetaTensor* norm_weight_grad,
                          MetaTensor* norm_bias_grad, MetaTensor* bias_grad,
                          MetaTensor* residual_grad) {
  RequireStatistics(x, RowDims(x, begin_norm_axis, {bias, norm_weight, norm_bias}), {inv_var});
  for (const MetaTensor& other : {residual, out_grad, residual_out_grad}) RequireLikeX(x, other);
  DescribeGradient(x, x_grad);
  DescribeGradient(norm_weight, norm_weight_grad);
  DescribeGradient(norm_bias, norm_bias_grad);
  DescribeGradient(bias, bias_grad);
  DescribeGradient(residual, residual_grad);
}

void BatchNormInferMeta(const MetaTensor& x, const MetaTensor& mean, const MetaTensor& variance,
                        const MetaTensor& scale, const MetaTensor& bias, double momentum,
                        double epsilon, const std::string& data_format, MetaTensor* out,
                        MetaTensor* mean_out, MetaTensor* variance_out, MetaTensor* saved_mean,
                        MetaTensor* saved_variance) {
  const Dim channels = CountChannels(x, data_format, {mean, variance, scale, bias});
  Require(momentum >= 0 && momentum <= 1, "momentum is ", momentum, " and must be from 0 to 1");
  RequireEpsilon(epsilon);
  DescribeStatistics(x, {channels}, {saved_mean, saved_variance});
  out->share_meta(x);
  mean_out->share_meta(mean);
  variance_out->share_meta(variance);
}

void BatchNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                            const MetaTensor& saved_mean, const MetaTensor& saved_variance,
                            const MetaTensor& out_grad, const std::string& data_format,
                            const MetaTensor& mean_out_grad, const MetaTensor& variance_out_grad,
                            MetaTensor* x_grad, MetaTensor* scale_grad, MetaTensor* bias_grad) {
  const Dim channels =
      CountChannels(x, data_format, {scale, bias, mean_out_grad, variance_out_grad});
  RequireStatistics(x, {channels}, {saved_mean, saved_variance});
  RequireLikeX(x, out_grad);
  DescribeGradient(x, x_grad);
  DescribeGradient(scale, scale_grad);
  DescribeGradient(bias, bias_grad);
}

void GroupNormInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                        double epsilon, int groups, const std::string& data_format, MetaTensor* y,
                        MetaTensor* mean, MetaTensor* variance) {
  RequireEpsilon(epsilon);
  DescribeStatistics(x, GroupDims(x, scale, bias, groups, data_format), {mean, variance});
  y->share_meta(x);
}

void GroupNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                            const MetaTensor& mean, const MetaTensor& variance,
                            const MetaTensor& y_grad, int groups, const std::string& data_format,
                            MetaTensor* x_grad, MetaTensor* scale_grad, MetaTensor* bias_grad) {
  RequireStatistics(x, GroupDims(x, scale, bias, groups, data_format), {mean, variance});
  RequireLikeX(x, y_grad);
  DescribeGradient(x, x_grad);
  DescribeGradient(scale, scale_grad);
  DescribeGradient(bias, bias_grad);
}

void InstanceNormInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                           double epsilon, MetaTensor* y, MetaTensor* saved_mean,
                           MetaTensor* saved_variance) {
  RequireEpsilon(epsilon);
  const Dim channels = CountChannels(x, "NCHW", {scale, bias});
  DescribeStatistics(x, {x.dims()[0] * channels}, {saved_mean, saved_variance});
  y->share_meta(x);
}

void InstanceNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale,
                               const MetaTensor& saved_mean, const MetaTensor& saved_variance,
                               const MetaTensor& y_grad, MetaTensor* x_grad, MetaTensor* scale_grad,
                               MetaTensor* bias_grad) {
  const Dim channels = CountChannels(x, "NCHW", {scale});
  RequireStatistics(x, {x.dims()[0] * channels}, {saved_mean, saved_variance});
  RequireLikeX(x, y_grad);
  DescribeGradient(x, x_grad);
  DescribeGradient(scale, scale_grad);
  DescribeStatistics(x, {channels}, {bias_grad});
  DescribeGradient(scale, bias_grad);
}

void AffineChannelInferMeta(const MetaTensor& x, const MetaTensor& scale, const MetaTensor& bias,
                            const std::string& data_layout, MetaTensor* out) {
  CountChannels(x, AffineFormat(data_layout), {scale, bias});
  out->share_meta(x);
}

void AffineChannelGradInferMeta(const MetaTensor& x, const MetaTensor& scale,
                                const MetaTensor& bias, const MetaTensor& out_grad,
                                const std::string& data_layout, MetaTensor* x_grad,
                                MetaTensor* scale_grad, MetaTensor* bias_grad) {
  AffineChannelInferMeta(x, scale, bias, data_layout, x_grad);
  RequireLikeX(x, out_grad);
  DescribeGradient(scale, scale_grad);
  DescribeGradient(bias, bias_grad);
}

void PreluInferMeta(const MetaTensor& x, const MetaTensor& alpha, const std::string& data_format,
                    const std::string& mode, MetaTensor* out) {
  const auto [first, last] = AlphaAxes(x.rank(), data_format, mode);
  RequireFloating(alpha);
  Unify(alpha.numel(), x.dims().slice(first, last).numel(),
        "alpha must have one element, one for each channel, or one for each element of an item, as "
        "mode says");
  out->share_meta(x);
}

void PreluGradInferMeta(const MetaTensor& x, const MetaTensor& alpha, const MetaTensor& out_grad,
                        const std::string& data_format, const std::string& mode, MetaTensor* x_grad,
                        MetaTensor* alpha_grad) {
  PreluInferMeta(x, alpha, data_format, mode, x_grad);
  RequireLikeX(x, out_grad);
  DescribeGradient(alpha, alpha_grad);
}

}  // namespace phi
