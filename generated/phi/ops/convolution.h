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

/// Slides `filter`, of [output channels, channels / groups, height, width], over the images
/// `input` without mirroring it. `data_format` is NCHW or NHWC. A list holds a number for each
/// spatial axis, or one for them all; `paddings` may also be [top, bottom, left, right].
///
/// `padding_algorithm` VALID pads nothing. SAME pads so that each size is that of `input` over
/// the stride, rounded up, with the odd zero at the end; as in Paddle, it takes every dilation as
/// 1.
PHI_API phi::Tensor conv2d(
    const phi::Tensor& input, const phi::Tensor& filter, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::string& padding_algorithm = "EXPLICIT",
    const std::vector<int>& dilations = {1, 1}, int groups = 1,
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& conv2d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::string& padding_algorithm = "EXPLICIT", const std::vector<int>& dilations = {1, 1},
    int groups = 1, const std::string& data_format = "NCHW");

PHI_API std::tuple<phi::Tensor, phi::Tensor> conv2d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, const std::vector<int>& dilations, int groups,
    const std::string& data_format);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> conv2d_grad_out(
    phi::Tensor& input_grad, phi::Tensor& filter_grad, const phi::Tensor& input,
    const phi::Tensor& filter, const phi::Tensor& out_grad, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm,
    const std::vector<int>& dilations, int groups, const std::string& data_format);

/// `conv2d`, with `groups` before `dilations`. Either op has loops of its own for a group per
/// channel.
PHI_API phi::Tensor depthwise_conv2d(
    const phi::Tensor& input, const phi::Tensor& filter, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& depthwise_conv2d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1}, const std::string& data_format = "NCHW");

/// The gradient of `depthwise_conv2d`, for input, filter.
PHI_API std::tuple<phi::Tensor, phi::Tensor> depthwise_conv2d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");

/// `conv2d` with a depth before the height. `data_format` is NCDHW or NDHWC.
PHI_API phi::Tensor conv3d(
    const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1, 1}, const std::string& data_format = "NCDHW");
PHI_API phi::Tensor& conv3d_out(
    phi::Tensor& out, const phi::Tensor& input, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1, 1}, const std::string& data_format = "NCDHW");

PHI_API std::tuple<phi::Tensor, phi::Tensor> conv3d_grad(
    const phi::Tensor& input, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> conv3d_grad_out(
    phi::Tensor& input_grad, phi::Tensor& filter_grad, const phi::Tensor& input,
    const phi::Tensor& filter, const phi::Tensor& out_grad, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::string& padding_algorithm, int groups,
    const std::vector<int>& dilations, const std::string& data_format);

/// The transpose of `conv2d`: each element of x adds its multiple of `filter`, which is
/// [channels, output channels / groups, height, width], to the result. `paddings` are cut from
/// that. `output_padding` adds to its ends, or else `output_size` gives its sizes. SAME cuts what
/// `conv2d` would pad x with.
PHI_API phi::Tensor conv2d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& output_padding = {},
    const std::vector<int64_t>& output_size = {}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& conv2d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& output_padding = {}, const std::vector<int64_t>& output_size = {},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1}, const std::string& data_format = "NCHW");

PHI_API std::tuple<phi::Tensor, phi::Tensor> conv2d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> conv2d_transpose_grad_out(
    phi::Tensor& x_grad, phi::Tensor& filter_grad, const phi::Tensor& x, const phi::Tensor& filter,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format);

/// `conv2d_transpose`, plus an element of the vector `bias` for each channel of the result.
PHI_API phi::Tensor conv2d_transpose_bias(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& output_padding = {}, const std::vector<int64_t>& output_size = {},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1}, const std::string& data_format = "NCHW");
PHI_API phi::Tensor& conv2d_transpose_bias_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& output_padding = {}, const std::vector<int64_t>& output_size = {},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1}, const std::string& data_format = "NCHW");

/// The gradient of `conv2d_transpose_bias`, for x, filter, bias.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> conv2d_transpose_bias_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& bias,
    const phi::Tensor& out, const phi::Tensor& out_grad, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& output_padding = {},
    const std::vector<int64_t>& output_size = {}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");

/// Another name for `conv2d_transpose`.
PHI_API phi::Tensor depthwise_conv2d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& output_padding = {},
    const std::vector<int64_t>& output_size = {}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& depthwise_conv2d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& output_padding = {}, const std::vector<int64_t>& output_size = {},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1}, const std::string& data_format = "NCHW");

/// The gradient of `depthwise_conv2d_transpose`, for x, filter.
PHI_API std::tuple<phi::Tensor, phi::Tensor> depthwise_conv2d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& output_padding = {},
    const std::vector<int64_t>& output_size = {}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1},
    const std::string& data_format = "NCHW");

/// `conv2d_transpose` with a depth before the height.
PHI_API phi::Tensor conv3d_transpose(
    const phi::Tensor& x, const phi::Tensor& filter, const std::vector<int>& strides = {1, 1, 1},
    const std::vector<int>& paddings = {0, 0, 0}, const std::vector<int>& output_padding = {},
    const std::vector<int>& output_size = {}, const std::string& padding_algorithm = "EXPLICIT",
    int groups = 1, const std::vector<int>& dilations = {1, 1, 1},
    const std::string& data_format = "NCHW");
PHI_API phi::Tensor& conv3d_transpose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& filter,
    const std::vector<int>& strides = {1, 1, 1}, const std::vector<int>& paddings = {0, 0, 0},
    const std::vector<int>& output_padding = {}, const std::vector<int>& output_size = {},
    const std::string& padding_algorithm = "EXPLICIT", int groups = 1,
    const std::vector<int>& dilations = {1, 1, 1}, const std::string& data_format = "NCHW");

PHI_API std::tuple<phi::Tensor, phi::Tensor> conv3d_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& filter, const phi::Tensor& out_grad,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format);
PHI_API std::tuple<phi::Tensor&, phi::Tensor&> conv3d_transpose_grad_out(
    phi::Tensor& x_grad, phi::Tensor& filter_grad, const phi::Tensor& x, const phi::Tensor& filter,
    const phi::Tensor& out_grad, const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& output_padding, const std::vector<int64_t>& output_size,
    const std::string& padding_algorithm, int groups, const std::vector<int>& dilations,
    const std::string& data_format);

/// The patches that `conv2d` would read from the NCHW images x, as [batch, channels x patch
/// height x patch width, patches]. Four `paddings` are top, left, bottom and right.
PHI_API phi::Tensor unfold(
    const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& dilations = {1, 1});
PHI_API phi::Tensor& unfold_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& dilations = {1, 1});

PHI_API phi::Tensor unfold_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides, const std::vector<int>& paddings,
    const std::vector<int>& dilations);
PHI_API phi::Tensor& unfold_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
    const std::vector<int>& paddings, const std::vector<int>& dilations);

/// The transpose of `unfold`: puts the patches x back into images of `output_sizes`, and sums
/// where they overlap.
PHI_API phi::Tensor fold(
    const phi::Tensor& x, const std::vector<int>& output_sizes,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& dilations = {1, 1});
PHI_API phi::Tensor& fold_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& output_sizes,
    const std::vector<int>& kernel_sizes, const std::vector<int>& strides = {1, 1},
    const std::vector<int>& paddings = {0, 0}, const std::vector<int>& dilations = {1, 1});

/// The gradient of `fold`, for x.
PHI_API phi::Tensor fold_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& output_sizes, const std::vector<int>& kernel_sizes,
    const std::vector<int>& strides = {1, 1}, const std::vector<int>& paddings = {0, 0},
    const std::vector<int>& dilations = {1, 1});

}  // namespace phi
