#pragma once

// The primitives of formulas in device code: those on single elements, and what floating types add.

#include <cmath>
#include <concepts>

#include "phi/backends/formula_scalars.h"
#include "phi/backends/gpu/complex.cuh"
#include "phi/backends/gpu/gelu.cuh"

namespace phi::gpu::primitives {

using namespace phi::scalar;
using phi::scalar::Abs;
using phi::scalar::Conj;
using phi::scalar::Floor;
using phi::scalar::Maximum;
using phi::scalar::Minimum;
using phi::scalar::Pow;

// clang-format off
template <std::floating_point T> __device__ T Abs(T a) { return std::fabs(a); }
template <std::floating_point T> __device__ T Maximum(T a, T b) { return a > b || std::isnan(a) ? a : b; }
template <std::floating_point T> __device__ T Minimum(T a, T b) { return a < b || std::isnan(a) ? a : b; }
template <std::floating_point T> __device__ T Sqrt(T a) { return std::sqrt(a); }
template <std::floating_point T> __device__ T Exp(T a) { return std::exp(a); }
template <std::floating_point T> __device__ T Log(T a) { return std::log(a); }
template <std::floating_point T> __device__ T Tanh(T a) { return std::tanh(a); }
template <std::floating_point T> __device__ T Expm1(T a) { return std::expm1(a); }
template <std::floating_point T> __device__ T Log1p(T a) { return std::log1p(a); }
template <std::floating_point T> __device__ T Sin(T a) { return std::sin(a); }
template <std::floating_point T> __device__ T Cos(T a) { return std::cos(a); }
template <std::floating_point T> __device__ T Tan(T a) { return std::tan(a); }
template <std::floating_point T> __device__ T Asin(T a) { return std::asin(a); }
template <std::floating_point T> __device__ T Acos(T a) { return std::acos(a); }
template <std::floating_point T> __device__ T Atan(T a) { return std::atan(a); }
template <std::floating_point T> __device__ T Sinh(T a) { return std::sinh(a); }
template <std::floating_point T> __device__ T Cosh(T a) { return std::cosh(a); }
template <std::floating_point T> __device__ T Asinh(T a) { return std::asinh(a); }
template <std::floating_point T> __device__ T Acosh(T a) { return std::acosh(a); }
template <std::floating_point T> __device__ T Atanh(T a) { return std::atanh(a); }
template <std::floating_point T> __device__ T Log2(T a) { return std::log2(a); }
template <std::floating_point T> __device__ T Log10(T a) { return std::log10(a); }
template <std::floating_point T> __device__ T Erf(T a) { return std::erf(a); }
template <std::floating_point T> __device__ T Floor(T a) { return std::floor(a); }
template <std::floating_point T> __device__ T Copysign(T a, T b) { return std::copysign(a, b); }
template <std::floating_point T> __device__ T Nextafter(T a, T b) { return std::nextafter(a, b); }
template <std::floating_point T> __device__ T Conj(T a) { return a; }
// clang-format on

template <std::floating_point T>
__device__ T Pow(T a, T b) {
  if (b == 1) return a;
  if (b == 2) return a * a;
  return b == 3 ? a * a * a : std::pow(a, b);
}

template <std::floating_point T>
__device__ T Sigmoid(T a) {
  const T small = Exp(-Abs(a));
  return (a > 0 ? T{1} : small) / (small + 1);
}

template <std::floating_point T>
__device__ T Round(T a, T decimals) {
  return decimals == 0 ? std::rint(a) : static_cast<T>(RoundToDecimals<double>(a, decimals));
}

/// Integers truncate towards zero, and set `by_zero` for a divisor of 0.
template <Element T>
__device__ T Divide(T a, T b, [[maybe_unused]] bool& by_zero) {
  if constexpr (std::integral<T>) {
    by_zero |= b == T{0};
    return DivideByNonzero(a, b == T{0} ? T{1} : b);
  } else {
    return a / b;
  }
}

template <Element T>
__device__ T Fmod(T a, T b, [[maybe_unused]] bool& by_zero) {
  if constexpr (std::integral<T>) {
    return Subtract(a, Multiply(Divide(a, b, by_zero), b));
  } else {
    return std::fmod(a, b);
  }
}

}  // namespace phi::gpu::primitives
