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

/// Numbers drawn evenly from `min` up to, but never at, `max`, once both are rounded to `dtype`.
/// A `seed` of 0 draws from the context's generator; any other always gives the same tensor.
PHI_API phi::Tensor uniform(
    const std::vector<int64_t>& shape, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Scalar& min = -1.0, const phi::Scalar& max = 1.0, int seed = 0,
    const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& uniform_out(
    phi::Tensor& out, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Scalar& min = -1.0,
    const phi::Scalar& max = 1.0, int seed = 0, const phi::Place& place = phi::CPUPlace());

/// Numbers drawn from the normal distribution with `mean` and the standard deviation `std`. A
/// `seed` of 0 draws from the context's generator; any other always gives the same tensor.
PHI_API phi::Tensor gaussian(
    const std::vector<int64_t>& shape, double mean = 0.0, double arg_std = 1.0, int seed = 0,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& gaussian_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, double mean = 0.0, double arg_std = 1.0,
    int seed = 0, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::CPUPlace());

/// x with each element set to 0 with probability `p`; with `is_test`, none is. The mode
/// `upscale_in_train` divides the others by 1 - p in training. The mode `downgrade_in_infer`,
/// also spelled `downscale_in_infer`, multiplies by 1 - p under `is_test` instead. The seed is
/// the integer in `seed_tensor`, or else `seed` if `fix_seed` is set, or else 0, which draws from
/// the context's generator.
PHI_API phi::Tensor dropout(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor = std::nullopt,
    const phi::Scalar& p = 0.5, bool is_test = false, const std::string& mode = "upscale_in_train",
    int seed = 0, bool fix_seed = false);
PHI_API phi::Tensor& dropout_out(
    phi::Tensor& out, const phi::Tensor& x,
    const std::optional<phi::Tensor>& seed_tensor = std::nullopt, const phi::Scalar& p = 0.5,
    bool is_test = false, const std::string& mode = "upscale_in_train", int seed = 0,
    bool fix_seed = false);
PHI_API std::tuple<phi::Tensor, phi::Tensor> dropout_intermediate(
    const phi::Tensor& x, const std::optional<phi::Tensor>& seed_tensor = std::nullopt,
    const phi::Scalar& p = 0.5, bool is_test = false, const std::string& mode = "upscale_in_train",
    int seed = 0, bool fix_seed = false);

/// The gradient of `dropout`, from the uint8 `mask` that is 1 where it kept an element. With
/// `is_test`, the mask is not read.
PHI_API phi::Tensor dropout_grad(
    const phi::Tensor& mask, const phi::Tensor& out_grad, const phi::Scalar& p = 0.5,
    bool is_test = false, const std::string& mode = "upscale_in_train");
PHI_API phi::Tensor& dropout_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& mask, const phi::Tensor& out_grad,
    const phi::Scalar& p = 0.5, bool is_test = false, const std::string& mode = "upscale_in_train");

}  // namespace phi
