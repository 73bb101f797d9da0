#include <string>
#include <string_view>

#include "phi/infermeta/rules.h"

namespace phi {
namespace {

void RequireFloating(const MetaTensor& x) {
  Require(KindOf(x.dtype()) == NumberKind::kFloating || x.dtype() == DataType::UNDEFINED, x.name(),
          " must have a floating dtype, and is ", x.dtype());
}

// These two build their rule only if it may be needed: a step has up to ten tensors to check.
void RequireOneElement(const MetaTensor& x) {
  if (x.numel() != 1) Unify(x.numel(), 1, Concat(x.name(), " must have one element"));
}

void RequireShapeOf(const MetaTensor& param, const MetaTensor& x) {
  if (x.dims() == param.dims()) return;
  Unify(x.dims(), param.dims(), Concat(x.name(), " must have the shape of param"));
}

void InferParam(const MetaTensor& param, const MetaTensor& grad, const MetaTensor& learning_rate,
                MetaTensor* param_out) {
  RequireFloating(grad);
  RequireShapeOf(param, grad);
  if (grad.is_sparse()) {
    Require(grad.sparse_dim() == 1, "a sparse grad must store whole rows, and has sparse_dim ",
            grad.sparse_dim(), " instead of 1");
  }
  RequireFloating(learning_rate);
  RequireOneElement(learning_rate);
  param_out->share_meta(param);
}

/// What an optimiser keeps for each weight. A half would round small changes to it away.
void InferState(const MetaTensor& param, const MetaTensor& state, MetaTensor* out) {
  RequireDtype(state, ComputeType(param.dtype()));
  RequireShapeOf(param, state);
  out->share_meta(state);
}

void RequireBetaPow(const MetaTensor& param, const MetaTensor& beta_pow) {
  RequireDtype(beta_pow, ComputeType(param.dtype()));
  RequireOneElement(beta_pow);
}

void InferBetaPow(const MetaTensor& param, const MetaTensor& beta_pow, MetaTensor* out) {
  RequireBetaPow(param, beta_pow);
  out->share_meta(beta_pow);
}

void InferMasterParam(const MetaTensor& param, const MetaTensor& master_param, MetaTensor* out) {
  Require(static_cast<bool>(master_param), "multi_precision needs master_param");
  InferState(param, master_param, out);
}

bool IsNonNegative(const Scalar& number) {
  return number.kind() != NumberKind::kComplex && number.to<double>() >= 0;
}

void RequireNonNegative(const Scalar& number, std::string_view name) {
  if (!IsNonNegative(number)) Fail(name, " is ", ToString(number), " and must be at least 0");
}

void RequireDecayRate(const Scalar& beta, std::string_view name) {
  if (IsNonNegative(beta) && beta.to<double>() < 1) return;
  Fail(name, " is ", ToString(beta), " and must be at least 0 and less than 1");
}

}  // namespace

void SgdInferMeta(const MetaTensor& param, const MetaTensor& learning_rate, const MetaTensor& grad,
                  const MetaTensor& master_param, bool multi_precision, MetaTensor* param_out,
                  MetaTensor* master_param_out) {
  InferParam(param, grad, learning_rate, param_out);
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

void AdamInferMeta(const MetaTensor& param, const MetaTensor& grad, const MetaTensor& learning_rate,
                   const MetaTensor& moment1, const MetaTensor& moment2,
                   const MetaTensor& moment2_max, const MetaTensor& beta1_pow,
                   const MetaTensor& beta2_pow, const MetaTensor& master_param,
                   const MetaTensor& skip_update, const Scalar& beta1, const Scalar& beta2,
                   const Scalar& epsilon, bool multi_precision, bool amsgrad, MetaTensor* param_out,
                   MetaTensor* moment1_out, MetaTensor* moment2_out, MetaTensor* moment2_max_out,
                   MetaTensor* beta1_pow_out, MetaTensor* beta2_pow_out,
                   MetaTensor* master_param_out) {
  RequireDecayRate(beta1, "beta1");
  RequireDecayRate(beta2, "beta2");
  RequireNonNegative(epsilon, "epsilon");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, moment1, moment1_out);
  InferState(param, moment2, moment2_out);
  InferBetaPow(param, beta1_pow, beta1_pow_out);
  InferBetaPow(param, beta2_pow, beta2_pow_out);
  if (amsgrad) {
    Require(static_cast<bool>(moment2_max), "amsgrad needs moment2_max");
    InferState(param, moment2_max, moment2_max_out);
  }
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
  if (skip_update) {
    RequireDtype(skip_update, DataType::BOOL);
    RequireOneElement(skip_update);
  }
}

void MomentumInferMeta(const MetaTensor& param, const MetaTensor& grad, const MetaTensor& velocity,
                       const MetaTensor& learning_rate, const MetaTensor& master_param, double mu,
                       const std::string& regularization_method, bool multi_precision,
                       MetaTensor* param_out, MetaTensor* velocity_out,
                       MetaTensor* master_param_out) {
  RequireNonNegative(mu, "mu");
  Require(regularization_method.empty() || regularization_method == "l2_decay",
          "regularization_method is \"", regularization_method,
          R"(" and must be "l2_decay" or empty)");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, velocity, velocity_out);
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

void AdagradInferMeta(const MetaTensor& param, const MetaTensor& grad, const MetaTensor& moment,
                      const MetaTensor& learning_rate, const MetaTensor& master_param,
                      double epsilon, bool multi_precision, MetaTensor* param_out,
                      MetaTensor* moment_out, MetaTensor* master_param_out) {
  RequireNonNegative(epsilon, "epsilon");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, moment, moment_out);
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

void AdadeltaInferMeta(const MetaTensor& param, const MetaTensor& grad,
                       const MetaTensor& avg_squared_grad, const MetaTensor& avg_squared_update,
                       const MetaTensor& learning_rate, const MetaTensor& master_param, double rho,
                       double epsilon, bool multi_precision, MetaTensor* param_out,
                       MetaTensor* avg_squared_grad_out, MetaTensor* avg_squared_update_out,
                       MetaTensor* master_param_out) {
  RequireDecayRate(rho, "rho");
  RequireNonNegative(epsilon, "epsilon");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, avg_squared_grad, avg_squared_grad_out);
  InferState(param, avg_squared_update, avg_squared_update_out);
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

void RmspropInferMeta(const MetaTensor& param, const MetaTensor& mean_square,
                      const MetaTensor& grad, const MetaTensor& moment,
                      const MetaTensor& learning_rate, const MetaTensor& mean_grad,
                      const MetaTensor& master_param, double epsilon, double decay, double momentum,
                      bool centered, bool multi_precision, MetaTensor* param_out,
                      MetaTensor* moment_out, MetaTensor* mean_square_out,
                      MetaTensor* mean_grad_out, MetaTensor* master_param_out) {
  RequireNonNegative(epsilon, "epsilon");
  RequireDecayRate(decay, "decay");
  RequireNonNegative(momentum, "momentum");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, moment, moment_out);
  InferState(param, mean_square, mean_square_out);
  if (centered) {
    Require(static_cast<bool>(mean_grad), "centered needs mean_grad");
    InferState(param, mean_grad, mean_grad_out);
  }
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

void AdamaxInferMeta(const MetaTensor& param, const MetaTensor& grad,
                     const MetaTensor& learning_rate, const MetaTensor& moment,
                     const MetaTensor& inf_norm, const MetaTensor& beta1_pow,
                     const MetaTensor& master_param, double beta1, double beta2, double epsilon,
                     bool multi_precision, MetaTensor* param_out, MetaTensor* moment_out,
                     MetaTensor* inf_norm_out, MetaTensor* master_param_out) {
  RequireDecayRate(beta1, "beta1");
  RequireDecayRate(beta2, "beta2");
  RequireNonNegative(epsilon, "epsilon");
  InferParam(param, grad, learning_rate, param_out);
  InferState(param, moment, moment_out);
  InferState(param, inf_norm, inf_norm_out);
  RequireBetaPow(param, beta1_pow);
  if (multi_precision) InferMasterParam(param, master_param, master_param_out);
}

}  // namespace phi
