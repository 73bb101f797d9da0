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

/// The matrix product over the last two axes, which `transpose_x` and `transpose_y` swap first.
/// Leading axes broadcast. A vector counts as one row of x or one column of y, and that axis is
/// dropped from the result.
PHI_API phi::Tensor matmul(
    const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false, bool transpose_y = false);
PHI_API phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x = false,
    bool transpose_y = false);

/// The gradient of `matmul`, for x, y.
PHI_API std::tuple<phi::Tensor, phi::Tensor> matmul_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    bool transpose_x = false, bool transpose_y = false);

/// A view of x with its last two axes swapped.
PHI_API phi::Tensor matrix_transpose(const phi::Tensor& x);
PHI_API phi::Tensor& matrix_transpose_out(phi::Tensor& out, const phi::Tensor& x);

/// The gradient of `matrix_transpose`, for x.
PHI_API phi::Tensor matrix_transpose_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// x times `weight`, plus `bias` if there is one.
PHI_API phi::Tensor linear(
    const phi::Tensor& x, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias = std::nullopt);
PHI_API phi::Tensor& linear_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& weight,
    const std::optional<phi::Tensor>& bias = std::nullopt);

/// The gradient of `linear`, for x, weight, bias.
PHI_API std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> linear_grad(
    const phi::Tensor& x, const phi::Tensor& weight, const std::optional<phi::Tensor>& bias,
    const phi::Tensor& out, const phi::Tensor& out_grad);

}  // namespace phi
