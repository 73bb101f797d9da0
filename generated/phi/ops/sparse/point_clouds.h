// Generated from the op specs. Do not edit.

#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/tensor.h"

namespace phi::sparse {

/// Convolves the sites of the COO tensor x, [batch, depth, height, width, channels], whose last
/// axis is dense. `kernel` is [depth, height, width, channels / groups, output channels]. Both
/// may lack the depth. A list holds a number for each spatial axis, or one for them all.
///
/// The result has a site wherever the window covers one of x. With `subm`, a submanifold
/// convolution, the window is centred on each site of x instead: `paddings` and `strides` have no
/// effect, and the result shares the coalesced pattern of x. What the window joins is cached on
/// that pattern, so `key` has no effect.
PHI_API phi::Tensor conv3d(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false, const std::string& key = "");
PHI_API phi::Tensor& conv3d_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1}, int groups = 1, bool subm = false,
    const std::string& key = "");

PHI_API std::tuple<phi::Tensor, phi::Tensor> conv3d_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out_grad,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1}, int groups = 1, bool subm = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> conv3d_grad_out(
    phi::Tensor& x_grad, phi::Tensor& kernel_grad, const phi::Tensor& x, const phi::Tensor& kernel,
    const phi::Tensor& out_grad, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false);

/// Another name for `conv3d`, which makes no gathered copy of its input either.
PHI_API phi::Tensor conv3d_implicit_gemm(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false, const std::string& key = "");
PHI_API phi::Tensor& conv3d_implicit_gemm_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1}, int groups = 1, bool subm = false,
    const std::string& key = "");

/// The gradient of `conv3d_implicit_gemm`, for x, kernel.
PHI_API std::tuple<phi::Tensor, phi::Tensor> conv3d_implicit_gemm_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false, const std::string& key = "");

/// `conv3d` for x of [batch, height, width, channels] alone. `kernel` is [height, width, channels
/// / groups, output channels].
PHI_API phi::Tensor conv2d(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false, const std::string& key = "");
PHI_API phi::Tensor& conv2d_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1}, int groups = 1, bool subm = false,
    const std::string& key = "");

/// The gradient of `conv2d`, for x, kernel.
PHI_API std::tuple<phi::Tensor, phi::Tensor> conv2d_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1}, int groups = 1,
    bool subm = false, const std::string& key = "");

/// For each channel, the greatest value among the sites that a window covers. x, the lists and
/// the sites of the result are as in `conv3d`. Absent sites take no part, and NaN propagates.
/// Each site that ties for a maximum gets its whole gradient.
PHI_API phi::Tensor maxpool(
    const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1});
PHI_API phi::Tensor& maxpool_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& paddings = {0}, const std::vector<int>& dilations = {1},
    const std::vector<int>& strides = {1});

PHI_API phi::Tensor maxpool_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1});
PHI_API phi::Tensor& maxpool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& paddings = {0},
    const std::vector<int>& dilations = {1}, const std::vector<int>& strides = {1});

/// (x - mean) / sqrt(variance + epsilon) * scale + bias for each channel, on the coalesced
/// pattern of x. The channels are the last axis. With the `data_format` NCHW or NCDHW they are
/// the only dense axis, or axis 1 if there is none. The four vectors have the dtype of x.
///
/// In training it uses the mean and the biased variance of each channel's stored values, and
/// moves the running `mean` and `variance` towards those by 1 - `momentum`, unless the channel
/// has none. It uses the running statistics instead, and leaves them as they are, with
/// `use_global_stats`, or with `is_test` and without `trainable_statistics`.
PHI_API std::tuple<phi::Tensor, phi::Tensor&, phi::Tensor&> batch_norm_(
    const phi::Tensor& x, phi::Tensor& mean, phi::Tensor& variance, const phi::Tensor& scale,
    const phi::Tensor& bias, bool is_test = false, double momentum = 0.9, double epsilon = 1e-05,
    const std::string& data_format = "NDHWC", bool use_global_stats = false,
    bool trainable_statistics = false);

/// The gradient of `batch_norm_`. `saved_mean` is the mean that it used, and `saved_variance` is
/// 1 / sqrt(variance + epsilon).
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_grad(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& out_grad,
    const std::string& data_format = "NDHWC", bool is_test = false, bool use_global_stats = false,
    bool trainable_statistics = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const phi::Tensor& scale, const phi::Tensor& saved_mean, const phi::Tensor& saved_variance,
    const phi::Tensor& out_grad, const std::string& data_format = "NDHWC", bool is_test = false,
    bool use_global_stats = false, bool trainable_statistics = false);

}  // namespace phi::sparse
