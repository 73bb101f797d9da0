#pragma once

// The special functions of one number. They are templates and constexpr so that device code can
// call them; `T` is always double.

#include <cmath>
#include <limits>
#include <numbers>

#include "phi/kernels/special/special.h"

namespace phi::special {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNan = std::numeric_limits<double>::quiet_NaN();

/// Winitzki's estimate, which has three digits, and then Halley's method, each step of which
/// triples them.
template <typename T>
constexpr T Erfinv(T y) {
  constexpr T kHalfRootPi = 0.5 / std::numbers::inv_sqrtpi;
  const T size = std::fabs(y);
  if (!(size < 1)) return size == 1 ? y * kInfinity : kNan;
  if (size < 1e-9) return y * kHalfRootPi;
  constexpr T kShape = 0.147;
  const T depth = -std::log1p(-size * size) / kShape;
  const T centre = 2 / (std::numbers::pi * kShape) - depth * kShape / 2;
  T x = std::sqrt(depth / (std::sqrt(centre * centre + depth) + centre));
  for (T step = x; std::fabs(step) > 1e-7 * x;) {
    const T excess = size < 0.5 ? std::erf(x) - size : (1 - size) - std::erfc(x);
    const T newton = excess * kHalfRootPi * std::exp(x * x);
    step = newton / (1 + x * newton);
    x -= step;
  }
  return std::copysign(x, y);
}

template <typename T>
constexpr T Lgamma(T x) {
#ifdef __CUDA_ARCH__
  return std::lgamma(x);
#else
  int sign = 0;  // std::lgamma would write it to a variable that all threads share.
  return lgamma_r(x, &sign);
#endif
}

template <typename T>
constexpr T InversePower(T x, int n) {
  return n == 1 ? 1 / x : n == 2 ? 1 / (x * x) : std::pow(x, static_cast<T>(-n));
}

/// The sum of (x + k)^-s over all k from 0 on, for a positive x: Hurwitz's zeta function or, where
/// s is 1 and that diverges, -digamma. The far terms go by the Euler-Maclaurin formula.
template <typename T>
constexpr T PowerSum(T x, int s) {
  const T far = 8 + 2 * s;
  const int near_terms = x < far ? static_cast<int>(std::ceil(far - x)) : 0;
  const T a = x + near_terms;
  // Horner's rule, whose step k multiplies by (s + 2k - 1) (s + 2k) / a^2. The coefficient k is the
  // Bernoulli number 2k over (2k)!.
  const T inverse_square = 1 / (a * a);
  const auto step = [&](int k, T coefficient, T rest) {
    return coefficient + rest * ((s + 2 * k - 1) * (s + 2 * k)) * inverse_square;
  };
  T series = step(7, 1 / 74724249600.0, -3617 / 10670622842880000.0);
  series = step(5, 1 / 47900160.0, step(6, -691 / 1307674368000.0, series));
  series = step(3, 1 / 30240.0, step(4, -1 / 1209600.0, series));
  series = step(1, 1 / 12.0, step(2, -1 / 720.0, series));
  T sum = (0.5 + series * s / a) * InversePower(a, s);
  sum += s == 1 ? -std::log(a) : InversePower(a, s - 1) / (s - 1);
  for (int k = near_terms - 1; k >= 0; --k) sum += InversePower(x + k, s);
  return sum;
}

/// For a negative x, the terms below 0 are the difference of two sums of positive ones.
template <typename T>
constexpr T Polygamma(T x, int n) {
  const int s = n + 1;
  const T sign = s % 2 == 0 ? 1 : -1;
  if (std::isnan(x) || x == -kInfinity) return kNan;
  if (x <= 0 && x == std::floor(x)) {
    if (n == 0) return x == 0 ? -1 / x : kNan;
    return sign * kInfinity;
  }
  T sum = PowerSum(x > 0 ? x : x - std::floor(x), s);
  if (x < 0) sum = (sum + sign * PowerSum(std::ceil(x) - x, s)) - sign * PowerSum(1 - x, s);
  T factorial = 1;
  for (int k = 2; k <= n; ++k) factorial *= k;
  return sign * factorial * sum;
}

/// The modified Bessel function of order 0 or 1, times e^-|x| if `scaled`. Its power series has
/// positive terms, and from 20 on its asymptotic series reaches the last place.
template <typename T>
constexpr T Bessel(T x, int order, bool scaled) {
  const T a = std::fabs(x);
  T sum = 1;
  if (a < 20) {
    // The square of a / 2 is not formed, since each term would add to its one rounding.
    for (int k = 12 + static_cast<int>(1.25 * a); k > 0; --k) {
      sum = 1 + sum * a * (a / (4 * k * (k + order)));
    }
    sum *= (order == 0 ? 1 : a / 2) * (scaled ? std::exp(-a) : 1);
  } else {
    for (int k = 30; k > 0; --k) {
      sum = 1 + sum * (((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * a));
    }
    sum *= std::numbers::inv_sqrtpi / std::numbers::sqrt2 / std::sqrt(a);
    if (!scaled) {
      const T root = std::exp(a / 2);  // e^a overflows before the result does.
      sum = a == kInfinity ? a : sum * root * root;
    }
  }
  return order == 0 ? sum : std::copysign(sum, x);
}

template <typename T>
constexpr T Evaluate(Function function, int order, T x) {
  switch (function) {
    case Function::kErfinv:
      return Erfinv(x);
    case Function::kLgamma:
      return Lgamma(x);
    case Function::kPolygamma:
      return Polygamma(x, order);
    default:
      return Bessel(x, order, function == Function::kScaledBessel);
  }
}

}  // namespace phi::special
