#pragma once

// Primitives on packs whose results need no rounding of their own: signs, digits and remainders.

#include <cmath>
#include <limits>

#include "phi/backends/cpu/simd/math.h"
#include "phi/backends/formula_scalars.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T, int N>
HWY_INLINE Pack<T, N> Copysign(const Pack<T, N>& size, const Pack<T, N>& sign) {
  return CopySign(size, sign);
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Conj(const Pack<T, N>& x) {
  return x;
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Nextafter(const Pack<T, N>& x, const Pack<T, N>& y) {
  return EachLane(
      [](double a, double b) { return std::nextafter(static_cast<T>(a), static_cast<T>(b)); }, x,
      y);
}

/// Ties go to the even side.
template <typename T, int N>
HWY_INLINE Pack<T, N> Round(const Pack<T, N>& x, const Pack<T, N>& decimals) {
  if (AllTrue(Equal(decimals, T{0}))) [[likely]]
    return Each<Pack<T, N>>([](Vec<T> vector) { return hn::Round(vector); }, x);
  return EachLane([](double a, double b) { return scalar::RoundToDecimals(a, b); }, x, decimals);
}

/// C's `fmod`. While the quotient has digits to spare, its floor is right or one too large, and a
/// fused step gives what it leaves exactly.
template <typename T, int N>
HWY_INLINE Pack<T, N> Fmod(const Pack<T, N>& x, const Pack<T, N>& y) {
  const auto slow = [](double a, double b) { return std::fmod(a, b); };
  if constexpr (kIsFused) {
    const Pack<T, N> a = Abs(x);
    const Pack<T, N> b = Abs(y);
    const Pack<T, N> quotient = Floor(Divide(a, b));
    const Pack<T, N> left = MulAdd(Negate(quotient), b, a);
    const Pack<T, N> result = CopySign(Where(Less(left, T{0}), Add(left, b), left), x);
    const PackMask<T, N> huge =
        Or(Greater(quotient, 1 / std::numeric_limits<T>::epsilon()), Equal(b, Ieee<T>::kInfinity));
    if (AllTrue(Not(huge))) [[likely]]
      return result;
    return Where(huge, EachLane(slow, x, y), result);
  } else {
    return EachLane(slow, x, y);
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
