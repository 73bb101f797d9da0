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

/// The "max" or the "avg" of each channel over a window, which slides as that of `conv2d` does.
/// With `ceil_mode` the last window may pass the end of the padding. A mean counts the padding
/// unless it is `exclusive`. A maximum is NaN if an element is, and its gradient goes to the
/// first element that has it. A window with no element of x gives -inf, or a mean of 0.
///
/// With `adaptive`, `kernel_size` is the size of the result: each axis is cut into that many
/// equal parts, which are grown to whole elements. With `global_pooling` the window is the whole
/// image.
PHI_API phi::Tensor pool2d(
    const phi::Tensor& x, const std::vector<int64_t>& kernel_size,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    bool ceil_mode = false, bool exclusive = true, const std::string& data_format = "NCHW",
    const std::string& pooling_type = "max", bool global_pooling = false, bool adaptive = false,
    const std::string& padding_algorithm = "EXPLICIT");
PHI_API phi::Tensor& pool2d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& kernel_size,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    bool ceil_mode = false, bool exclusive = true, const std::string& data_format = "NCHW",
    const std::string& pooling_type = "max", bool global_pooling = false, bool adaptive = false,
    const std::string& padding_algorithm = "EXPLICIT");

PHI_API phi::Tensor pool2d_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm);
PHI_API phi::Tensor& pool2d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm);

/// `pool2d` with a depth before the height.
PHI_API phi::Tensor pool3d(
    const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    bool ceil_mode = false, bool exclusive = true, const std::string& data_format = "NCDHW",
    const std::string& pooling_type = "max", bool global_pooling = false, bool adaptive = false,
    const std::string& padding_algorithm = "EXPLICIT");
PHI_API phi::Tensor& pool3d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    bool ceil_mode = false, bool exclusive = true, const std::string& data_format = "NCDHW",
    const std::string& pooling_type = "max", bool global_pooling = false, bool adaptive = false,
    const std::string& padding_algorithm = "EXPLICIT");

PHI_API phi::Tensor pool3d_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm);
PHI_API phi::Tensor& pool3d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& kernel_size, const std::vector<int>& strides,
    const std::vector<int>& paddings, bool ceil_mode, bool exclusive,
    const std::string& data_format, const std::string& pooling_type, bool global_pooling,
    bool adaptive, const std::string& padding_algorithm);

/// The maxima of `pool2d` over NCHW images, and in the int32 `mask` where in its flattened
/// channel the first of each is: -1 for a window with no element of x.
PHI_API std::tuple<phi::Tensor, phi::Tensor> max_pool2d_with_index(
    const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> max_pool2d_with_index_out(
    phi::Tensor& out, phi::Tensor& mask, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);

/// The gradient of `max_pool2d_with_index`, for x.
PHI_API phi::Tensor max_pool2d_with_index_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& mask,
    const phi::Tensor& out_grad, const phi::Tensor& mask_grad, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);

/// `max_pool2d_with_index` with a depth before the height.
PHI_API std::tuple<phi::Tensor, phi::Tensor> max_pool3d_with_index(
    const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> max_pool3d_with_index_out(
    phi::Tensor& out, phi::Tensor& mask, const phi::Tensor& x, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);

/// The gradient of `max_pool3d_with_index`, for x.
PHI_API phi::Tensor max_pool3d_with_index_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& mask,
    const phi::Tensor& out_grad, const phi::Tensor& mask_grad, const std::vector<int>& kernel_size,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    bool global_pooling = false, bool adaptive = false, bool ceil_mode = false);

}  // namespace phi
