#pragma once

// Assertions on tensors and errors. They read elements through the strides, and run no op.

#include <gtest/gtest.h>

#include <complex>
#include <functional>
#include <string_view>
#include <vector>

#include "phi/api/tensor.h"

namespace phi::test {

/// An element of any dtype. Tests of int64 values beyond 2^53 use `to_vector` instead.
using Number = std::complex<double>;
using Numbers = std::vector<Number>;

/// The elements of a dense tensor, in row-major order.
Numbers NumbersOf(const Tensor& x);

/// Whether the dense `x` is exactly this. NaN equals NaN.
testing::AssertionResult Holds(const Tensor& x, const Shape& shape, const Numbers& expected,
                               DataType dtype = DataType::FLOAT32);

/// Whether the two are dense, and have the same shape, dtype and bits.
testing::AssertionResult SameBits(const Tensor& a, const Tensor& b);

/// Whether `call` throws a `phi::Error` whose message contains `text`.
testing::AssertionResult Refuses(const std::function<void()>& call, std::string_view text);

}  // namespace phi::test

#define EXPECT_REFUSED(expression, text) \
  EXPECT_TRUE(::phi::test::Refuses([&] { static_cast<void>(expression); }, text))
