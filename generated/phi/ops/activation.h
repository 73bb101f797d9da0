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

/// 1 / (1 + exp(-x)).
phi::Tensor sigmoid(const phi::Tensor& x);
phi::Tensor& sigmoid_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& sigmoid_(phi::Tensor& x);

/// x where it is positive, and 0 elsewhere. NaN stays.
phi::Tensor relu(const phi::Tensor& x);
phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& relu_(phi::Tensor& x);

/// x times its sigmoid.
phi::Tensor silu(const phi::Tensor& x);
phi::Tensor& silu_out(phi::Tensor& out, const phi::Tensor& x);
phi::Tensor& silu_(phi::Tensor& x);

}  // namespace phi
