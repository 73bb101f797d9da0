#pragma once

// The rules for the numbers of `arange` and `linspace`. Where tensors hold those numbers, it is the
// kernel that applies them.

#include <cstdint>
#include <string_view>

#include "phi/core/scalar.h"

namespace phi {

/// The argument `name` as a size; an error unless it is whole and not negative.
int64_t SizeNamed(const Scalar& number, std::string_view name);

/// How many numbers `arange` gives.
int64_t CountSteps(const Scalar& start, const Scalar& end, const Scalar& step);

/// How many numbers `linspace` gives.
int64_t CountPoints(const Scalar& start, const Scalar& stop, const Scalar& number);

}  // namespace phi
