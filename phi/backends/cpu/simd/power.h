#pragma once

// Powers and logarithms that need more digits than `Exp` and `Log` keep, to the standard of math.h.

#include <cmath>
#include <limits>
#include <numbers>

#include "phi/backends/cpu/simd/math.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T, int N>
HWY_INLINE Pack<T, N> Expm1(const Pack<T, N>& x) {
  // Beyond these, the result is -1 or inf.
  constexpr T kLow = -40;
  constexpr T kHigh = (std::numeric_limits<T>::max_exponent + T{0.25}) * std::numbers::ln2_v<T>;
  const ExpParts<T, N> parts(Where(Less(x, kLow), kLow, AtMost(x, kHigh)));
  // Half the result, since 2^n alone may overflow.
  const Pack<T, N> factor = PowerOfTwo(Subtract(parts.rounded, T{1}));
  const Pack<T, N> half = MulAdd(parts.excess, factor, Subtract(factor, T{0.5}));
  return CopySign(Where(Equal(parts.n, T{0}), parts.excess, Add(half, half)), x);
}

/// The logarithm of the rounded sum 1 + x, corrected to first order for what the rounding lost.
template <typename T, int N>
HWY_INLINE Pack<T, N> Log1p(const Pack<T, N>& x) {
  const Pack<T, N> sum = Add(x, T{1});
  const Pack<T, N> lost = Divide(Subtract(x, Subtract(sum, T{1})), sum);
  return CopySign(Add(Log(sum), Where(IsNan(lost), T{0}, lost)), x);
}

/// A number with twice the digits of T, as an unevaluated sum. Products need a fused `MulAdd`.
template <typename T, int N>
struct Wide {
  Pack<T, N> high;
  Pack<T, N> low;
};

template <typename T, int N>
HWY_INLINE Wide<T, N> WideProduct(const Wide<T, N>& a, const Pack<T, N>& b) {
  const Pack<T, N> high = Multiply(a.high, b);
  return {high, MulAdd(a.low, b, MulAdd(a.high, b, Negate(high)))};
}

template <typename T, int N>
HWY_INLINE Wide<T, N> WideProduct(const Wide<T, N>& a, const Wide<T, N>& b) {
  const auto [high, low] = WideProduct(a, b.high);
  return {high, MulAdd(a.high, b.low, low)};
}

/// Dekker's sum, for an `a` that is 0 or the larger.
template <typename T, int N>
HWY_INLINE Wide<T, N> WideSum(const Wide<T, N>& a, const Wide<T, N>& b) {
  const Pack<T, N> high = Add(a.high, b.high);
  return {high, Add(Add(Subtract(a.high, high), b.high), Add(a.low, b.low))};
}

/// ln x by the method of `Log`, with about a dozen more bits, for a positive and finite x.
template <typename T, int N>
HWY_INLINE Wide<T, N> WideLog(const Pack<T, N>& x) {
  using F = Ieee<T>;
  const auto [k, f] = LogParts<T, N>(x);
  // u = 2s = f / (1 + f/2), and 2 atanh s = u + u^3 (1/12 + u^2/80 + ...).
  const Pack<T, N> inverse = Divide(Pack<T, N>(1), MulAdd(f, T{0.5}, T{1}));
  const Pack<T, N> quotient = Multiply(f, inverse);
  const Pack<T, N> remainder = MulAdd(Multiply(quotient, T{-0.5}), f, Subtract(f, quotient));
  const Wide<T, N> u{quotient, Multiply(remainder, inverse)};
  const Wide<T, N> square = WideProduct(u, u);

  const Pack<T, N> series = Series<2, F::kAtanhTerms + 2>(
      square.high, [](int i) { return 1.0 / (2 * i + 1) / (1 << 2 * i); });
  constexpr T kTwelfth = T{1} / 12;
  constexpr T kTwelfthLow = (T{1} - 8 * kTwelfth - 4 * kTwelfth) / 12;
  const Wide<T, N> factor = WideSum<T, N>(
      {kTwelfth, kTwelfthLow}, {Multiply(series, square.high), Multiply(series, square.low)});
  const Wide<T, N> reduced = WideSum(u, WideProduct(WideProduct(square, u), factor));

  constexpr T kLn2 = std::numbers::ln2_v<T>;
  constexpr T kLn2Low = static_cast<T>(std::numbers::ln2 - kLn2 + 0x1.abc9e3b39803fp-56);
  return WideSum(WideProduct<T, N>({kLn2, kLn2Low}, k), reduced);
}

/// e^(y ln |x|), and then the signs and special cases of C's `pow`. It is long enough that a call
/// costs nothing, and so is compiled once for all the formulas of a family.
template <typename T, int N>
[[gnu::noinline]] Pack<T, N> PowByLog(const Pack<T, N>& x, const Pack<T, N>& y) {
  using F = Ieee<T>;
  const Pack<T, N> a = Abs(x);
  const PackMask<T, N> finite = Less(a, F::kInfinity);
  Wide<T, N> logarithm = WideLog(a);
  logarithm.high = Where(Equal(a, T{0}), -F::kInfinity, Where(finite, logarithm.high, a));
  const auto [high, low] = WideProduct(logarithm, y);
  ExpParts<T, N> parts(Within(high, F::kExpLimit));
  const Pack<T, N> nudge = Where(Less(Abs(high), F::kExpLimit), low, T{0});
  parts.excess = Add(parts.excess, MulAdd(nudge, parts.excess, nudge));
  const Pack<T, N> size = Where(Or(Equal(a, T{1}), Equal(y, T{0})), T{1}, parts.Join());

  const Pack<T, N> half = Multiply(y, T{0.5});
  const PackMask<T, N> whole = Equal(Floor(y), y);
  const Pack<T, N> power = Where(And(whole, Less(Floor(half), half)), CopySign(size, x), size);
  return Where(And(And(Less(x, T{0}), finite), Not(whole)), F::kNan, power);
}

/// The first three powers are plain products, which are quicker, and exact where they can be.
template <typename T, int N>
HWY_INLINE Pack<T, N> Pow(const Pack<T, N>& x, const Pack<T, N>& y) {
  const PackMask<T, N> first = Equal(y, T{1});
  const PackMask<T, N> third = Equal(y, T{3});
  const PackMask<T, N> plain = Or(Or(first, third), Equal(y, T{2}));
  const Pack<T, N> product = Multiply(Multiply(x, Where(first, T{1}, x)), Where(third, x, T{1}));
  if (AllTrue(plain)) return product;
  if constexpr (kIsFused) {
    return Where(plain, product, PowByLog(x, y));
  } else {
    return Where(plain, product, EachLane([](double a, double b) { return std::pow(a, b); }, x, y));
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
