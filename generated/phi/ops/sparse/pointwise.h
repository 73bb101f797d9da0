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

/// The `abs` of each stored value. Zeros that it makes stay stored.
phi::Tensor abs(const phi::Tensor& x);
phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& abs_(phi::Tensor& x);

/// The gradient of `abs`, for x.
phi::Tensor abs_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `relu` of each stored value. Zeros that it makes stay stored.
phi::Tensor relu(const phi::Tensor& x);
phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& relu_(phi::Tensor& x);

/// The gradient of `relu`, for x.
phi::Tensor relu_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `tanh` of each stored value. Zeros that it makes stay stored.
phi::Tensor tanh(const phi::Tensor& x);
phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& tanh_(phi::Tensor& x);

/// The gradient of `tanh`, for x.
phi::Tensor tanh_grad(const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi::sparse
