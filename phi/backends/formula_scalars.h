#pragma once

// More primitives on single elements, as in scalar_primitives.h: those that only formulas use.

#include <cmath>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/backends/scalar_primitives.h"

namespace phi::scalar {

// clang-format off
template <std::integral T> [[gnu::always_inline]] constexpr T BitwiseAnd(T a, T b) { return static_cast<T>(a & b); }
template <std::integral T> [[gnu::always_inline]] constexpr T BitwiseOr(T a, T b) { return static_cast<T>(a | b); }
template <std::integral T> [[gnu::always_inline]] constexpr T BitwiseXor(T a, T b) { return static_cast<T>(a ^ b); }
template <std::integral T> [[gnu::always_inline]] constexpr T Floor(T a) { return a; }
template <Complex T> [[gnu::always_inline]] constexpr T Conj(T a) { return {a.real(), -a.imag()}; }
// clang-format on

/// Whether a shift leaves any bit of a `T`. A negative count does not.
template <std::integral T>
[[gnu::always_inline]] constexpr bool LeavesBits(T count) {
  return static_cast<Wrapping<T>>(count) < 8 * sizeof(T);
}

template <std::integral T>
[[gnu::always_inline]] constexpr T ShiftLeft(T a, T count) {
  return LeavesBits(count) ? static_cast<T>(static_cast<Wrapping<T>>(a) << count) : T{0};
}

/// Fills with zeros.
template <std::integral T>
[[gnu::always_inline]] constexpr T ShiftRightLogical(T a, T count) {
  constexpr Wrapping<T> kOwnBits = ~Wrapping<T>{0} >> 8 * (sizeof(Wrapping<T>) - sizeof(T));
  const Wrapping<T> bits = static_cast<Wrapping<T>>(a) & kOwnBits;
  return LeavesBits(count) ? static_cast<T>(bits >> count) : T{0};
}

/// Fills with the sign, if `T` has one.
template <std::integral T>
[[gnu::always_inline]] constexpr T ShiftRight(T a, T count) {
  if constexpr (std::is_signed_v<T>) {
    return static_cast<T>(a >> (LeavesBits(count) ? count : T{8 * sizeof(T) - 1}));
  } else {
    return ShiftRightLogical(a, count);
  }
}

/// What `Divide` leaves.
template <std::integral T>
[[gnu::always_inline]] constexpr T Fmod(T a, T b) {
  return Subtract(a, Multiply(Divide(a, b), b));
}

/// Wraps. A negative power is truncated towards zero, and that of 0 is 0.
template <std::integral T>
[[gnu::always_inline]] constexpr T Pow(T base, T exponent) {
  T power = Less(exponent, T{0}) && Abs(base) != 1 ? 0 : 1;
  for (auto bits = static_cast<Wrapping<T>>(exponent); bits != 0; bits >>= 1) {
    if ((bits & 1) != 0) power = Multiply(power, base);
    base = Multiply(base, base);
  }
  return power;
}

/// The nearest multiple of 10^-`decimals`, found as NumPy does: by scaling to a whole number.
template <std::same_as<double> T>
[[gnu::always_inline]] constexpr T RoundToDecimals(T x, T decimals) {
  T scale = 1;
  for (int i = 0; i < std::fabs(decimals) && std::isfinite(scale); ++i) scale *= 10;
  const T scaled = decimals < 0 ? x / scale : x * scale;
  if (!(std::fabs(scaled) < 0x1p52)) return x;  // It has no more digits than those asked for.
  const T whole = std::rint(scaled);
  if (whole == 0) return whole;
  return decimals < 0 ? whole * scale : whole / scale;
}

}  // namespace phi::scalar
