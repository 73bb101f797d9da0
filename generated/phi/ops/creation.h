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

/// A tensor with `value` everywhere.
PHI_API phi::Tensor full(
    const std::vector<int64_t>& shape, const phi::Scalar& value,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& full_out(
    phi::Tensor& out, const std::vector<int64_t>& shape, const phi::Scalar& value,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());

/// A tensor of zeros.
PHI_API phi::Tensor zeros(
    const std::vector<int64_t>& shape, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& zeros_out(
    phi::Tensor& out, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());

/// A tensor of ones.
PHI_API phi::Tensor ones(
    const std::vector<int64_t>& shape, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::CPUPlace());
PHI_API phi::Tensor& ones_out(
    phi::Tensor& out, const std::vector<int64_t>& shape,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::CPUPlace());

/// A tensor with the shape, layout and LoD of x, and `value` everywhere. `dtype` defaults to x's.
PHI_API phi::Tensor full_like(
    const phi::Tensor& x, const phi::Scalar& value, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& full_like_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Scalar& value,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());

/// Zeros with the shape, layout and LoD of x. `dtype` defaults to x's.
PHI_API phi::Tensor zeros_like(
    const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor& zeros_like_out(
    phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype = phi::DataType::UNDEFINED,
    const phi::Place& place = phi::Place());

/// A contiguous copy of x.
PHI_API phi::Tensor assign(const phi::Tensor& x);
PHI_API phi::Tensor& assign_out(phi::Tensor& out, const phi::Tensor& x);
PHI_API phi::Tensor& assign_(phi::Tensor& x);

/// The gradient of `assign`, for x.
PHI_API phi::Tensor assign_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad);

/// A copy of x in another dtype. Integers wrap. Floating values truncate towards zero and
/// saturate on the way to an integer, and NaN gives 0. Complex values lose their imaginary part.
PHI_API phi::Tensor cast(const phi::Tensor& x, phi::DataType dtype);
PHI_API phi::Tensor& cast_out(phi::Tensor& out, const phi::Tensor& x, phi::DataType dtype);

/// The gradient of `cast`, for x.
PHI_API phi::Tensor cast_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, phi::DataType dtype);

}  // namespace phi
