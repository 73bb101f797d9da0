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

/// (x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance
/// over the axes from `begin_norm_axis` on. `scale` and `bias` are vectors with as many elements
/// as those axes, of any floating dtype.
PHI_API phi::Tensor layer_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = 1);
PHI_API phi::Tensor& layer_norm_out(
    phi::Tensor& out, const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = 1);
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> layer_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = 1);

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> layer_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& mean, const phi::Tensor& variance,
    const phi::Tensor& out_grad, double epsilon = 1e-05, int begin_norm_axis = 1);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> layer_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& mean, const phi::Tensor& variance, const phi::Tensor& out_grad,
    double epsilon = 1e-05, int begin_norm_axis = 1);

/// s / sqrt(mean(s * s) + epsilon) * norm_weight + norm_bias, where s is x + residual + bias and
/// the mean is over the axes from `begin_norm_axis` on. With a `residual`, `residual_out` is s.
/// The vectors are as for `layer_norm`. The result cannot be quantised, so `quant_scale` must not
/// be above 0, and the arguments after it have no effect.
PHI_API std::tuple<phi::Tensor, phi::Tensor> rms_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias = std::nullopt,
    const std::optional<phi::Tensor>& residual = std::nullopt,
    const std::optional<phi::Tensor>& norm_weight = std::nullopt,
    const std::optional<phi::Tensor>& norm_bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = -1, double quant_scale = -1.0, int quant_round_type = 0,
    double quant_max_bound = 0.0, double quant_min_bound = 0.0);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> rms_norm_out(
    phi::Tensor& out, phi::Tensor& residual_out, const phi::Tensor& x,
    const std::optional<phi::Tensor>& bias = std::nullopt,
    const std::optional<phi::Tensor>& residual = std::nullopt,
    const std::optional<phi::Tensor>& norm_weight = std::nullopt,
    const std::optional<phi::Tensor>& norm_bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = -1, double quant_scale = -1.0, int quant_round_type = 0,
    double quant_max_bound = 0.0, double quant_min_bound = 0.0);
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> rms_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias = std::nullopt,
    const std::optional<phi::Tensor>& residual = std::nullopt,
    const std::optional<phi::Tensor>& norm_weight = std::nullopt,
    const std::optional<phi::Tensor>& norm_bias = std::nullopt, double epsilon = 1e-05,
    int begin_norm_axis = -1, double quant_scale = -1.0, int quant_round_type = 0,
    double quant_max_bound = 0.0, double quant_min_bound = 0.0);

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> rms_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& bias,
    const std::optional<phi::Tensor>& residual, const std::optional<phi::Tensor>& norm_weight,
    const std::optional<phi::Tensor>& norm_bias, const phi::Tensor& inv_var,
    const phi::Tensor& out_grad, double epsilon = 1e-05, int begin_norm_axis = -1,
    double quant_scale = -1.0, const std::optional<phi::Tensor>& residual_out_grad = std::nullopt);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&, phi::Tensor&> rms_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& norm_weight_grad, phi::Tensor& norm_bias_grad,
    phi::Tensor& bias_grad, phi::Tensor& residual_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& bias, const std::optional<phi::Tensor>& residual,
    const std::optional<phi::Tensor>& norm_weight, const std::optional<phi::Tensor>& norm_bias,
    const phi::Tensor& inv_var, const phi::Tensor& out_grad, double epsilon = 1e-05,
    int begin_norm_axis = -1, double quant_scale = -1.0,
    const std::optional<phi::Tensor>& residual_out_grad = std::nullopt);

/// (x - mean) / sqrt(variance + epsilon) * scale + bias for each channel. The channels are axis 1
/// with the `data_format` NC, NCL, NCHW or NCDHW, and the last axis with NLC, NHWC or NDHWC. The
/// four vectors may have any floating dtype.
///
/// In training it uses each channel's mean and biased variance, and `mean_out` and `variance_out`
/// are the running `mean` and `variance` moved towards those by 1 - `momentum`. It uses the
/// running statistics instead, and gives them back as they are, with `use_global_stats`, or with
/// `is_test` and without `trainable_statistics`. `batch_norm_` updates them in place. They have
/// no gradient.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm(
    const phi::Tensor& x, const phi::Tensor& mean, const phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, bool is_test = false,
    double momentum = 0.9, double epsilon = 1e-05, const std::string& data_format = "NCHW",
    bool use_global_stats = false, bool trainable_statistics = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_out(
    phi::Tensor& out, phi::Tensor& mean_out, phi::Tensor& variance_out, const phi::Tensor& x,
    const phi::Tensor& mean, const phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, bool is_test = false,
    double momentum = 0.9, double epsilon = 1e-05, const std::string& data_format = "NCHW",
    bool use_global_stats = false, bool trainable_statistics = false);
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_intermediate(
    const phi::Tensor& x, const phi::Tensor& mean, const phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, bool is_test = false,
    double momentum = 0.9, double epsilon = 1e-05, const std::string& data_format = "NCHW",
    bool use_global_stats = false, bool trainable_statistics = false);
PHI_API std::tuple<phi::Tensor, phi::Tensor&, phi::Tensor&> batch_norm_(
    const phi::Tensor& x, phi::Tensor& mean, phi::Tensor& variance,
    const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, bool is_test = false,
    double momentum = 0.9, double epsilon = 1e-05, const std::string& data_format = "NCHW",
    bool use_global_stats = false, bool trainable_statistics = false);

/// The gradient of `batch_norm`. `saved_mean` is the mean that it used, and `saved_variance` is 1
/// / sqrt(variance + epsilon).
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& out_grad, double momentum = 0.9,
    const std::string& data_format = "NCHW", bool is_test = false, bool use_global_stats = false,
    bool trainable_statistics = false,
    const std::optional<phi::Tensor>& mean_out_grad = std::nullopt,
    const std::optional<phi::Tensor>& variance_out_grad = std::nullopt);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& saved_mean, const phi::Tensor& saved_variance, const phi::Tensor& out_grad,
    double momentum = 0.9, const std::string& data_format = "NCHW", bool is_test = false,
    bool use_global_stats = false, bool trainable_statistics = false,
    const std::optional<phi::Tensor>& mean_out_grad = std::nullopt,
    const std::optional<phi::Tensor>& variance_out_grad = std::nullopt);

/// (x - mean) / sqrt(variance + epsilon) * scale + bias, with the mean and the biased variance of
/// each of the `groups` groups of neighbouring channels of each item. `scale`, `bias` and
/// `data_format` are as for `batch_norm`.
PHI_API phi::Tensor group_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05, int groups = -1,
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& group_norm_out(
    phi::Tensor& y, const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05, int groups = -1,
    const std::string& data_format = "NCHW");
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> group_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05, int groups = -1,
    const std::string& data_format = "NCHW");

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> group_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale,
    const std::optional<phi::Tensor>& bias, const phi::Tensor& mean, const phi::Tensor& variance,
    const phi::Tensor& y_grad, double epsilon = 1e-05, int groups = -1,
    const std::string& data_format = "NCHW");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> group_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& mean, const phi::Tensor& variance, const phi::Tensor& y_grad,
    double epsilon = 1e-05, int groups = -1, const std::string& data_format = "NCHW");

/// `group_norm` with a group for each channel. The channels are axis 1.
PHI_API phi::Tensor instance_norm(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05);
PHI_API phi::Tensor& instance_norm_out(
    phi::Tensor& y, const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05);
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> instance_norm_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale = std::nullopt,
    const std::optional<phi::Tensor>& bias = std::nullopt, double epsilon = 1e-05);

/// The gradient of `instance_norm`. `saved_variance` is 1 / sqrt(variance + epsilon).
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> instance_norm_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& y_grad, double epsilon = 1e-05);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> instance_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const std::optional<phi::Tensor>& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& y_grad, double epsilon = 1e-05);

/// x * scale + bias, with an element of those vectors for each channel. The channels are axis 1
/// with the `data_layout` NCHW, and the last axis with NHWC or AnyLayout.
PHI_API phi::Tensor affine_channel(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout = "AnyLayout");
PHI_API phi::Tensor& affine_channel_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout = "AnyLayout");
PHI_API phi::Tensor& affine_channel_(
    phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const std::string& data_layout = "AnyLayout");

PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> affine_channel_grad(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& bias,
    const phi::Tensor& out_grad, const std::string& data_layout = "AnyLayout");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> affine_channel_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const phi::Tensor& scale, const phi::Tensor& bias, const phi::Tensor& out_grad,
    const std::string& data_layout = "AnyLayout");

/// x where it is positive, and x times `alpha` elsewhere. In the `mode` all, `alpha` has one
/// element; in channel, one for each channel; and in element, one for each element of `x[0]`.
/// `data_format` is as for `batch_norm`.
PHI_API phi::Tensor prelu(
    const phi::Tensor& x, const phi::Tensor& alpha, const std::string& data_format = "NCHW",
    const std::string& mode = "all");
PHI_API phi::Tensor& prelu_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& alpha,
    const std::string& data_format = "NCHW", const std::string& mode = "all");

PHI_API std::tuple<phi::Tensor, phi::Tensor> prelu_grad(
    const phi::Tensor& x, const phi::Tensor& alpha, const phi::Tensor& out_grad,
    const std::string& data_format = "NCHW", const std::string& mode = "all");
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> prelu_grad_out(
    phi::Tensor& x_grad, phi::Tensor& alpha_grad, const phi::Tensor& x, const phi::Tensor& alpha,
    const phi::Tensor& out_grad, const std::string& data_format = "NCHW",
    const std::string& mode = "all");

}  // namespace phi
