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
PHI_API phi::Tensor abs(const phi::Tensor& x);
PHI_API phi::Tensor& abs_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& abs_(phi::Tensor& x);

/// The gradient of `abs`, for x.
PHI_API phi::Tensor abs_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `negative` of each stored value.
PHI_API phi::Tensor negative(const phi::Tensor& x);
PHI_API phi::Tensor& negative_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& negative_(phi::Tensor& x);

/// The gradient of `negative`, for x.
PHI_API phi::Tensor negative_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `relu` of each stored value. Zeros that it makes stay stored.
PHI_API phi::Tensor relu(const phi::Tensor& x);
PHI_API phi::Tensor& relu_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& relu_(phi::Tensor& x);

/// The gradient of `relu`, for x.
PHI_API phi::Tensor relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `tanh` of each stored value. Zeros that it makes stay stored.
PHI_API phi::Tensor tanh(const phi::Tensor& x);
PHI_API phi::Tensor& tanh_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& tanh_(phi::Tensor& x);

/// The gradient of `tanh`, for x.
PHI_API phi::Tensor tanh_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `relu6` of each stored value. Zeros that it makes stay stored.
PHI_API phi::Tensor relu6(const phi::Tensor& x);
PHI_API phi::Tensor& relu6_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& relu6_(phi::Tensor& x);

/// The gradient of `relu6`, for x.
PHI_API phi::Tensor relu6_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// The `leaky_relu` of each stored value, with the slope `alpha`.
PHI_API phi::Tensor leaky_relu(const phi::Tensor& x, double alpha);
PHI_API phi::Tensor& leaky_relu_out(phi::Tensor& out, const phi::Tensor& x, double alpha);
PHI_API phi::Tensor& leaky_relu_(phi::Tensor& x, double alpha);

/// The gradient of `leaky_relu`, for x.
PHI_API phi::Tensor leaky_relu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double alpha);

/// The `square` of each stored value.
PHI_API phi::Tensor square(const phi::Tensor& x);
PHI_API phi::Tensor& square_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& square_(phi::Tensor& x);

/// The gradient of `square`, for x.
PHI_API phi::Tensor square_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// Each stored value to the power of `factor`. Absent entries stay absent, whatever the power.
PHI_API phi::Tensor pow(const phi::Tensor& x, double factor);
PHI_API phi::Tensor& pow_out(phi::Tensor& out, const phi::Tensor& x, double factor);
PHI_API phi::Tensor& pow_(phi::Tensor& x, double factor);

/// The gradient of `pow`, for x.
PHI_API phi::Tensor pow_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double factor);

/// The `scale` of each stored value. Absent entries get no bias.
PHI_API phi::Tensor scale(const phi::Tensor& x, double scale, double bias, bool bias_after_scale);
PHI_API phi::Tensor& scale_out(
    phi::Tensor& out, const phi::Tensor& x, double scale, double bias, bool bias_after_scale);
PHI_API phi::Tensor& scale_(phi::Tensor& x, double scale, double bias, bool bias_after_scale);

/// The gradient of `scale`, for x.
PHI_API phi::Tensor scale_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double scale,
    double bias, bool bias_after_scale);

/// Each stored value over `scalar`. Integers give float32. Absent entries stay absent, even for
/// 0.
PHI_API phi::Tensor divide_scalar(const phi::Tensor& x, double arg_scalar);
PHI_API phi::Tensor& divide_scalar_out(phi::Tensor& out, const phi::Tensor& x, double arg_scalar);

/// The gradient of `divide_scalar`, for x.
PHI_API phi::Tensor divide_scalar_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double arg_scalar);

/// Whether each stored value is NaN. Those that are not stay stored, as false.
PHI_API phi::Tensor isnan(const phi::Tensor& x);
PHI_API phi::Tensor& isnan_out(phi::Tensor& out, const phi::Tensor& x);

/// The pattern of x, coalesced, with `value` at each entry. `dtype` defaults to x's.
PHI_API phi::Tensor full_like(
    const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype = phi::DataType::UNDEFINED);
PHI_API phi::Tensor& full_like_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& value,
    phi::DataType dtype = phi::DataType::UNDEFINED);

/// x, coalesced, with its indices and values in other dtypes; each defaults to the one that x
/// has. Values are copied, by the rules of the dense `cast`. int32 indices need sizes and an nnz
/// that fit.
PHI_API phi::Tensor cast(
    const phi::Tensor& x, phi::DataType index_dtype = phi::DataType::UNDEFINED,
    phi::DataType value_dtype = phi::DataType::UNDEFINED);
PHI_API phi::Tensor& cast_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType index_dtype = phi::DataType::UNDEFINED,
    phi::DataType value_dtype = phi::DataType::UNDEFINED);

/// The gradient of `cast`, for x.
PHI_API phi::Tensor cast_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    phi::DataType index_dtype = phi::DataType::UNDEFINED,
    phi::DataType value_dtype = phi::DataType::UNDEFINED);

/// The dense `dropout` of the stored values. The result shares the coalesced pattern of x, so the
/// entries that were dropped stay stored, as zeros; `prune` removes them.
PHI_API phi::Tensor dropout(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor = std::nullopt,
    const phi::Scalar& p = 0.5, bool is_test = false, const std::string& mode = "upscale_in_train",
    int seed = 0, bool fix_seed = false);
PHI_API phi::Tensor& dropout_out(
    phi::Tensor& out, const phi::Tensor& x,
    const std::optional<phi::Tensor>& seed_tensor = std::nullopt, const phi::Scalar& p = 0.5,
    bool is_test = false, const std::string& mode = "upscale_in_train", int seed = 0,
    bool fix_seed = false);

/// The gradient of `dropout`, for x.
PHI_API phi::Tensor dropout_grad(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor, const phi::Tensor& out,
    const phi::Tensor& out_grad, const phi::Scalar& p = 0.5, bool is_test = false,
    const std::string& mode = "upscale_in_train", int seed = 0, bool fix_seed = false);

}  // namespace phi::sparse
