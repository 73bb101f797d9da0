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

/// The complex numbers with these parts, which broadcast.
PHI_API phi::Tensor complex(const phi::Tensor& real, const phi::Tensor& imag);
PHI_API phi::Tensor& complex_out(
    phi::Tensor& out, const phi::Tensor& real, const phi::Tensor& imag);

/// A view of the real parts of x.
PHI_API phi::Tensor real(const phi::Tensor& x);
PHI_API phi::Tensor& real_out(phi::Tensor& out, const phi::Tensor& x);

/// A view of the imaginary parts of x.
PHI_API phi::Tensor imag(const phi::Tensor& x);
PHI_API phi::Tensor& imag_out(phi::Tensor& out, const phi::Tensor& x);

/// A view of x with one more axis, which holds each element's real and imaginary part.
PHI_API phi::Tensor as_real(const phi::Tensor& x);
PHI_API phi::Tensor& as_real_out(phi::Tensor& out, const phi::Tensor& x);

/// The complex numbers whose parts lie along the last axis of x. It is a view if the strides
/// allow.
PHI_API phi::Tensor as_complex(const phi::Tensor& x);
PHI_API phi::Tensor& as_complex_out(phi::Tensor& out, const phi::Tensor& x);

/// x with its imaginary part negated, if it has one.
PHI_API phi::Tensor conj(const phi::Tensor& x);
PHI_API phi::Tensor& conj_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `conj`, for x.
PHI_API phi::Tensor conj_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The argument of a complex x, from -pi to pi.
PHI_API phi::Tensor angle(const phi::Tensor& x);
PHI_API phi::Tensor& angle_out(phi::Tensor& out, const phi::Tensor& x);

}  // namespace phi
