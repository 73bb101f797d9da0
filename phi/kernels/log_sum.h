#pragma once

#include <cmath>
#include <limits>

namespace phi {

/// The sum `total * exp(peak)`, which does not overflow. It is constexpr so that device code may
/// call it.
template <typename T>
struct LogSum {
  T peak;
  T total;

  static constexpr LogSum Identity() { return {-std::numeric_limits<T>::infinity(), 0}; }
  static constexpr LogSum Of(T exponent) { return {exponent, 1}; }

  static constexpr LogSum Combine(LogSum a, LogSum b) {
    const LogSum high = a.peak > b.peak ? a : b;
    const LogSum low = a.peak > b.peak ? b : a;
    return {high.peak, high.total + low.total * high.Weight(low.peak)};
  }

  /// What `exp(exponent)` adds to the total. Equal infinities have no difference to take.
  constexpr T Weight(T exponent) const { return exponent == peak ? 1 : std::exp(exponent - peak); }

  constexpr T Result() const { return peak + std::log(total); }
};

}  // namespace phi
