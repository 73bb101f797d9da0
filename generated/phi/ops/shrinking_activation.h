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

/// x moved towards 0 by `threshold`, and no further than 0.
PHI_API phi::Tensor softshrink(const phi::Tensor& x, double threshold = 0.5);
PHI_API phi::Tensor& softshrink_out(phi::Tensor& out, const phi::Tensor& x, double threshold = 0.5);

/// The gradient of `softshrink`, for x.
PHI_API phi::Tensor softshrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double threshold = 0.5);

/// 0 where |x| is below `threshold`, and x elsewhere.
PHI_API phi::Tensor hardshrink(const phi::Tensor& x, double threshold = 0.5);
PHI_API phi::Tensor& hardshrink_out(phi::Tensor& out, const phi::Tensor& x, double threshold = 0.5);

/// The gradient of `hardshrink`, for x.
PHI_API phi::Tensor hardshrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double threshold = 0.5);

/// x - tanh(x). Its error is that of tanh(x), which near 0 is far more than its own last place.
PHI_API phi::Tensor tanh_shrink(const phi::Tensor& x);
PHI_API phi::Tensor& tanh_shrink_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `tanh_shrink`, for x.
PHI_API phi::Tensor tanh_shrink_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x where it is above `threshold`, and `value` elsewhere. NaN stays.
PHI_API phi::Tensor thresholded_relu(
    const phi::Tensor& x, double threshold = 1.0, double value = 0.0);
PHI_API phi::Tensor& thresholded_relu_out(
    phi::Tensor& out, const phi::Tensor& x, double threshold = 1.0, double value = 0.0);
PHI_API phi::Tensor& thresholded_relu_(phi::Tensor& x, double threshold = 1.0, double value = 0.0);

/// The gradient of `thresholded_relu`, for x.
PHI_API phi::Tensor thresholded_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    double threshold = 1.0, double value = 0.0);

}  // namespace phi
