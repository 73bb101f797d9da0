// The outputs of an op that works only in place arrive holding the tensors that they update. Each
// optimiser has a kernel for a dense gradient, and one for a gradient that stores some rows.

#include <string>

#include "phi/kernel.h"
#include "phi/kernels/optimiser_steps.h"

namespace phi {
namespace {

optimiser::Slopes StoredRows(const SparseCooTensor& grad, bool is_lazy) {
  return {.values = grad.values(),
          .rows = &grad.indices(),
          .width = grad.ValuesShape(1).numel(),
          .is_lazy = is_lazy};
}

optimiser::Rule MomentumRule(double mu, bool is_nesterov, const std::string& regularization,
                             double coefficient, double grad_scale) {
  return optimiser::Momentum{mu, is_nesterov, regularization.empty() ? 0 : coefficient, grad_scale};
}

optimiser::Rule RmsPropRule(double epsilon, double decay, double momentum, bool is_centered) {
  if (is_centered) return optimiser::RmsProp<true>{epsilon, decay, momentum};
  return optimiser::RmsProp<false>{epsilon, decay, momentum};
}

struct AdamSettings {
  const DenseTensor& learning_rate;
  const DenseTensor* skip_update;
  const Scalar& beta1;
  const Scalar& beta2;
  const Scalar& epsilon;
  bool keeps_powers;
  DenseTensor* beta1_pow;
  DenseTensor* beta2_pow;
  double rate_scale = 1;
  double weight_decay = 0;
};

template <typename DeviceContext>
void TakeAdamStep(const DeviceContext& ctx, const AdamSettings& s, const optimiser::Slopes& slopes,
                  const optimiser::Parameters& parameters) {
  const auto beta1 = s.beta1.to<double>();
  const auto beta2 = s.beta2.to<double>();
  const auto epsilon = s.epsilon.to<double>();
  const optimiser::Rule plain = optimiser::Adam<false>{beta1, beta2, epsilon, s.weight_decay};
  const optimiser::Rule amsgrad = optimiser::Adam<true>{beta1, beta2, epsilon, s.weight_decay};
  const auto power = [&](DenseTensor* x, double beta) {
    return optimiser::Power{x, s.keeps_powers ? nullptr : x, beta};
  };
  const optimiser::Schedule schedule{
      .learning_rate = s.learning_rate,
      .powers = {power(s.beta1_pow, beta1), power(s.beta2_pow, beta2)},
      .rate_scale = s.rate_scale,
      .skip_update = s.skip_update};
  TakeStep(ctx, parameters.states[2] != nullptr ? amsgrad : plain, schedule, slopes, parameters);
}

}  // namespace

template <typename T, typename DeviceContext>
void SgdKernel(const DeviceContext& ctx, const DenseTensor& learning_rate, const DenseTensor& grad,
               DenseTensor* param, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Sgd{}, {learning_rate}, {grad}, {param, master_param});
}

template <typename T, typename DeviceContext>
void SgdRowsKernel(const DeviceContext& ctx, const DenseTensor& learning_rate,
                   const SparseCooTensor& grad, DenseTensor* param, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Sgd{}, {learning_rate}, StoredRows(grad, /*is_lazy=*/true),
           {param, master_param});
}

template <typename T, typename DeviceContext>
void MomentumKernel(const DeviceContext& ctx, const DenseTensor& grad,
                    const DenseTensor& learning_rate, double mu, bool use_nesterov,
                    const std::string& method, double coefficient, double rescale_grad,
                    DenseTensor* param, DenseTensor* velocity, DenseTensor* master_param) {
  TakeStep(ctx, MomentumRule(mu, use_nesterov, method, coefficient, rescale_grad), {learning_rate},
           {grad}, {param, master_param, {velocity}});
}

template <typename T, typename DeviceContext>
void MomentumRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                        const DenseTensor& learning_rate, double mu, bool use_nesterov,
                        const std::string& method, double coefficient, double rescale_grad,
                        DenseTensor* param, DenseTensor* velocity, DenseTensor* master_param) {
  TakeStep(ctx, MomentumRule(mu, use_nesterov, method, coefficient, rescale_grad), {learning_rate},
           StoredRows(grad, /*is_lazy=*/false), {param, master_param, {velocity}});
}

template <typename T, typename DeviceContext>
void AdagradKernel(const DeviceContext& ctx, const DenseTensor& grad,
                   const DenseTensor& learning_rate, double epsilon, DenseTensor* param,
                   DenseTensor* moment, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adagrad{epsilon}, {learning_rate}, {grad},
           {param, master_param, {moment}});
}

template <typename T, typename DeviceContext>
void AdagradRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                       const DenseTensor& learning_rate, double epsilon, DenseTensor* param,
                       DenseTensor* moment, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adagrad{epsilon}, {learning_rate}, StoredRows(grad, /*is_lazy=*/true),
           {param, master_param, {moment}});
}

template <typename T, typename DeviceContext>
void AdadeltaKernel(const DeviceContext& ctx, const DenseTensor& grad,
                    const DenseTensor& learning_rate, double rho, double epsilon,
                    DenseTensor* param, DenseTensor* squared_grad, DenseTensor* squared_update,
                    DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adadelta{rho, epsilon}, {learning_rate}, {grad},
           {param, master_param, {squared_grad, squared_update}});
}

template <typename T, typename DeviceContext>
void AdadeltaRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                        const DenseTensor& learning_rate, double rho, double epsilon,
                        DenseTensor* param, DenseTensor* squared_grad, DenseTensor* squared_update,
                        DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adadelta{rho, epsilon}, {learning_rate},
           StoredRows(grad, /*is_lazy=*/false),
           {param, master_param, {squared_grad, squared_update}});
}

template <typename T, typename DeviceContext>
void RmspropKernel(const DeviceContext& ctx, const DenseTensor& grad,
                   const DenseTensor& learning_rate, double epsilon, double decay, double momentum,
                   bool centered, DenseTensor* param, DenseTensor* moment, DenseTensor* mean_square,
                   DenseTensor* mean_grad, DenseTensor* master_param) {
  TakeStep(ctx, RmsPropRule(epsilon, decay, momentum, centered), {learning_rate}, {grad},
           {param, master_param, {mean_square, moment, mean_grad}});
}

template <typename T, typename DeviceContext>
void RmspropRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                       const DenseTensor& learning_rate, double epsilon, double decay,
                       double momentum, bool centered, DenseTensor* param, DenseTensor* moment,
                       DenseTensor* mean_square, DenseTensor* mean_grad,
                       DenseTensor* master_param) {
  TakeStep(ctx, RmsPropRule(epsilon, decay, momentum, centered), {learning_rate},
           StoredRows(grad, /*is_lazy=*/false),
           {param, master_param, {mean_square, moment, mean_grad}});
}

template <typename T, typename DeviceContext>
void AdamKernel(const DeviceContext& ctx, const DenseTensor& grad, const DenseTensor& learning_rate,
                const DenseTensor* skip_update, const Scalar& beta1, const Scalar& beta2,
                const Scalar& epsilon, bool /*lazy_mode*/, bool use_global_beta_pow,
                DenseTensor* param, DenseTensor* moment1, DenseTensor* moment2,
                DenseTensor* moment2_max, DenseTensor* beta1_pow, DenseTensor* beta2_pow,
                DenseTensor* master_param) {
  TakeAdamStep(ctx,
               {learning_rate, skip_update, beta1, beta2, epsilon, use_global_beta_pow, beta1_pow,
                beta2_pow},
               {grad}, {param, master_param, {moment1, moment2, moment2_max}});
}

template <typename T, typename DeviceContext>
void AdamRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                    const DenseTensor& learning_rate, const DenseTensor* skip_update,
                    const Scalar& beta1, const Scalar& beta2, const Scalar& epsilon, bool lazy_mode,
                    bool use_global_beta_pow, DenseTensor* param, DenseTensor* moment1,
                    DenseTensor* moment2, DenseTensor* moment2_max, DenseTensor* beta1_pow,
                    DenseTensor* beta2_pow, DenseTensor* master_param) {
  TakeAdamStep(ctx,
               {learning_rate, skip_update, beta1, beta2, epsilon, use_global_beta_pow, beta1_pow,
                beta2_pow},
               StoredRows(grad, lazy_mode), {param, master_param, {moment1, moment2, moment2_max}});
}

template <typename T, typename DeviceContext>
void AdamwKernel(const DeviceContext& ctx, const DenseTensor& grad,
                 const DenseTensor& learning_rate, const DenseTensor* skip_update,
                 const Scalar& beta1, const Scalar& beta2, const Scalar& epsilon, double lr_ratio,
                 double coeff, bool with_decay, bool /*lazy_mode*/, bool use_global_beta_pow,
                 DenseTensor* param, DenseTensor* moment1, DenseTensor* moment2,
                 DenseTensor* moment2_max, DenseTensor* beta1_pow, DenseTensor* beta2_pow,
                 DenseTensor* master_param) {
  TakeAdamStep(ctx,
               {learning_rate, skip_update, beta1, beta2, epsilon, use_global_beta_pow, beta1_pow,
                beta2_pow, lr_ratio, with_decay ? coeff : 0},
               {grad}, {param, master_param, {moment1, moment2, moment2_max}});
}

template <typename T, typename DeviceContext>
void AdamwRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                     const DenseTensor& learning_rate, const DenseTensor* skip_update,
                     const Scalar& beta1, const Scalar& beta2, const Scalar& epsilon,
                     double lr_ratio, double coeff, bool with_decay, bool lazy_mode,
                     bool use_global_beta_pow, DenseTensor* param, DenseTensor* moment1,
                     DenseTensor* moment2, DenseTensor* moment2_max, DenseTensor* beta1_pow,
                     DenseTensor* beta2_pow, DenseTensor* master_param) {
  TakeAdamStep(ctx,
               {learning_rate, skip_update, beta1, beta2, epsilon, use_global_beta_pow, beta1_pow,
                beta2_pow, lr_ratio, with_decay ? coeff : 0},
               StoredRows(grad, lazy_mode), {param, master_param, {moment1, moment2, moment2_max}});
}

template <typename T, typename DeviceContext>
void AdamaxKernel(const DeviceContext& ctx, const DenseTensor& grad,
                  const DenseTensor& learning_rate, const DenseTensor& beta1_pow, double beta1,
                  double beta2, double epsilon, DenseTensor* param, DenseTensor* moment,
                  DenseTensor* inf_norm, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adamax{beta1, beta2, epsilon},
           {learning_rate, {optimiser::Power{&beta1_pow}}}, {grad},
           {param, master_param, {moment, inf_norm}});
}

template <typename T, typename DeviceContext>
void AdamaxRowsKernel(const DeviceContext& ctx, const SparseCooTensor& grad,
                      const DenseTensor& learning_rate, const DenseTensor& beta1_pow, double beta1,
                      double beta2, double epsilon, DenseTensor* param, DenseTensor* moment,
                      DenseTensor* inf_norm, DenseTensor* master_param) {
  TakeStep(ctx, optimiser::Adamax{beta1, beta2, epsilon},
           {learning_rate, {optimiser::Power{&beta1_pow}}}, StoredRows(grad, /*is_lazy=*/false),
           {param, master_param, {moment, inf_norm}});
}

}  // namespace phi
