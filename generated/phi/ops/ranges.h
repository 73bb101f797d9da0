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

/// The numbers from `start` up to, but not including, `end`, `step` apart, or else 1. Each tensor
/// has one element, and `dtype` defaults to the one that they promote to. Whole numbers are
/// computed exactly and others in float64, and then cast. Plain numbers go to
/// `arange_with_numbers`.
PHI_API phi::Tensor arange(
    const phi::Tensor& start, const phi::Tensor& end,
    const std::optional<phi::Tensor>& step = std::nullopt,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& arange_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& end,
    const std::optional<phi::Tensor>& step = std::nullopt,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());

/// `arange` of plain numbers, whose size a program knows. `dtype` defaults to int64, or to
/// float32 if a number is floating.
PHI_API phi::Tensor arange_with_numbers(
    const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step = 1,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& arange_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step = 1,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor arange(
    const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step = 1,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& arange_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& end, const phi::Scalar& step = 1,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());

/// `number` evenly spaced numbers, of which the first is `start` and the last `stop`, computed in
/// float64 and then cast. Each tensor has one element. `dtype` defaults to the one that `start`
/// and `stop` promote to if it is floating, and else to float32. Plain numbers go to
/// `linspace_with_numbers`.
PHI_API phi::Tensor linspace(
    const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& number,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& linspace_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& number,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());

/// `linspace` of plain numbers, whose size a program knows.
PHI_API phi::Tensor linspace_with_numbers(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& linspace_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor linspace(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& linspace_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t number,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());

/// `base`, or else 10, to the power of each number that `linspace` would give before its cast.
/// Plain numbers go to `logspace_with_numbers`.
PHI_API phi::Tensor logspace(
    const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& num,
    const std::optional<phi::Tensor>& base = std::nullopt,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& logspace_out(
    phi::Tensor& out, const phi::Tensor& start, const phi::Tensor& stop, const phi::Tensor& num,
    const std::optional<phi::Tensor>& base = std::nullopt,
    phi::DataType dtype = phi::DataType::UNDEFINED, const phi::Place& place = phi::Place());

/// `logspace` of plain numbers, whose size a program knows.
PHI_API phi::Tensor logspace_with_numbers(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base = 10.0,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& logspace_with_numbers_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t num,
    double base = 10.0, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::Place());
PHI_API phi::Tensor logspace(
    const phi::Scalar& start, const phi::Scalar& stop, int64_t num, double base = 10.0,
    phi::DataType dtype = phi::DataType::FLOAT32, const phi::Place& place = phi::Place());
PHI_API phi::Tensor& logspace_out(
    phi::Tensor& out, const phi::Scalar& start, const phi::Scalar& stop, int64_t num,
    double base = 10.0, phi::DataType dtype = phi::DataType::FLOAT32,
    const phi::Place& place = phi::Place());

}  // namespace phi
