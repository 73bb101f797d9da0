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

/// x + y. Integers wrap.
PHI_API phi::Tensor add(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& add_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& add_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `add`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> add_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x - y. Integers wrap.
PHI_API phi::Tensor subtract(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& subtract_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& subtract_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `subtract`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> subtract_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x times y. Integers wrap.
PHI_API phi::Tensor multiply(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& multiply_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& multiply_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `multiply`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> multiply_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// x / y. Integers truncate towards zero, and an integer divisor of 0 is an error.
PHI_API phi::Tensor divide(const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& divide_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y);
PHI_API phi::Tensor& divide_(phi::Tensor& x, const phi::Tensor& y);

/// The gradient of `divide`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> divide_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out,
    const phi::Tensor& out_grad);

/// -x.
PHI_API phi::Tensor negative(const phi::Tensor& x);
PHI_API phi::Tensor& negative_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& negative_(phi::Tensor& x);

/// The gradient of `negative`, for x.
PHI_API phi::Tensor negative_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x times `scale`, with `bias` added after or before. An integer tensor stays one if both
/// numbers are whole, and becomes float32 otherwise.
PHI_API phi::Tensor scale(
    const phi::Tensor& x, const phi::Scalar& scale = 1.0, const phi::Scalar& bias = 0.0,
    bool bias_after_scale = true);
PHI_API phi::Tensor& scale_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& scale = 1.0,
    const phi::Scalar& bias = 0.0, bool bias_after_scale = true);
PHI_API phi::Tensor& scale_(
    phi::Tensor& x, const phi::Scalar& scale = 1.0, const phi::Scalar& bias = 0.0,
    bool bias_after_scale = true);

/// The gradient of `scale`, for x.
PHI_API phi::Tensor scale_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& scale = 1.0, const phi::Scalar& bias = 0.0, bool bias_after_scale = true);

/// x times x.
PHI_API phi::Tensor square(const phi::Tensor& x);
PHI_API phi::Tensor& square_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& square_(phi::Tensor& x);

/// The gradient of `square`, for x.
PHI_API phi::Tensor square_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
