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

/// The inverse of `erf`. NaN outside [-1, 1].
PHI_API phi::Tensor erfinv(const phi::Tensor& x);
PHI_API phi::Tensor& erfinv_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& erfinv_(phi::Tensor& x);

/// The gradient of `erfinv`, for x.
PHI_API phi::Tensor erfinv_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The logarithm of the magnitude of the gamma function of x.
PHI_API phi::Tensor lgamma(const phi::Tensor& x);
PHI_API phi::Tensor& lgamma_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& lgamma_(phi::Tensor& x);

/// The gradient of `lgamma`, for x.
PHI_API phi::Tensor lgamma_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The same as `lgamma`.
PHI_API phi::Tensor gammaln(const phi::Tensor& x);
PHI_API phi::Tensor& gammaln_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& gammaln_(phi::Tensor& x);

/// The gradient of `gammaln`, for x.
PHI_API phi::Tensor gammaln_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The derivative of `lgamma`. NaN at the negative whole numbers.
PHI_API phi::Tensor digamma(const phi::Tensor& x);
PHI_API phi::Tensor& digamma_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& digamma_(phi::Tensor& x);

/// The gradient of `digamma`, for x.
PHI_API phi::Tensor digamma_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The nth derivative of `digamma`, for an n from 0 to 100.
PHI_API phi::Tensor polygamma(const phi::Tensor& x, int n);
PHI_API phi::Tensor& polygamma_out(phi::Tensor& out, const phi::Tensor& x, int n);
PHI_API phi::Tensor& polygamma_(phi::Tensor& x, int n);

/// The gradient of `polygamma`, for x.
PHI_API phi::Tensor polygamma_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int n);

/// The modified Bessel function of the first kind, of order 0.
PHI_API phi::Tensor i0(const phi::Tensor& x);
PHI_API phi::Tensor& i0_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& i0_(phi::Tensor& x);

/// The gradient of `i0`, for x.
PHI_API phi::Tensor i0_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// exp(-|x|) times `i0(x)`, which does not overflow.
PHI_API phi::Tensor i0e(const phi::Tensor& x);
PHI_API phi::Tensor& i0e_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `i0e`, for x.
PHI_API phi::Tensor i0e_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The modified Bessel function of the first kind, of order 1.
PHI_API phi::Tensor i1(const phi::Tensor& x);
PHI_API phi::Tensor& i1_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `i1`, for x.
PHI_API phi::Tensor i1_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// exp(-|x|) times `i1(x)`, which does not overflow.
PHI_API phi::Tensor i1e(const phi::Tensor& x);
PHI_API phi::Tensor& i1e_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `i1e`, for x.
PHI_API phi::Tensor i1e_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
