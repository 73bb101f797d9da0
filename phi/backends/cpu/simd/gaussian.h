#pragma once

// erf and GELU on packs, to the standard of math.h. gelu_constants.h has the method.

#include <cmath>
#include <numbers>
#include <type_traits>

#include "phi/backends/cpu/simd/math.h"
#include "phi/backends/cpu/simd/trigonometric.h"
#include "phi/backends/gelu_constants.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T, int N>
HWY_INLINE Pack<T, N> TailRatio(const Pack<T, N>& a) {
  constexpr T kPivot = gelu_constants::Exact<T>::kPivot;
  return Divide(Subtract(a, kPivot), Add(a, kPivot));
}

/// What e^(-a^2 / 2) is divided by to give the normal distribution's tail beyond a.
template <typename T, int N>
HWY_INLINE Pack<T, N> TailDivisor(const Pack<T, N>& a, const Pack<T, N>& ratio) {
  using C = gelu_constants::Exact<T>;
  return MulAdd(Series<0, C::kDegree>(ratio, [](int k) { return C::kSeries[k]; }), a, T{2});
}

// The series in z = x^2 of (erf x - x) / x.
template <typename T>
constexpr auto kErfSeries = Economise<std::is_same_v<T, float> ? 7 : 12>(
    [](int k) {
      const double term = 2 * std::numbers::inv_sqrtpi * InverseFactorial(k) / (2 * k + 1);
      return k == 0 ? 0.12837916709551257 : k % 2 == 0 ? term : -term;
    },
    1);

/// By its series below 1, and from there by the tail, which is then under a fifth of the result.
template <typename T, int N>
HWY_INLINE Pack<T, N> Erf(const Pack<T, N>& x) {
  const Pack<T, N> a = AtMost(Abs(x), T{6});
  const Pack<T, N> z = Multiply(a, a);
  const Pack<T, N> series =
      Series<0, std::ssize(kErfSeries<T>) - 1>(z, [](int k) { return kErfSeries<T>[k]; });
  const ExpParts<T, N> bell(Negate(z));
  const Pack<T, N> power = PowerOfTwo(bell.rounded);
  const Pack<T, N> b = Multiply(a, std::numbers::sqrt2_v<T>);
  const Pack<T, N> tail = Divide(MulAdd(bell.excess, power, power), TailDivisor(b, TailRatio(b)));
  return CopySign(Where(Less(a, T{1}), MulAdd(series, a, a), MulAdd(tail, T{-2}, T{1})), x);
}

/// e^(-a rate) = `power` (1 + `excess`), but for the headroom. It needs a fused `MulAdd`.
template <typename T, int N>
struct Decay {
  /// `fall` is the negative of the rate, and `lost`, if given, what rounding took off that.
  template <typename... Lost>
  HWY_INLINE Decay(const Pack<T, N>& a, const Pack<T, N>& fall, const Lost&... lost) {
    using F = Ieee<T>;
    // It leaves the bits of an exponent.
    constexpr T kRounder = F::kRounder + (F::kBias + gelu_constants::kHeadroomBits);
    const Pack<T, N> rounded = MulAdd(Multiply(a, fall), std::numbers::log2e_v<T>, kRounder);
    const Pack<T, N> n = Subtract(rounded, kRounder);
    Pack<T, N> r = MulAdd(n, -F::kLn2Low, MulAdd(a, fall, Multiply(n, -F::kLn2High)));
    ((r = MulAdd(a, lost, r)), ...);
    excess = ReducedExpm1(r);
    power = EachBits(rounded,
                     [](auto /*d*/, auto bits) { return hn::ShiftLeft<F::kMantissaBits>(bits); });
  }

  /// max(x, 0) - a e^(-a rate) / `divisor`
  HWY_INLINE Pack<T, N> Gelu(const Pack<T, N>& x, const Pack<T, N>& a,
                             const Pack<T, N>& divisor) const {
    const Pack<T, N> shortfall = Multiply(Divide(MulAdd(excess, a, a), divisor), power);
    return MulAdd(shortfall, T{-gelu_constants::kUndoHeadroom}, AtLeast(x, T{-0.0}));
  }

  Pack<T, N> power;
  Pack<T, N> excess;
};

/// Without a fused `MulAdd`, a type with more digits stands in for the exact product.
template <typename T>
using Wider = std::conditional_t<std::is_same_v<T, float>, double, long double>;

template <typename T, int N>
HWY_INLINE Pack<T, N> Gelu(const Pack<T, N>& x) {
  constexpr T kLimit = gelu_constants::Exact<T>::kLimit;
  if constexpr (kIsFused) {
    const Pack<T, N> a = AtMost(Abs(x), kLimit);
    const Pack<T, N> ratio = TailRatio(a);  // First, so that the division is under way.
    const Decay<T, N> decay(a, Multiply(a, T{-0.5}));
    return decay.Gelu(x, a, TailDivisor(a, ratio));
  } else {
    return EachLane(
        [](Wider<T> v) { return v / 2 * std::erfc(-v * std::numbers::sqrt2_v<Wider<T>> / 2); },
        AtLeast(x, -kLimit));
  }
}

template <typename T, int N>
HWY_INLINE Pack<T, N> GeluTanh(const Pack<T, N>& x) {
  using C = gelu_constants::Approximate<T>;
  if constexpr (kIsFused) {
    const Pack<T, N> a = AtMost(Abs(x), C::kLimit);
    const Pack<T, N> square = Multiply(a, a);
    const Pack<T, N> fall = MulAdd(square, -C::kCubic, -C::kLinear);
    // What those two steps rounded off, and the constants' further digits.
    Pack<T, N> lost = MulAdd(square, -C::kCubic, Subtract(Pack<T, N>(-C::kLinear), fall));
    lost = MulAdd(MulAdd(a, a, Negate(square)), -C::kCubic, lost);
    lost = Add(lost, MulAdd(square, -C::kCubicLow, -C::kLinearLow));
    const Decay<T, N> decay(a, fall, lost);
    const Pack<T, N> scaled = MulAdd(decay.excess, decay.power, decay.power);
    return decay.Gelu(x, a, MulAdd(scaled, T{gelu_constants::kUndoHeadroom}, T{1}));
  } else {
    using W = Wider<T>;
    using Long = gelu_constants::Approximate<double>;
    constexpr W kLinear = W{Long::kLinear} + Long::kLinearLow;
    constexpr W kCubic = W{Long::kCubic} + Long::kCubicLow;
    return EachLane([](W v) { return v / (1 + std::exp(-v * (kLinear + kCubic * v * v))); },
                    AtLeast(x, -C::kLimit));
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
