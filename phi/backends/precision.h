#pragma once

// What the elementary functions of both back ends need to know of float and double.

#include <cstdint>

namespace phi {

template <typename T>
struct Precision;

// ln 2 is split so that its high part times any exponent is exact. Each series stops where the next
// term is under a third of an ULP.
template <>
struct Precision<float> {
  using Bits = uint32_t;
  static constexpr float kLn2High = 0x1.62e4p-1F;
  static constexpr float kLn2Low = 0x1.7f7d1cp-20F;
  static constexpr float kExpLimit = 105;  // Beyond it, exp is 0 or inf.
  static constexpr int kExpDegree = 7;
  static constexpr int kAtanhTerms = 4;
};

template <>
struct Precision<double> {
  using Bits = uint64_t;
  static constexpr double kLn2High = 0x1.62e42fefa38p-1;
  static constexpr double kLn2Low = 0x1.ef35793c7673p-45;
  static constexpr double kExpLimit = 746;
  static constexpr int kExpDegree = 13;
  static constexpr int kAtanhTerms = 10;
};

constexpr double InverseFactorial(int k) {
  double factorial = 1;
  for (; k > 1; --k) factorial *= k;
  return 1 / factorial;
}

}  // namespace phi
