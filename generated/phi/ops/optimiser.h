// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi {

/// Subtracts `learning_rate`, a tensor of one element, times `grad` from `param`. Those two may
/// have any floating dtype. With `multi_precision` the step is taken on `master_param`, which is
/// float32 for a half `param`, and `param` becomes a rounded copy of it.
///
/// `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. Only the
/// rows that it stores are then touched.
PHI_API std::tuple<phi::Tensor&, std::optional<phi::Tensor>&> sgd_(
    phi::Tensor& param, const phi::Tensor& learning_rate, const phi::Tensor& grad,
    std::optional<phi::Tensor>& master_param, bool multi_precision = false);

/// One step of Adam on `param`. The moments start at 0. `beta1_pow` and `beta2_pow` have one
/// element, start at `beta1` and `beta2`, and are multiplied by them after the step, unless
/// `use_global_beta_pow` leaves that to the caller. All of this state has the dtype of `param`,
/// or float32 if that is a half; `grad` and `learning_rate` may have any floating dtype.
///
/// `amsgrad` divides by the greatest second moment so far, and keeps it in `moment2_max`. With
/// `multi_precision` the step is taken on `master_param`, and `param` becomes a rounded copy of
/// it. If the bool in `skip_update` is true, nothing changes.
///
/// `grad` may be a COO tensor with `sparse_dim` 1, such as the gradient of an embedding. With
/// `lazy_mode` only the rows that it stores are touched, in `param` and in the moments. Without,
/// the step is that for its dense form. `min_row_size_to_use_multithread` has no effect.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adam_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment1, phi::Tensor& moment2, std::optional<phi::Tensor>& moment2_max,
    phi::Tensor& beta1_pow, phi::Tensor& beta2_pow, std::optional<phi::Tensor>& master_param,
    const std::optional<phi::Tensor>& skip_update = std::nullopt, const phi::Scalar& beta1 = 0.9,
    const phi::Scalar& beta2 = 0.999, const phi::Scalar& epsilon = 1e-08, bool lazy_mode = false,
    int64_t min_row_size_to_use_multithread = 1000, bool multi_precision = false,
    bool use_global_beta_pow = false, bool amsgrad = false);

/// `adam_` at the rate `learning_rate * lr_ratio`. If `with_decay`, the weights are first
/// multiplied by 1 minus that rate times `coeff`. With `lazy_mode`, only the stored rows decay.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adamw_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment1, phi::Tensor& moment2, std::optional<phi::Tensor>& moment2_max,
    phi::Tensor& beta1_pow, phi::Tensor& beta2_pow, std::optional<phi::Tensor>& master_param,
    const std::optional<phi::Tensor>& skip_update = std::nullopt, const phi::Scalar& beta1 = 0.9,
    const phi::Scalar& beta2 = 0.999, const phi::Scalar& epsilon = 1e-08, double lr_ratio = 1.0,
    double coeff = 0.01, bool with_decay = false, bool lazy_mode = false,
    int64_t min_row_size_to_use_multithread = 1000, bool multi_precision = false,
    bool use_global_beta_pow = false, bool amsgrad = false);

/// One step of Adamax. `inf_norm` becomes the greater of `abs(grad)` and `beta2 * inf_norm +
/// epsilon`, and divides the corrected `moment`. `beta1_pow` starts at `beta1`, and the caller
/// multiplies it by that after each step. Dtypes and `multi_precision` are as in `adam_`. For a
/// COO `grad` of whole rows, the step is that for its dense form.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adamax_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment, phi::Tensor& inf_norm, const phi::Tensor& beta1_pow,
    std::optional<phi::Tensor>& master_param, double beta1 = 0.9, double beta2 = 0.999,
    double epsilon = 1e-08, bool multi_precision = false);

/// One step of SGD with momentum. The slope is `rescale_grad * grad`, plus `regularization_coeff
/// * param` if `regularization_method` is "l2_decay". `velocity` becomes `mu * velocity` plus the
/// slope, and `param` falls by `learning_rate` times that or, with `use_nesterov`, times the
/// slope plus `mu` times that. Dtypes and `multi_precision` are as in `adam_`. For a COO `grad`
/// of whole rows, the step is that for its dense form.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> momentum_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& velocity,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& master_param, double mu,
    bool use_nesterov = false, const std::string& regularization_method = "",
    double regularization_coeff = 0.0, bool multi_precision = false, double rescale_grad = 1.0);

/// One step of Adagrad. `moment` gains the square of `grad`, and `param` falls by `learning_rate
/// * grad / (sqrt(moment) + epsilon)`. Dtypes and `multi_precision` are as in `adam_`. For a COO
/// `grad` of whole rows, only the rows that it stores are touched.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adagrad_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& moment,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& master_param,
    double epsilon = 1e-06, bool multi_precision = false);

/// One step of Adadelta. The update is `grad` times the root of `(avg_squared_update + epsilon) /
/// (avg_squared_grad + epsilon)`, of which the first average is the old one and the second the
/// new, and `param` falls by `learning_rate` times it. Both averages decay by `rho`. Dtypes and
/// `multi_precision` are as in `adam_`. For a COO `grad` of whole rows, the step is that for its
/// dense form.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adadelta_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& avg_squared_grad,
    phi::Tensor& avg_squared_update, const phi::Tensor& learning_rate,
    std::optional<phi::Tensor>& master_param, double rho = 0.95, double epsilon = 1e-06,
    bool multi_precision = false);

/// One step of RMSProp. `mean_square` averages the square of `grad` and, if `centered`,
/// `mean_grad` averages `grad`; both decay by `decay`. The variance is the first, less the square
/// of the second if `centered`. `moment` becomes `momentum * moment` plus `learning_rate * grad /
/// sqrt(variance + epsilon)`, and `param` falls by it. Dtypes and `multi_precision` are as in
/// `adam_`. For a COO `grad` of whole rows, the step is that for its dense form.
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, std::optional<phi::Tensor>&> rmsprop_(
    phi::Tensor& param, phi::Tensor& mean_square, const phi::Tensor& grad, phi::Tensor& moment,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& mean_grad,
    std::optional<phi::Tensor>& master_param, double epsilon = 1e-10, double decay = 0.9,
    double momentum = 0.0, bool centered = false, bool multi_precision = false);

}  // namespace phi
