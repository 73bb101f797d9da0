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

/// A tensor whose elements are unspecified until they are written.
PHI_API phi::Tensor empty(
    const std::vector<int64_t>& shape, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& empty_out(
    phi::Tensor& out, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());

/// Unspecified elements with the shape, layout and LoD of x. `dtype` defaults to x's.
PHI_API phi::Tensor empty_like(
    const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& empty_like_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());

/// Ones with the shape, layout and LoD of x. `dtype` defaults to x's.
PHI_API phi::Tensor ones_like(
    const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& ones_like_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());

/// x with `value` in place of every element.
PHI_API phi::Tensor fill(const phi::Tensor& x, const phi::Scalar& value = 0);
PHI_API phi::Tensor& fill_out(phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& value = 0);
PHI_API phi::Tensor& fill_(phi::Tensor& x, const phi::Scalar& value = 0);

/// The gradient of `fill`, for x.
PHI_API phi::Tensor fill_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const phi::Scalar& value = 0);

}  // namespace phi
