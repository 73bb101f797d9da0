#pragma once

// GELU in device code, by the method of gelu_constants.h. CUDA's own `erfc` and `exp` would not
// keep it within 4 ULP.

#include <bit>
#include <cmath>
#include <concepts>

#include "phi/backends/gelu_constants.h"
#include "phi/backends/gpu/start.cuh"
#include "phi/backends/precision.h"

namespace phi::gpu::primitives {
namespace gelu_steps {

/// The sum of `Terms::At(k) * x^(k - first)` for k from `first` to `last`.
template <typename Terms, int first, int last, typename T>
__device__ T Horner(T x) {
  constexpr auto kCoefficient = static_cast<T>(Terms::At(first));
  if constexpr (first == last) {
    return kCoefficient;
  } else {
    return std::fma(Horner<Terms, first + 1, last>(x), x, kCoefficient);
  }
}

struct ExpTerms {
  static constexpr double At(int k) { return InverseFactorial(k); }
};

template <typename T>
struct TailTerms {
  static constexpr T At(int k) { return gelu_constants::Exact<T>::kSeries[k]; }
};

/// e^(a (`fall` + `lost`)) = `power` (1 + `excess`), but for the headroom.
template <typename T>
struct Decay {
  __device__ Decay(T a, T fall, T lost) {
    using P = Precision<T>;
    using Bits = typename P::Bits;
    constexpr int kMantissaBits = sizeof(T) == 4 ? 23 : 52;
    constexpr Bits kOne = std::bit_cast<Bits>(T{1});
    // Adding it rounds to an integer, and leaves the bits of an exponent.
    constexpr auto kRounder = static_cast<T>(
        (Bits{3} << (kMantissaBits - 1)) + (kOne >> kMantissaBits) + gelu_constants::kHeadroomBits);
    const T rounded = std::fma(a * fall, static_cast<T>(1.4426950408889634), kRounder);
    const T n = rounded - kRounder;
    const T r = std::fma(a, lost, std::fma(n, -P::kLn2Low, std::fma(a, fall, n * -P::kLn2High)));
    excess = std::fma(Horner<ExpTerms, 2, P::kExpDegree>(r), r * r, r);
    power = std::bit_cast<T>(std::bit_cast<Bits>(rounded) << kMantissaBits);
  }

  __device__ T Gelu(T x, T a, T divisor) const {
    const T shortfall = std::fma(excess, a, a) / divisor * power;
    return std::fma(shortfall, T{-gelu_constants::kUndoHeadroom}, x < 0 ? T{-0.0} : x);
  }

  T power;
  T excess;
};

/// |x|, or `limit` if that is less.
template <typename T>
__device__ T SizeUpTo(T x, T limit) {
  return std::fabs(x) > limit ? limit : std::fabs(x);
}

}  // namespace gelu_steps

template <std::floating_point T>
__device__ T Gelu(T x) {
  using namespace gelu_steps;
  using C = gelu_constants::Exact<T>;
  const T a = SizeUpTo(x, C::kLimit);
  const T h = Horner<TailTerms<T>, 0, C::kDegree>((a - C::kPivot) / (a + C::kPivot));
  return Decay<T>(a, a * T{-0.5}, 0).Gelu(x, a, std::fma(h, a, T{2}));
}

template <std::floating_point T>
__device__ T GeluTanh(T x) {
  using namespace gelu_steps;
  using C = gelu_constants::Approximate<T>;
  const T a = SizeUpTo(x, C::kLimit);
  const T square = a * a;
  const T fall = std::fma(square, -C::kCubic, -C::kLinear);
  // What those two steps rounded off, and the constants' further digits.
  T lost = std::fma(square, -C::kCubic, -C::kLinear - fall);
  lost = std::fma(std::fma(a, a, -square), -C::kCubic, lost);
  lost += std::fma(square, -C::kCubicLow, -C::kLinearLow);
  const Decay<T> decay(a, fall, lost);
  const T scaled = std::fma(decay.excess, decay.power, decay.power);
  return decay.Gelu(x, a, std::fma(scaled, T{gelu_constants::kUndoHeadroom}, T{1}));
}

}  // namespace phi::gpu::primitives
