#include "phi/infermeta/sparse_batch_norm.h"

#include <string>

namespace phi::sparse {

void BatchNormInferMeta(const MetaTensor& x, const MetaTensor& mean, const MetaTensor& variance,
                        const MetaTensor& scale, const MetaTensor& bias, double momentum,
                        double epsilon, const std::string& data_format, MetaTensor* out,
                        MetaTensor* mean_out, MetaTensor* variance_out, MetaTensor* saved_mean,
                        MetaTensor* saved_variance) {
  RequireOnePerChannel(x, data_format, {mean, variance, scale, bias});
  RequireMomentumAndEpsilon(momentum, epsilon);
  out->share_meta(x);
  mean_out->share_meta(mean);
  variance_out->share_meta(variance);
  saved_mean->share_meta(mean);
  saved_variance->share_meta(variance);
}

void BatchNormGradInferMeta(const MetaTensor& x, const MetaTensor& scale,
                            const MetaTensor& saved_mean, const MetaTensor& saved_variance,
                            const MetaTensor& out_grad, const std::string& data_format,
                            MetaTensor* x_grad, MetaTensor* scale_grad, MetaTensor* bias_grad) {
  RequireOnePerChannel(x, data_format, {scale, saved_mean, saved_variance});
  RequireDtype(out_grad, x.dtype());
  Unify(x.dims(), out_grad.dims(), "out_grad must have the shape of x");
  Require(x.sparse_dim() == out_grad.sparse_dim(), "out_grad must have as many sparse axes as x");
  x_grad->share_meta(x);
  scale_grad->share_meta(scale);
  bias_grad->share_meta(scale);
}

}  // namespace phi::sparse
