#pragma once

// The primitives of formulas on single elements. Bool, integer and complex loops are made of these,
// and the compiler vectorises them. Always inlined because loops built for each ISA use them. GPU
// kernels do too, and there std::complex has no arithmetic, so it is spelled out.

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/core/data_type.h"
#include "phi/core/export.h"

namespace phi::scalar {

inline constexpr char kDivisionByZero[] = "integer division by zero";
[[noreturn]] PHI_API void FailDivisionByZero();

/// The type in which arithmetic on `T` wraps instead of overflowing.
template <typename T>
using Wrapping =
    std::conditional_t<std::integral<T>, std::conditional_t<sizeof(T) == 8, uint64_t, uint32_t>, T>;

template <Element T>
[[gnu::always_inline]] constexpr T Add(T a, T b) {
  if constexpr (Complex<T>) {
    return {a.real() + b.real(), a.imag() + b.imag()};
  } else {
    return static_cast<T>(static_cast<Wrapping<T>>(a) + static_cast<Wrapping<T>>(b));
  }
}

template <Element T>
[[gnu::always_inline]] constexpr T Subtract(T a, T b) {
  if constexpr (Complex<T>) {
    return {a.real() - b.real(), a.imag() - b.imag()};
  } else {
    return static_cast<T>(static_cast<Wrapping<T>>(a) - static_cast<Wrapping<T>>(b));
  }
}

template <Element T>
[[gnu::always_inline]] constexpr T Multiply(T a, T b) {
  if constexpr (std::same_as<T, bool>) {
    return a && b;
  } else if constexpr (Complex<T>) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
  } else {
    return static_cast<T>(static_cast<Wrapping<T>>(a) * static_cast<Wrapping<T>>(b));
  }
}

template <Element T>
[[gnu::always_inline]] constexpr T Negate(T a) {
  return static_cast<T>(-static_cast<Wrapping<T>>(a));
}

/// Truncates towards zero.
template <std::integral T>
[[gnu::always_inline]] constexpr T DivideByNonzero(T a, T b) {
  // The lowest value over -1 would trap.
  return std::is_signed_v<T> && b == static_cast<T>(-1) ? Negate(a) : static_cast<T>(a / b);
}

template <Element T>
[[gnu::always_inline]] constexpr T Divide(T a, T b) {
  if constexpr (std::integral<T>) {
    if (b == T{0}) FailDivisionByZero();
    return DivideByNonzero(a, b);
  } else {
    return a / b;
  }
}

template <std::integral T>
[[gnu::always_inline]] constexpr T Abs(T a) {
  if constexpr (std::is_signed_v<T>) return a < 0 ? Negate(a) : a;
  return a;
}

// clang-format off
template <std::integral T> [[gnu::always_inline]] constexpr T Maximum(T a, T b) { return a > b ? a : b; }
template <std::integral T> [[gnu::always_inline]] constexpr T Minimum(T a, T b) { return a < b ? a : b; }
template <Element T> [[gnu::always_inline]] constexpr bool Equal(T a, T b) { return a == b; }
template <Element T> [[gnu::always_inline]] constexpr bool NotEqual(T a, T b) { return a != b; }
template <Element T> [[gnu::always_inline]] constexpr bool Less(T a, T b) { return a < b; }
template <Element T> [[gnu::always_inline]] constexpr bool LessEqual(T a, T b) { return a <= b; }
template <Element T> [[gnu::always_inline]] constexpr bool Greater(T a, T b) { return a > b; }
template <Element T> [[gnu::always_inline]] constexpr bool GreaterEqual(T a, T b) { return a >= b; }
[[gnu::always_inline]] constexpr bool And(bool a, bool b) { return a && b; }
[[gnu::always_inline]] constexpr bool Or(bool a, bool b) { return a || b; }
[[gnu::always_inline]] constexpr bool Not(bool a) { return !a; }
template <Element T> [[gnu::always_inline]] constexpr T Where(bool mask, T yes, T no) { return mask ? yes : no; }
// clang-format on

}  // namespace phi::scalar
