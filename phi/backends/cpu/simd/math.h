#pragma once

// Elementary functions on packs, within 4 ULP over the whole range and right at the special values.
// Each reduces its argument to a short interval and sums a truncated series there.

#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>
#include <utility>

#include "phi/backends/cpu/simd/pack.h"
#include "phi/backends/precision.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T>
struct Ieee : Precision<T> {
  using typename Precision<T>::Bits;
  static constexpr int kMantissaBits = std::numeric_limits<T>::digits - 1;
  static constexpr Bits kBias = std::numeric_limits<T>::max_exponent - 1;
  static constexpr T kInfinity = std::numeric_limits<T>::infinity();
  static constexpr T kNan = std::numeric_limits<T>::quiet_NaN();
  static constexpr T kSmallestNormal = std::numeric_limits<T>::min();
  /// Adding this rounds to an integer and leaves that integer in the low bits.
  static constexpr T kRounder = static_cast<T>(Bits{3} << (kMantissaBits - 1));
};

/// `step(tag, bits)` applied to the bit patterns of `x`.
template <typename T, int N, typename Step>
HWY_INLINE Pack<T, N> EachBits(const Pack<T, N>& x, Step step) {
  const Tag<typename Ieee<T>::Bits> bits;
  return Each<Pack<T, N>>(
      [&](Vec<T> vector) { return hn::BitCast(Tag<T>{}, step(bits, hn::BitCast(bits, vector))); },
      x);
}

/// 2^n, given `n + kRounder`, for n in the range of normal exponents.
template <typename T, int N>
HWY_INLINE Pack<T, N> PowerOfTwo(const Pack<T, N>& rounded) {
  return EachBits(rounded, [](auto d, auto bits) {
    return hn::ShiftLeft<Ieee<T>::kMantissaBits>(hn::Add(bits, hn::Set(d, Ieee<T>::kBias)));
  });
}

template <int last, typename Coefficient, typename T, int N, int... down>
HWY_INLINE Pack<T, N> Horner(const Pack<T, N>& x, std::integer_sequence<int, down...> /*steps*/) {
  constexpr T kCoefficients[] = {static_cast<T>(Coefficient{}(last - down))...};
  Pack<T, N> sum = kCoefficients[0];
  ((sum = down == 0 ? sum : MulAdd(sum, x, kCoefficients[down])), ...);
  return sum;
}

/// The sum of `coefficient(k) * x^(k - first)` for k from `first` to `last`, by Horner's rule.
template <int first, int last, typename T, int N, typename Coefficient>
HWY_INLINE Pack<T, N> Series(const Pack<T, N>& x, Coefficient /*coefficient*/) {
  return Horner<last, Coefficient>(x, std::make_integer_sequence<int, last - first + 1>());
}

/// e^r - 1, for an r within about (ln 2) / 2 of 0.
template <typename T, int N>
HWY_INLINE Pack<T, N> ReducedExpm1(const Pack<T, N>& r) {
  const auto inverse_factorial = [](int k) { return InverseFactorial(k); };
  return MulAdd(Series<2, Ieee<T>::kExpDegree>(r, inverse_factorial), Multiply(r, r), r);
}

/// e^x = 2^n (1 + excess)
template <typename T, int N>
struct ExpParts {
  HWY_INLINE explicit ExpParts(const Pack<T, N>& x)
      : rounded(MulAdd(x, static_cast<T>(1.4426950408889634), Ieee<T>::kRounder)),
        n(Subtract(rounded, Ieee<T>::kRounder)),
        excess(ReducedExpm1(MulAdd(n, -Ieee<T>::kLn2Low, MulAdd(n, -Ieee<T>::kLn2High, x)))) {}

  /// e^x 2^shift. The power of two goes in as two normal factors, so that the result overflows or
  /// turns subnormal correctly.
  template <int shift = 0>
  HWY_INLINE Pack<T, N> Join() const {
    const Pack<T, N> half = MulAdd(n, T{0.5}, Ieee<T>::kRounder);
    const Pack<T, N> rest = Add(Subtract(rounded, half), Ieee<T>::kRounder + shift);
    const Pack<T, N> factor = PowerOfTwo(half);
    return Multiply(MulAdd(excess, factor, factor), PowerOfTwo(rest));
  }

  Pack<T, N> rounded;  // n + kRounder
  Pack<T, N> n;
  Pack<T, N> excess;
};

/// x86's own minimum and maximum give their second operand if either is NaN.
constexpr bool kExtremesKeepNan = HWY_ARCH_X86 != 0 && HWY_TARGET <= HWY_SSSE3;

/// `x`, or `limit` if it is greater. NaN stays.
template <typename T, int N>
HWY_INLINE Pack<T, N> AtMost(const Pack<T, N>& x, T limit) {
  const auto least = [=](Vec<T> vector) { return hn::Min(hn::Set(Tag<T>{}, limit), vector); };
  return kExtremesKeepNan ? Each<Pack<T, N>>(least, x) : Where(Greater(x, limit), limit, x);
}

/// `x`, or `limit` if it is less. NaN stays.
template <typename T, int N>
HWY_INLINE Pack<T, N> AtLeast(const Pack<T, N>& x, T limit) {
  const auto greatest = [=](Vec<T> vector) { return hn::Max(hn::Set(Tag<T>{}, limit), vector); };
  return kExtremesKeepNan ? Each<Pack<T, N>>(greatest, x) : Where(Less(x, limit), limit, x);
}

/// `x`, brought within `limit` of 0. NaN stays.
template <typename T, int N>
HWY_INLINE Pack<T, N> Within(const Pack<T, N>& x, T limit) {
  return AtLeast(AtMost(x, limit), -limit);
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Exp(const Pack<T, N>& x) {
  return ExpParts<T, N>(Within(x, Ieee<T>::kExpLimit)).Join();
}

/// With t = e^(2|x|) - 1, tanh |x| = t / (t + 2). Nothing cancels near 0.
template <typename T, int N>
HWY_INLINE Pack<T, N> Tanh(const Pack<T, N>& x) {
  const Pack<T, N> magnitude = AtMost(Abs(x), T{20});
  const ExpParts<T, N> parts(Add(magnitude, magnitude));
  const Pack<T, N> factor = PowerOfTwo(parts.rounded);
  const Pack<T, N> t = MulAdd(parts.excess, factor, Subtract(factor, T{1}));
  return CopySign(Divide(t, Add(t, T{2})), x);
}

/// With x = r - n ln 2, it is 1 / (1 + 2^n e^-r). Both sides of that fraction are scaled by 2^-64,
/// so that 2^n cannot overflow while the quotient is above 0.
template <typename T, int N>
HWY_INLINE Pack<T, N> Sigmoid(const Pack<T, N>& x) {
  using F = Ieee<T>;
  constexpr T kScale = 0x1p-64;
  constexpr T kRounder = F::kRounder + (F::kBias - 64);  // It leaves the bits of an exponent.
  const Pack<T, N> within = AtLeast(AtMost(x, T{40}), -F::kExpLimit);
  const Pack<T, N> rounded = MulAdd(within, -std::numbers::log2e_v<T>, kRounder);
  const Pack<T, N> n = Subtract(rounded, kRounder);
  const Pack<T, N> r = MulAdd(n, F::kLn2Low, MulAdd(n, F::kLn2High, within));
  const auto coefficient = [](int k) { return (k % 2 == 0 ? 1 : -1) * InverseFactorial(k); };
  const Pack<T, N> power = EachBits(
      rounded, [](auto /*d*/, auto bits) { return hn::ShiftLeft<F::kMantissaBits>(bits); });
  return Divide(Pack<T, N>(kScale),
                MulAdd(Series<0, F::kExpDegree>(r, coefficient), power, kScale));
}

/// x = 2^k (1 + f), with 1 + f from sqrt(1/2) to sqrt(2), for a positive and finite x.
template <typename T, int N>
struct LogParts {
  HWY_INLINE explicit LogParts(const Pack<T, N>& x) {
    using F = Ieee<T>;
    using Bits = typename F::Bits;
    constexpr Bits kUnit = Bits{1} << F::kMantissaBits;
    constexpr auto kRootHalf = std::bit_cast<Bits>(static_cast<T>(0.7071067811865476));

    const PackMask<T, N> subnormal = Less(x, F::kSmallestNormal);
    const Pack<T, N> normal = Where(subnormal, Multiply(x, static_cast<T>(kUnit)), x);
    // Move the point at which the exponent steps from 1 to sqrt(1/2), which centres f on 0.
    const Pack<T, N> moved = EachBits(normal, [](auto d, auto bits) {
      return hn::Add(bits, hn::Set(d, F::kBias * kUnit - kRootHalf));
    });
    const Pack<T, N> mantissa = EachBits(moved, [](auto d, auto bits) {
      return hn::Add(hn::And(bits, hn::Set(d, kUnit - 1)), hn::Set(d, kRootHalf));
    });
    const Pack<T, N> exponent = EachBits(moved, [](auto d, auto bits) {
      return hn::Or(hn::ShiftRight<F::kMantissaBits>(bits),
                    hn::Set(d, std::bit_cast<Bits>(F::kRounder)));
    });
    constexpr T kOffset = F::kRounder + F::kBias;
    k = Subtract(exponent, Where(subnormal, kOffset + F::kMantissaBits, kOffset));
    f = Subtract(mantissa, T{1});
  }

  Pack<T, N> k;
  Pack<T, N> f;
};

/// `join(k, ln(1 + f))` for the parts of x, and a logarithm's special values. With s = f / (2 + f),
/// ln(1 + f) = 2 atanh s.
template <typename T, int N, typename Join>
HWY_INLINE Pack<T, N> Logarithm(const Pack<T, N>& x, Join join) {
  using F = Ieee<T>;
  const auto [k, f] = LogParts<T, N>(x);
  const Pack<T, N> s = Divide(f, Add(f, T{2}));
  const Pack<T, N> z = Multiply(s, s);
  // 2 atanh s = 2s + s z (2/3 + 2z/5 + ...), and 2s = f - s f, which keeps the leading term exact.
  const Pack<T, N> series = Series<1, F::kAtanhTerms>(z, [](int i) { return 2.0 / (2 * i + 1); });
  const Pack<T, N> finite = join(k, MulAdd(s, MulAdd(series, z, Negate(f)), f));

  const Pack<T, N> positive = Where(Less(x, F::kInfinity), finite, x);
  return Where(Greater(x, T{0}), positive, Where(Equal(x, T{0}), -F::kInfinity, F::kNan));
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Log(const Pack<T, N>& x) {
  return Logarithm(x, [](const Pack<T, N>& k, const Pack<T, N>& reduced) {
    return MulAdd(k, Ieee<T>::kLn2High, MulAdd(k, Ieee<T>::kLn2Low, reduced));
  });
}

/// Exact for powers of 2.
template <typename T, int N>
HWY_INLINE Pack<T, N> Log2(const Pack<T, N>& x) {
  return Logarithm(x, [](const Pack<T, N>& k, const Pack<T, N>& reduced) {
    return MulAdd(reduced, std::numbers::log2e_v<T>, k);
  });
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Log10(const Pack<T, N>& x) {
  return Logarithm(x, [](const Pack<T, N>& k, const Pack<T, N>& reduced) {
    constexpr T kHigh = 0x1.344p-2;  // Of log10(2). Its product with any exponent is exact.
    constexpr auto kLow = static_cast<T>(4.6050389811952137e-6);
    return MulAdd(k, kHigh, MulAdd(k, kLow, Multiply(reduced, std::numbers::log10e_v<T>)));
  });
}

}  // namespace PHI_ISA
}  // namespace phi::simd
