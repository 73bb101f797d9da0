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

/// A copy of x that runs backwards along each of the listed axes.
PHI_API phi::Tensor flip(const phi::Tensor& x, const std::vector<int>& axis);
PHI_API phi::Tensor& flip_out(phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& axis);

/// The gradient of `flip`, for x.
PHI_API phi::Tensor flip_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& axis);

/// The same as `flip`.
PHI_API phi::Tensor reverse(const phi::Tensor& x, const std::vector<int64_t>& axis);
PHI_API phi::Tensor& reverse_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& axis);

/// The gradient of `reverse`, for x.
PHI_API phi::Tensor reverse_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int64_t>& axis);

/// x moved by `shifts[i]` places along each axis `axis[i]`. What leaves at one end comes in at
/// the other. Without axes, one shift moves all the elements in row-major order.
PHI_API phi::Tensor roll(
    const phi::Tensor& x, const std::vector<int64_t>& shifts = {},
    const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& roll_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shifts = {},
    const std::vector<int64_t>& axis = {});

/// Undoes `roll`.
PHI_API phi::Tensor roll_grad(
    const phi::Tensor& out_grad, const std::vector<int64_t>& shifts = {},
    const std::vector<int64_t>& axis = {});
PHI_API phi::Tensor& roll_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& out_grad, const std::vector<int64_t>& shifts = {},
    const std::vector<int64_t>& axis = {});

/// x with `paddings[2 * i]` elements of `pad_value` before it and `paddings[2 * i + 1]` after it,
/// on each axis i. A negative number cuts elements off.
PHI_API phi::Tensor pad(
    const phi::Tensor& x, const std::vector<int>& paddings, const phi::Scalar& pad_value = 0);
PHI_API phi::Tensor& pad_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& paddings,
    const phi::Scalar& pad_value = 0);

/// `out_grad` without its padding.
PHI_API phi::Tensor pad_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int>& paddings);
PHI_API phi::Tensor& pad_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int>& paddings);

/// Pads the width, height and depth of x, in that order, each by two numbers of `paddings` as
/// `pad` does. `data_format` is NCDHW or NDHWC. The mode `constant` pads with `pad_value`,
/// `reflect` mirrors x about its edge element, `replicate` repeats that element, and `circular`
/// goes on from the other end.
PHI_API phi::Tensor pad3d(
    const phi::Tensor& x, const std::vector<int64_t>& paddings,
    const std::string& mode = "constant", double pad_value = 0.0,
    const std::string& data_format = "NCDHW");
PHI_API phi::Tensor& pad3d_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& paddings,
    const std::string& mode = "constant", double pad_value = 0.0,
    const std::string& data_format = "NCDHW");

/// For each element of x, the sum of `out_grad` over the places that it was copied to.
PHI_API phi::Tensor pad3d_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& paddings,
    const std::string& mode = "constant", const std::string& data_format = "NCDHW");
PHI_API phi::Tensor& pad3d_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& paddings, const std::string& mode = "constant",
    const std::string& data_format = "NCDHW");

/// A copy of the box of x that has `shape` and starts at `offsets`, which default to zeros. A
/// size of
/// -1 reaches to the end of its axis.
PHI_API phi::Tensor crop(
    const phi::Tensor& x, const std::vector<int64_t>& shape = {},
    const std::vector<int64_t>& offsets = {});
PHI_API phi::Tensor& crop_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int64_t>& shape = {},
    const std::vector<int64_t>& offsets = {});

/// Zeros in the shape of x, with `out_grad` in the box.
PHI_API phi::Tensor crop_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, const std::vector<int64_t>& shape = {},
    const std::vector<int64_t>& offsets = {});
PHI_API phi::Tensor& crop_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad,
    const std::vector<int64_t>& shape = {}, const std::vector<int64_t>& offsets = {});

}  // namespace phi
