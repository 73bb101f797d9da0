#pragma once

// Inputs for tests, and the conditions under which to run them. No op takes part in making them.

#include <array>
#include <functional>
#include <limits>
#include <vector>

#include "tests/matchers.h"

namespace phi::test {

using enum DataType;

inline constexpr double kInf = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

inline constexpr std::array kDataTypes = {BOOL,    UINT8,   INT8,      INT16,
                                          INT32,   INT64,   FLOAT16,   BFLOAT16,
                                          FLOAT32, FLOAT64, COMPLEX64, COMPLEX128};

/// The offset of each element of a strided view, in row-major order.
std::vector<int64_t> OffsetsOf(const Shape& shape, const Shape& strides);

/// The row-major position, in a tensor of shape `from`, of each element that it broadcasts to.
std::vector<int64_t> BroadcastPositions(const Shape& from, const Shape& to);

/// A contiguous tensor. Integers wrap and floating values round, by C++'s own conversions.
Tensor Make(const Shape& shape, const Numbers& values, DataType dtype = FLOAT32);

/// Whole numbers from -4 to 4, on which sums and products are exact. Complex ones have both parts.
Tensor Whole(const Shape& shape, DataType dtype = FLOAT32, unsigned seed = 1);

/// Numbers from -1 to 1 that use every digit, so that the order of a sum shows in its bits.
Tensor Noise(const Shape& shape, DataType dtype = FLOAT32, unsigned seed = 1);

/// A view of `x`. The offset and strides are in elements.
Tensor View(const Tensor& x, const Shape& shape, const Shape& strides, int64_t offset = 0);

enum class Order : uint8_t { kRowMajor, kColumnMajor, kGaps, kPaddedRows, kReversed };

inline constexpr std::array kOrders = {Order::kRowMajor, Order::kColumnMajor, Order::kGaps,
                                       Order::kPaddedRows, Order::kReversed};

/// A copy of `x` whose elements lie in memory in that order.
Tensor Arranged(const Tensor& x, Order order);

/// Runs `check` once with each ISA that the machine has.
void ForEachIsa(const std::function<void()>& check);

/// Whether `compute` gives the same bits on 1, 2 and 5 threads.
testing::AssertionResult IgnoresThreadCount(const std::function<Tensor()>& compute);

}  // namespace phi::test
