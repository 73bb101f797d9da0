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

/// x with its axes from `start_axis` to `stop_axis`, both included, made into one: a view if the
/// strides allow, and else a copy. A tensor of rank 0 becomes a vector.
PHI_API phi::Tensor flatten(const phi::Tensor& x, int start_axis = 1, int stop_axis = 1);
PHI_API phi::Tensor& flatten_out(
    phi::Tensor& out, const phi::Tensor& x, int start_axis = 1, int stop_axis = 1);
PHI_API phi::Tensor& flatten_(phi::Tensor& x, int start_axis = 1, int stop_axis = 1);

/// The gradient of `flatten`, for x.
PHI_API phi::Tensor flatten_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int start_axis = 1,
    int stop_axis = 1);

/// A contiguous copy of `transpose(x, perm)`.
PHI_API phi::Tensor trans_layout(const phi::Tensor& x, const std::vector<int>& perm);
PHI_API phi::Tensor& trans_layout_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& perm);

/// The gradient of `trans_layout`, for x.
PHI_API phi::Tensor trans_layout_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& perm);

/// Spreads each r * r consecutive channels of a pixel over a square of r x r pixels, where r is
/// `upscale_factor`: `[N, C * r * r, H, W]` becomes `[N, C, H * r, W * r]`. `data_format` is NCHW
/// or NHWC.
PHI_API phi::Tensor pixel_shuffle(
    const phi::Tensor& x, int upscale_factor = 1, const std::string& data_format = "NCHW");
PHI_API phi::Tensor& pixel_shuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int upscale_factor = 1,
    const std::string& data_format = "NCHW");

/// The gradient of `pixel_shuffle`, for x.
PHI_API phi::Tensor pixel_shuffle_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int upscale_factor = 1, const std::string& data_format = "NCHW");

/// Undoes `pixel_shuffle`.
PHI_API phi::Tensor pixel_unshuffle(
    const phi::Tensor& x, int downscale_factor = 1, const std::string& data_format = "NCHW");
PHI_API phi::Tensor& pixel_unshuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int downscale_factor = 1,
    const std::string& data_format = "NCHW");

/// The gradient of `pixel_unshuffle`, for x.
PHI_API phi::Tensor pixel_unshuffle_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    int downscale_factor = 1, const std::string& data_format = "NCHW");

/// Cuts the channels of a batch of images into `groups` equal groups, and takes one from each in
/// turn. `data_format` is NCHW or NHWC.
PHI_API phi::Tensor channel_shuffle(
    const phi::Tensor& x, int groups, const std::string& data_format = "NCHW");
PHI_API phi::Tensor& channel_shuffle_out(
    phi::Tensor& out, const phi::Tensor& x, int groups, const std::string& data_format = "NCHW");

/// Undoes `channel_shuffle`.
PHI_API phi::Tensor channel_shuffle_grad(
    const phi::Tensor& out_grad, int groups, const std::string& data_format = "NCHW");
PHI_API phi::Tensor& channel_shuffle_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, int groups,
    const std::string& data_format = "NCHW");

/// `channel_shuffle` in NCHW.
PHI_API phi::Tensor shuffle_channel(const phi::Tensor& x, int group = 1);
PHI_API phi::Tensor& shuffle_channel_out(phi::Tensor& out, const phi::Tensor& x, int group = 1);

/// The gradient of `shuffle_channel`, for x.
PHI_API phi::Tensor shuffle_channel_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int group = 1);

}  // namespace phi
