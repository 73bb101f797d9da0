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

/// Resizes the images x, weighing the two nearest elements along each axis. The new sizes come
/// from the first of these that is given: the one-element tensors `size_tensor`; the integer
/// vector `out_size`; the old sizes times `scale_tensor` or `scale`, rounded down; `out_h` and
/// `out_w`. Sizes in tensors are not known before the op runs, and a GPU waits for them.
///
/// With `align_corners`, the first and last elements of the old and new axes coincide. Otherwise
/// element i is at i / s of the old axis, or with an `align_mode` of 0 at (i + 1/2) / s - 1/2,
/// where s is the scale, or else the ratio of the sizes. An axis goes on with its first and last
/// element.
PHI_API phi::Tensor bilinear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);
PHI_API phi::Tensor& bilinear_interp_out(
    phi::Tensor& output, const phi::Tensor& x,
    const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);

PHI_API phi::Tensor bilinear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);
PHI_API phi::Tensor& bilinear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);

/// Resizes images of one to three spatial axes as `bilinear_interp` does, but copies the element
/// at each position: rounded with `align_corners`, and otherwise rounded down. `align_mode` has
/// no effect.
PHI_API phi::Tensor nearest_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);
PHI_API phi::Tensor& nearest_interp_out(
    phi::Tensor& output, const phi::Tensor& x,
    const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);

PHI_API phi::Tensor nearest_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);
PHI_API phi::Tensor& nearest_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);

/// `bilinear_interp` for one spatial axis, whose new size is `out_w`.
PHI_API phi::Tensor linear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);
PHI_API phi::Tensor& linear_interp_out(
    phi::Tensor& output, const phi::Tensor& x,
    const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);

PHI_API phi::Tensor linear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);
PHI_API phi::Tensor& linear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);

/// `bilinear_interp` with a depth, `out_d`, before the height.
PHI_API phi::Tensor trilinear_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);
PHI_API phi::Tensor& trilinear_interp_out(
    phi::Tensor& output, const phi::Tensor& x,
    const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);

PHI_API phi::Tensor trilinear_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);
PHI_API phi::Tensor& trilinear_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);

/// `bilinear_interp` by Keys's cubic through four elements along each axis, with a slope of
/// -0.75. It takes `align_mode` as 0.
PHI_API phi::Tensor bicubic_interp(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);
PHI_API phi::Tensor& bicubic_interp_out(
    phi::Tensor& output, const phi::Tensor& x,
    const std::optional<phi::Tensor>& out_size = std::nullopt,
    const std::vector<phi::Tensor>& size_tensor = {},
    const std::optional<phi::Tensor>& scale_tensor = std::nullopt,
    const std::string& data_format = "NCHW", int out_d = 0, int out_h = 0, int out_w = 0,
    const std::vector<double>& scale = {}, const std::string& interp_method = "bilinear",
    bool align_corners = true, int align_mode = 1);

PHI_API phi::Tensor bicubic_interp_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);
PHI_API phi::Tensor& bicubic_interp_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const std::optional<phi::Tensor>& out_size,
    const std::vector<phi::Tensor>& size_tensor, const std::optional<phi::Tensor>& scale_tensor,
    const phi::Tensor& output_grad, const std::string& data_format, int out_d, int out_h, int out_w,
    const std::vector<double>& scale, const std::string& interp_method, bool align_corners,
    int align_mode);

}  // namespace phi
