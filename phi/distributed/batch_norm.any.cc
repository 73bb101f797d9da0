// Each pass over the values is one of sparse::batch_norm_ or its gradient. Between them, the ranks
// share a few numbers for each channel, in float64.

#include "phi/infermeta/batch_norm.h"

#include <initializer_list>
#include <string>
#include <tuple>

#include "phi/api/operators.h"
#include "phi/distributed/api.h"
#include "phi/distributed/ring.h"
#include "phi/distributed/rules.h"
#include "phi/infermeta/sparse_batch_norm.h"
#include "phi/kernel.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/division.h"
#include "phi/ops/filling.h"
#include "phi/ops/reduction.h"
#include "phi/ops/selection.h"
#include "phi/ops/shape.h"
#include "phi/ops/sparse/arithmetic.h"
#include "phi/ops/sparse/point_clouds.h"
#include "phi/ops/sparse/pointwise.h"
#include "phi/ops/stacking.h"
#include "phi/program/program.h"

namespace phi::distributed::sparse {

void SyncBatchNormInferMeta(const MetaTensor& x, const MetaTensor& mean, const MetaTensor& variance,
                            const MetaTensor& scale, const MetaTensor& bias, double momentum,
                            double epsilon, const std::string& data_format, MetaTensor* out,
                            MetaTensor* mean_out, MetaTensor* variance_out, MetaTensor* saved_mean,
                            MetaTensor* saved_variance) {
  RequireFloat32Or64(x);
  phi::sparse::RequireOnePerChannel(x, data_format, {mean, variance, scale, bias});
  phi::sparse::RequireMomentumAndEpsilon(momentum, epsilon);
  out->share_meta(x);
  for (MetaTensor* result : {mean_out, saved_mean}) result->share_meta(mean);
  for (MetaTensor* result : {variance_out, saved_variance}) result->share_meta(variance);
}

void SyncBatchNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale,
                                const MetaTensor& saved_mean, const MetaTensor& saved_variance,
                                const MetaTensor& out_grad, const std::string& data_format,
                                MetaTensor* x_grad, MetaTensor* scale_grad, MetaTensor* bias_grad) {
  RequireFloat32Or64(x);
  phi::sparse::RequireOnePerChannel(x, data_format, {scale, saved_mean, saved_variance});
  RequireDtype(out_grad, x.dtype());
  Unify(x.dims(), out_grad.dims(), "out_grad must have the shape of x");
  x_grad->share_meta(x);
  for (MetaTensor* result : {scale_grad, bias_grad}) result->share_meta(scale);
}

namespace {

Tensor Wide(const Tensor& vector) { return cast(vector, DataType::FLOAT64); }

template <typename Kept>
void Give(Kept* output, const Tensor& result) {
  if (output != nullptr) *output = result.as<Kept>();
}

// This rank's x.
class Batch {
 public:
  Batch(Tensor x, const DenseTensor& scale, std::string data_format, int ring_id)
      : x_(std::move(x)), scale_(scale), data_format_(std::move(data_format)), ring_id_(ring_id) {}

  /// `prepare` is as for `Ring::Agree`.
  void Agree(const char* op, FunctionRef<void()> prepare) const {
    Ring::Find(ring_id_)->Agree(Concat(op, " on ", x_.dtype(), " with a scale of ", scale_.dims()),
                                prepare);
  }

  Tensor Narrow(const Tensor& vector) const { return cast(vector, x_.dtype()); }

  Tensor Normalized(Tensor mean, Tensor variance, const Tensor& scale, const Tensor& bias,
                    double epsilon) const {
    return std::get<0>(phi::sparse::batch_norm_(x_, mean, variance, scale, bias, /*is_test=*/true,
                                                0, epsilon, data_format_));
  }

  /// With the statistics held fixed.
  auto Gradients(const Tensor& mean, const Tensor& inverse_deviation, const Tensor& grad) const {
    return phi::sparse::batch_norm_grad(x_, scale_, mean, inverse_deviation, grad, data_format_,
                                        /*is_test=*/true);
  }

  /// The stored values of each channel.
  Tensor Counts() const {
    if (x_.sparse_dim() < x_.rank()) {
      const int64_t count = x_.elements().numel() / std::max<int64_t>(scale_.numel(), 1);
      return full_like(scale_, count, DataType::FLOAT64);
    }
    return Wide(std::get<2>(Gradients(scale_, scale_, phi::sparse::full_like(x_, 1))));
  }

  /// [1, 3, channels]: the counts, the means and the variances.
  Tensor OwnMoments() const {
    Tensor mean = zeros_like(scale_);
    Tensor variance = zeros_like(scale_);
    phi::sparse::batch_norm_(x_, mean, variance, scale_, scale_, false, /*momentum=*/0, 1,
                             data_format_);
    return unsqueeze(stack({Counts(), Wide(mean), Wide(variance)}), {0});
  }

  /// The same three of all ranks, by Chan's formula, in which nothing cancels.
  std::tuple<Tensor, Tensor, Tensor> Merged(const Tensor& own_moments) const {
    const std::vector<Tensor> moments = unstack(all_gather(own_moments, ring_id_), 1);
    const Tensor count = sum(moments[0], {0});
    const Tensor weights = moments[0] / maximum(count, ones_like(count));
    const Tensor mean = sum(weights * moments[1], {0});
    return {count, mean, sum(weights * (moments[2] + square(moments[1] - mean)), {0})};
  }

 private:
  Tensor x_;
  Tensor scale_;
  std::string data_format_;
  int ring_id_;
};

template <typename Sparse>
void Forward(const Sparse& x, const DenseTensor& running_mean, const DenseTensor& running_variance,
             const DenseTensor& scale, const DenseTensor& bias, bool is_fixed, double momentum,
             double epsilon, const std::string& data_format, int ring_id, Sparse* out,
             DenseTensor* mean_out, DenseTensor* variance_out, DenseTensor* saved_mean,
             DenseTensor* saved_variance) {
  const EagerScope eager;
  const Batch batch(Tensor(x), scale, data_format, ring_id);
  const auto check = [&] {
    SparseTensorMeta like_x(Sparse::kFormat);
    DenseTensorMeta like_mean;
    MetaTensor result(&like_x);
    MetaTensor vector(&like_mean);
    SyncBatchNormInferMeta({x.meta(), "x"}, {running_mean.meta(), "mean"},
                           {running_variance.meta(), "variance"}, {scale.meta(), "scale"},
                           {bias.meta(), "bias"}, momentum, epsilon, data_format, &result, &vector,
                           &vector, &vector, &vector);
  };
  Tensor mean = Wide(Tensor(running_mean));
  Tensor variance = Wide(Tensor(running_variance));
  Tensor next_mean = mean;
  Tensor next_variance = variance;
  if (is_fixed) {
    check();
  } else {
    Tensor moments;
    batch.Agree("sync_batch_norm_", [&] {
      check();
      moments = batch.OwnMoments();
    });
    Tensor count;
    std::tie(count, mean, variance) = batch.Merged(moments);
    const auto moved = [&](const Tensor& running, const Tensor& seen) {
      return where(equal(count, zeros_like(count)), running,
                   running * momentum + seen * (1 - momentum));
    };
    next_mean = moved(next_mean, mean);
    next_variance = moved(next_variance, variance);
  }
  Give(out, batch.Normalized(batch.Narrow(mean), batch.Narrow(variance), Tensor(scale),
                             Tensor(bias), epsilon));
  Give(mean_out, batch.Narrow(next_mean));
  Give(variance_out, batch.Narrow(next_variance));
  Give(saved_mean, batch.Narrow(mean));
  Give(saved_variance, batch.Narrow(rsqrt(variance + epsilon)));
}

// What x adds through the statistics is affine in x, and so is one more normalisation.
template <typename Sparse>
void Backward(const Sparse& x, const DenseTensor& scale, const DenseTensor& saved_mean,
              const DenseTensor& saved_variance, const Sparse& out_grad,
              const std::string& data_format, bool is_fixed, int ring_id, Sparse* x_grad,
              DenseTensor* scale_grad, DenseTensor* bias_grad) {
  const EagerScope eager;
  const Batch batch(Tensor(x), scale, data_format, ring_id);
  const Tensor mean(saved_mean);
  Tensor of_x;
  Tensor of_scale;
  Tensor of_bias;
  const auto hold_fixed = [&] {
    std::tie(of_x, of_scale, of_bias) =
        batch.Gradients(mean, Tensor(saved_variance), Tensor(out_grad));
  };
  if (is_fixed) {
    hold_fixed();
  } else {
    batch.Agree("sync_batch_norm_grad", hold_fixed);
    const Tensor weight = Wide(Tensor(scale));
    const std::vector<Tensor> sums = unstack(all_reduce(
        stack({batch.Counts(), weight * Wide(of_bias), weight * Wide(of_scale)}), ring_id));
    const Tensor inverse_deviation = Wide(Tensor(saved_variance));
    const Tensor factor = -inverse_deviation / sums[0];
    if (x_grad != nullptr) {
      of_x = phi::sparse::add(of_x,
                              batch.Normalized(mean, ones_like(mean),
                                               batch.Narrow(factor * sums[2] * inverse_deviation),
                                               batch.Narrow(factor * sums[1]), /*epsilon=*/0));
    }
  }
  Give(x_grad, of_x);
  Give(scale_grad, of_scale);
  Give(bias_grad, of_bias);
}

}  // namespace

template <typename T, typename DeviceContext>
void SyncBatchNormCooKernel(const DeviceContext& /*ctx*/, const SparseCooTensor& x,
                            const DenseTensor& mean, const DenseTensor& variance,
                            const DenseTensor& scale, const DenseTensor& bias, bool is_test,
                            double momentum, double epsilon, const std::string& data_format,
                            bool use_global_stats, bool trainable_statistics, int ring_id,
                            SparseCooTensor* out, DenseTensor* mean_out, DenseTensor* variance_out,
                            DenseTensor* saved_mean, DenseTensor* saved_variance) {
  Forward(x, mean, variance, scale, bias,
          UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), momentum, epsilon,
          data_format, ring_id, out, mean_out, variance_out, saved_mean, saved_variance);
}

template <typename T, typename DeviceContext>
void SyncBatchNormCooGradKernel(const DeviceContext& /*ctx*/, const SparseCooTensor& x,
                                const DenseTensor& scale, const DenseTensor& saved_mean,
                                const DenseTensor& saved_variance, const SparseCooTensor& out_grad,
                                const std::string& data_format, bool is_test, bool use_global_stats,
                                bool trainable_statistics, int ring_id, SparseCooTensor* x_grad,
                                DenseTensor* scale_grad, DenseTensor* bias_grad) {
  Backward(x, scale, saved_mean, saved_variance, out_grad, data_format,
           UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), ring_id, x_grad,
           scale_grad, bias_grad);
}

template <typename T, typename DeviceContext>
void SyncBatchNormCsrKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x,
                            const DenseTensor& mean, const DenseTensor& variance,
                            const DenseTensor& scale, const DenseTensor& bias, bool is_test,
                            double momentum, double epsilon, const std::string& data_format,
                            bool use_global_stats, bool trainable_statistics, int ring_id,
                            SparseCsrTensor* out, DenseTensor* mean_out, DenseTensor* variance_out,
                            DenseTensor* saved_mean, DenseTensor* saved_variance) {
  Forward(x, mean, variance, scale, bias,
          UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), momentum, epsilon,
          data_format, ring_id, out, mean_out, variance_out, saved_mean, saved_variance);
}

template <typename T, typename DeviceContext>
void SyncBatchNormCsrGradKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x,
                                const DenseTensor& scale, const DenseTensor& saved_mean,
                                const DenseTensor& saved_variance, const SparseCsrTensor& out_grad,
                                const std::string& data_format, bool is_test, bool use_global_stats,
                                bool trainable_statistics, int ring_id, SparseCsrTensor* x_grad,
                                DenseTensor* scale_grad, DenseTensor* bias_grad) {
  Backward(x, scale, saved_mean, saved_variance, out_grad, data_format,
           UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), ring_id, x_grad,
           scale_grad, bias_grad);
}

}  // namespace phi::distributed::sparse
