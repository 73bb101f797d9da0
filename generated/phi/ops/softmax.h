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

/// exp(x), scaled to sum to 1 along `axis`. -inf gives 0. A slice that holds NaN or inf, or
/// nothing but -inf, gives NaN.
PHI_API phi::Tensor softmax(const phi::Tensor& x, int axis = -1);
PHI_API phi::Tensor& softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis = -1);
PHI_API phi::Tensor& softmax_(phi::Tensor& x, int axis = -1);

PHI_API phi::Tensor softmax_grad(
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);
PHI_API phi::Tensor& softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);

/// The logarithm of `softmax`, which stays finite where the softmax rounds to 0.
PHI_API phi::Tensor log_softmax(const phi::Tensor& x, int axis = -1);
PHI_API phi::Tensor& log_softmax_out(phi::Tensor& out, const phi::Tensor& x, int axis = -1);

PHI_API phi::Tensor log_softmax_grad(
    const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);
PHI_API phi::Tensor& log_softmax_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out, const phi::Tensor& out_grad, int axis = -1);

/// The softmax of the scores `input` along `axis`, and its cross entropy with `label`. The loss
/// has the shape of `input` with 1 along `axis`. So has `label`, which holds classes; where it is
/// `ignore_index`, the loss and its gradient are 0. With `soft_label`, it has the shape of
/// `input` and holds each class's weight. Without `use_softmax`, `input` holds probabilities, and
/// `softmax` is a copy of them. The stable form is used whatever `numeric_stable_mode` says.
/// `label` has no gradient.
PHI_API std::tuple<phi::Tensor, phi::Tensor> cross_entropy_with_softmax(
    const phi::Tensor& input, const phi::Tensor& label, bool soft_label = false,
    bool use_softmax = true, bool numeric_stable_mode = true, int ignore_index = -100,
    int axis = -1);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> cross_entropy_with_softmax_out(
    phi::Tensor& softmax, phi::Tensor& loss, const phi::Tensor& input, const phi::Tensor& label,
    bool soft_label = false, bool use_softmax = true, bool numeric_stable_mode = true,
    int ignore_index = -100, int axis = -1);
PHI_API std::tuple<phi::Tensor&, phi::Tensor> cross_entropy_with_softmax_(
    phi::Tensor& input, const phi::Tensor& label, bool soft_label = false, bool use_softmax = true,
    bool numeric_stable_mode = true, int ignore_index = -100, int axis = -1);

PHI_API phi::Tensor cross_entropy_with_softmax_grad(
    const phi::Tensor& label, const phi::Tensor& softmax, const phi::Tensor& loss_grad,
    bool soft_label = false, bool use_softmax = true, bool numeric_stable_mode = true,
    int ignore_index = -100, int axis = -1,
    const std::optional<phi::Tensor>& softmax_grad = std::nullopt);
PHI_API phi::Tensor& cross_entropy_with_softmax_grad_out(
    phi::Tensor& input_grad, const phi::Tensor& label, const phi::Tensor& softmax,
    const phi::Tensor& loss_grad, bool soft_label = false, bool use_softmax = true,
    bool numeric_stable_mode = true, int ignore_index = -100, int axis = -1,
    const std::optional<phi::Tensor>& softmax_grad = std::nullopt);

}  // namespace phi
