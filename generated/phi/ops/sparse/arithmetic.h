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

/// x + y on the union of the patterns, in the format of x. Zeros that it makes stay stored. A
/// dense y is broadcast to x and added at its entries alone, where the dense `add` gives a dense
/// sum.
PHI_API phi::Tensor add(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& add_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `add`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> add_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x - y, on the pattern that `add` gives.
PHI_API phi::Tensor subtract(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& subtract_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `subtract`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> subtract_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x times y on the intersection of the patterns, in the format of x. Either may be dense: it is
/// then broadcast to the other, whose pattern the result shares.
PHI_API phi::Tensor multiply(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& multiply_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `multiply`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> multiply_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x / y on the pattern of x. An absent y is 0, and a dense y is broadcast to x. Integers
/// truncate towards zero, and an integer divisor of 0 is an error.
PHI_API phi::Tensor divide(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `divide`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// Sums the entries of x into a dense tensor of the shape of `target`, which undoes broadcasting.
/// Only the shape of `target` is read.
PHI_API phi::Tensor reduce_as(const phi::Tensor& x, const phi::Tensor& target);
PHI_API phi::Tensor& reduce_as_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& target);

/// The gradient of `reduce_as`, for x.
PHI_API phi::Tensor reduce_as_grad(
    const phi::Tensor& x, const phi::Tensor& target, const phi::Tensor& out,
    const phi::Tensor& out_grad);

}  // namespace phi::sparse
