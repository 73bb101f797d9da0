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

/// The square of input - label. `reduction` is mean or sum, over all elements, or none.
PHI_API phi::Tensor mse_loss(
    const phi::Tensor& input, const phi::Tensor& label, const std::string& reduction = "mean");
PHI_API phi::Tensor& mse_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label,
    const std::string& reduction = "mean");

/// The gradient of `mse_loss`, for input, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> mse_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction = "mean");

/// The magnitude of input - label. `reduction` is as for `mse_loss`.
PHI_API phi::Tensor l1_loss(
    const phi::Tensor& input, const phi::Tensor& label, const std::string& reduction = "mean");
PHI_API phi::Tensor& l1_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label,
    const std::string& reduction = "mean");

/// The gradient of `l1_loss`, for input, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> l1_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction = "mean");

/// With r = |input - label|, r * r / 2 up to `delta`, and delta * (r - delta / 2) beyond it.
PHI_API phi::Tensor huber_loss(
    const phi::Tensor& input, const phi::Tensor& label, double delta = 1.0);
PHI_API phi::Tensor& huber_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label, double delta = 1.0);

/// The gradient of `huber_loss`, for input, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> huber_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, double delta = 1.0);

/// max(0, 1 - logits * (2 * labels - 1)), for labels of 0 and 1.
PHI_API phi::Tensor hinge_loss(const phi::Tensor& logits, const phi::Tensor& labels);
PHI_API phi::Tensor& hinge_loss_out(
    phi::Tensor& loss, const phi::Tensor& logits, const phi::Tensor& labels);

/// The gradient of `hinge_loss`, for logits, labels.
PHI_API std::tuple<phi::Tensor, phi::Tensor> hinge_loss_grad(
    const phi::Tensor& logits, const phi::Tensor& labels, const phi::Tensor& loss,
    const phi::Tensor& loss_grad);

/// -label * log(input + epsilon) - (1 - label) * log(1 - input + epsilon).
PHI_API phi::Tensor log_loss(
    const phi::Tensor& input, const phi::Tensor& label, double epsilon = 0.0001);
PHI_API phi::Tensor& log_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label, double epsilon = 0.0001);

/// The gradient of `log_loss`, for input, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> log_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, double epsilon = 0.0001);

/// -label * log(input) - (1 - label) * log(1 - input), where a logarithm counts as at least -100.
/// An input outside [0, 1] gives NaN.
PHI_API phi::Tensor bce_loss(const phi::Tensor& input, const phi::Tensor& label);
PHI_API phi::Tensor& bce_loss_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& label);
PHI_API phi::Tensor& bce_loss_(phi::Tensor& input, const phi::Tensor& label);

/// The gradient of `bce_loss`, for input, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> bce_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// (1 - label) * x + pos_weight * log(1 + exp(-x)), which without a `pos_weight` is the
/// `bce_loss` of sigmoid(x). Nothing overflows. Where `label` is `ignore_index`, the loss and its
/// gradient are 0. With `normalize`, it is divided by the number of the other elements.
PHI_API phi::Tensor sigmoid_cross_entropy_with_logits(
    const phi::Tensor& x, const phi::Tensor& label,
    const std::optional<phi::Tensor>& pos_weight = std::nullopt, bool normalize = false,
    int ignore_index = -100);
PHI_API phi::Tensor& sigmoid_cross_entropy_with_logits_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& label,
    const std::optional<phi::Tensor>& pos_weight = std::nullopt, bool normalize = false,
    int ignore_index = -100);
PHI_API phi::Tensor& sigmoid_cross_entropy_with_logits_(
    phi::Tensor& x, const phi::Tensor& label,
    const std::optional<phi::Tensor>& pos_weight = std::nullopt, bool normalize = false,
    int ignore_index = -100);

/// The gradient of `sigmoid_cross_entropy_with_logits`, for x, label, pos_weight.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> sigmoid_cross_entropy_with_logits_grad(
    const phi::Tensor& x, const phi::Tensor& label, const std::optional<phi::Tensor>& pos_weight,
    const phi::Tensor& out, const phi::Tensor& out_grad, bool normalize = false,
    int ignore_index = -100);

/// label * (log(label) - x), and 0 where `label` is not positive. With `log_target`, `label` is a
/// logarithm, as x is. `reduction` is as for `mse_loss`, or batchmean: the sum over the size of
/// axis 0.
PHI_API phi::Tensor kldiv_loss(
    const phi::Tensor& x, const phi::Tensor& label, const std::string& reduction = "mean",
    bool log_target = false);
PHI_API phi::Tensor& kldiv_loss_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& label,
    const std::string& reduction = "mean", bool log_target = false);

/// The gradient of `kldiv_loss`, for x, label.
PHI_API std::tuple<phi::Tensor, phi::Tensor> kldiv_loss_grad(
    const phi::Tensor& x, const phi::Tensor& label, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::string& reduction = "mean", bool log_target = false);

/// Minus the element of `input` at the class `label` along axis 1, times that class's `weight`.
/// Where `label` is `ignore_index`, both count as 0. `total_weight` is the sum of the weights.
/// `reduction` is none, sum, or mean, which divides the sum by `total_weight` unless that is 0.
/// `weight` has no gradient.
PHI_API std::tuple<phi::Tensor, phi::Tensor> nll_loss(
    const phi::Tensor& input, const phi::Tensor& label,
    const std::optional<phi::Tensor>& weight = std::nullopt, int64_t ignore_index = -100,
    const std::string& reduction = "mean");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> nll_loss_out(
    phi::Tensor& out, phi::Tensor& total_weight, const phi::Tensor& input, const phi::Tensor& label,
    const std::optional<phi::Tensor>& weight = std::nullopt, int64_t ignore_index = -100,
    const std::string& reduction = "mean");

PHI_API phi::Tensor nll_loss_grad(
    const phi::Tensor& input, const phi::Tensor& label, const std::optional<phi::Tensor>& weight,
    const phi::Tensor& total_weight, const phi::Tensor& out_grad, int64_t ignore_index = -100,
    const std::string& reduction = "mean");
PHI_API phi::Tensor& nll_loss_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& input, const phi::Tensor& label,
    const std::optional<phi::Tensor>& weight, const phi::Tensor& total_weight,
    const phi::Tensor& out_grad, int64_t ignore_index = -100,
    const std::string& reduction = "mean");

/// (1 - epsilon) * label + epsilon * prior_dist, where the last axis holds the classes. Without a
/// `prior_dist`, they are equally likely.
PHI_API phi::Tensor label_smooth(
    const phi::Tensor& label, const std::optional<phi::Tensor>& prior_dist = std::nullopt,
    double epsilon = 0.0);
PHI_API phi::Tensor& label_smooth_out(
    phi::Tensor& out, const phi::Tensor& label,
    const std::optional<phi::Tensor>& prior_dist = std::nullopt, double epsilon = 0.0);

/// The gradient of `label_smooth`, for label, prior_dist.
PHI_API std::tuple<phi::Tensor, phi::Tensor> label_smooth_grad(
    const phi::Tensor& label, const std::optional<phi::Tensor>& prior_dist, const phi::Tensor& out,
    const phi::Tensor& out_grad, double epsilon = 0.0);

/// The sum of x if `reduction` is 0, its mean if that is 1, and a copy of it if that is 2.
PHI_API phi::Tensor identity_loss(const phi::Tensor& x, int reduction = 1);
PHI_API phi::Tensor& identity_loss_out(phi::Tensor& out, const phi::Tensor& x, int reduction = 1);
PHI_API phi::Tensor& identity_loss_(phi::Tensor& x, int reduction = 1);

/// The gradient of `identity_loss`, for x.
PHI_API phi::Tensor identity_loss_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int reduction = 1);

}  // namespace phi
