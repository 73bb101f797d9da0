#include "phi/kernels/batch_norm.h"

#include <string>

#include "phi/infermeta/batch_norm.h"
#include "phi/kernel.h"
#include "phi/kernels/sparse/as_coo.h"
#include "phi/kernels/sparse/projection.h"

namespace phi::sparse {
namespace {

template <typename DeviceContext>
Channels ChannelsOf(const DeviceContext& ctx, const SparseTensor& x,
                    const std::string& data_format) {
  const int axis = ChannelAxis(x.rank(), x.sparse_dim(), data_format);
  Channels channels{x.dims()[axis], x.values().numel(), {}};
  if (axis < x.sparse_dim() && x.nnz() > 0) {
    const DenseTensor line = AsCoo(ctx, x).indices().Strided({x.nnz()}, {1}, axis * x.nnz());
    channels.of_elements = Contiguous(ctx, line, DataType::INT64);
  }
  return channels;
}

template <typename T, typename DeviceContext>
void Forward(const DeviceContext& ctx, const Channels& channels, const SparseTensor& x,
             const DenseTensor& scale, const DenseTensor& bias, bool is_fixed, double momentum,
             double epsilon, SparseTensor* out, DenseTensor* mean, DenseTensor* variance,
             DenseTensor* saved_mean, DenseTensor* saved_variance) {
  if (channels.count == 0) return;
  const BatchNorm<T, DeviceContext> steps(ctx, channels);
  const T* values = x.values().data<T>();
  const DenseTensor moments =
      is_fixed ? steps.MomentsOf(*mean, *variance) : steps.MomentsOf(values);
  steps.Prepare(moments, epsilon, saved_mean->data<T>(), saved_variance->data<T>());
  steps.Normalize(values, {saved_mean->data<T>(), saved_variance->data<T>(), scale.data<T>()},
                  bias.data<T>(), out->mutable_values()->data<T>());
  if (!is_fixed) steps.Track(moments, momentum, mean->data<T>(), variance->data<T>());
}

template <typename T, typename DeviceContext>
void Backward(const DeviceContext& ctx, const Channels& channels, const SparseTensor& x,
              const Normalizer<T>& by, const SparseTensor& out_grad, bool is_fixed,
              SparseTensor* x_grad, DenseTensor* scale_grad, DenseTensor* bias_grad) {
  if (channels.count == 0) return;
  const BatchNorm<T, DeviceContext> steps(ctx, channels);
  const T* values = x.values().data<T>();
  const DenseTensor incoming = ValuesAt(ctx, out_grad, x.pattern());
  DenseTensor sums;
  if (!is_fixed || scale_grad != nullptr || bias_grad != nullptr) {
    sums = steps.GradientSums(values, by, incoming.data<T>());
  }
  if (bias_grad != nullptr) Copy(ctx, steps.Row(sums, 1), bias_grad);
  if (scale_grad != nullptr) Copy(ctx, steps.Row(sums, 2), scale_grad);
  if (x_grad == nullptr) return;
  steps.InputGradient(values, by, incoming.data<T>(), is_fixed ? nullptr : &sums,
                      x_grad->mutable_values()->data<T>());
}

}  // namespace

template <typename T, typename DeviceContext>
void BatchNormSparseKernel(const DeviceContext& ctx, const SparseTensor& x,
                           const DenseTensor& scale, const DenseTensor& bias, bool is_test,
                           double momentum, double epsilon, const std::string& data_format,
                           bool use_global_stats, bool trainable_statistics, SparseTensor* out,
                           DenseTensor* mean_out, DenseTensor* variance_out,
                           DenseTensor* saved_mean, DenseTensor* saved_variance) {
  Forward<T>(ctx, ChannelsOf(ctx, x, data_format), x, scale, bias,
             UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), momentum,
             epsilon, out, mean_out, variance_out, saved_mean, saved_variance);
}

template <typename T, typename DeviceContext>
void BatchNormSparseGradKernel(const DeviceContext& ctx, const SparseTensor& x,
                               const DenseTensor& scale, const DenseTensor& saved_mean,
                               const DenseTensor& saved_variance, const SparseTensor& out_grad,
                               const std::string& data_format, bool is_test, bool use_global_stats,
                               bool trainable_statistics, SparseTensor* x_grad,
                               DenseTensor* scale_grad, DenseTensor* bias_grad) {
  Backward<T>(ctx, ChannelsOf(ctx, x, data_format), x,
              {saved_mean.data<T>(), saved_variance.data<T>(), scale.data<T>()}, out_grad,
              UsesRunningStatistics(is_test, use_global_stats, trainable_statistics), x_grad,
              scale_grad, bias_grad);
}

}  // namespace phi::sparse
