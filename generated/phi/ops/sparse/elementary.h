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

/// The `sqrt` of each stored value.
PHI_API phi::Tensor sqrt(const phi::Tensor& x);
PHI_API phi::Tensor& sqrt_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sqrt_(phi::Tensor& x);

/// The gradient of `sqrt`, for x.
PHI_API phi::Tensor sqrt_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `expm1` of each stored value.
PHI_API phi::Tensor expm1(const phi::Tensor& x);
PHI_API phi::Tensor& expm1_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& expm1_(phi::Tensor& x);

/// The gradient of `expm1`, for x.
PHI_API phi::Tensor expm1_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `log1p` of each stored value.
PHI_API phi::Tensor log1p(const phi::Tensor& x);
PHI_API phi::Tensor& log1p_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& log1p_(phi::Tensor& x);

/// The gradient of `log1p`, for x.
PHI_API phi::Tensor log1p_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `sin` of each stored value.
PHI_API phi::Tensor sin(const phi::Tensor& x);
PHI_API phi::Tensor& sin_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sin_(phi::Tensor& x);

/// The gradient of `sin`, for x.
PHI_API phi::Tensor sin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `tan` of each stored value.
PHI_API phi::Tensor tan(const phi::Tensor& x);
PHI_API phi::Tensor& tan_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& tan_(phi::Tensor& x);

/// The gradient of `tan`, for x.
PHI_API phi::Tensor tan_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `asin` of each stored value.
PHI_API phi::Tensor asin(const phi::Tensor& x);
PHI_API phi::Tensor& asin_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& asin_(phi::Tensor& x);

/// The gradient of `asin`, for x.
PHI_API phi::Tensor asin_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `acos` of each stored value. Absent entries stay absent.
PHI_API phi::Tensor acos(const phi::Tensor& x);
PHI_API phi::Tensor& acos_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& acos_(phi::Tensor& x);

/// The gradient of `acos`, for x.
PHI_API phi::Tensor acos_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `atan` of each stored value.
PHI_API phi::Tensor atan(const phi::Tensor& x);
PHI_API phi::Tensor& atan_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& atan_(phi::Tensor& x);

/// The gradient of `atan`, for x.
PHI_API phi::Tensor atan_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `sinh` of each stored value.
PHI_API phi::Tensor sinh(const phi::Tensor& x);
PHI_API phi::Tensor& sinh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& sinh_(phi::Tensor& x);

/// The gradient of `sinh`, for x.
PHI_API phi::Tensor sinh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `asinh` of each stored value.
PHI_API phi::Tensor asinh(const phi::Tensor& x);
PHI_API phi::Tensor& asinh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& asinh_(phi::Tensor& x);

/// The gradient of `asinh`, for x.
PHI_API phi::Tensor asinh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `acosh` of each stored value. Absent entries stay absent.
PHI_API phi::Tensor acosh(const phi::Tensor& x);
PHI_API phi::Tensor& acosh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& acosh_(phi::Tensor& x);

/// The gradient of `acosh`, for x.
PHI_API phi::Tensor acosh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `atanh` of each stored value.
PHI_API phi::Tensor atanh(const phi::Tensor& x);
PHI_API phi::Tensor& atanh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& atanh_(phi::Tensor& x);

/// The gradient of `atanh`, for x.
PHI_API phi::Tensor atanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi::sparse
