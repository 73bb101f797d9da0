#pragma once

// What the normalisations sum up of a set of elements. Leaf loops and device code call these too,
// so they are constexpr and always inlined.

#include <cmath>

namespace phi::norms {

struct TwoSums {
  double first = 0;
  double second = 0;

  [[gnu::always_inline]] static constexpr TwoSums Merge(const TwoSums& a, const TwoSums& b) {
    return {a.first + b.first, a.second + b.second};
  }
};

/// The formulas are from Chan, Golub and LeVeque, "Algorithms for computing the sample variance"
/// (1983). Nothing cancels in them, however far the mean is from 0.
struct Moments {
  double count = 0;
  double mean = 0;
  double squares = 0;  // The sum of the squared deviations from the mean.

  /// From the sums of the deviations from a `centre` near the mean, and of their squares.
  [[gnu::always_inline]] static constexpr Moments About(double centre, double count,
                                                        const TwoSums& deviations) {
    const double shift = deviations.first / count;
    const double squares = deviations.second - deviations.first * shift;
    // The deviations from an infinite centre are NaN, and the mean is still infinite.
    return {count, shift != shift ? centre : centre + shift, squares < 0 ? 0 : squares};
  }

  /// It is commutative to the bit.
  [[gnu::always_inline]] static constexpr Moments Merge(const Moments& a, const Moments& b) {
    if (a.count == 0 || b.count == 0) return a.count == 0 ? b : a;
    const double count = a.count + b.count;
    const double gap = b.mean - a.mean;
    const double mean = gap == 0 ? a.mean : (a.count * a.mean + b.count * b.mean) / count;
    return {count, mean, (a.squares + b.squares) + gap * gap * (a.count * b.count / count)};
  }

  [[gnu::always_inline]] constexpr double variance() const { return squares / count; }
};

template <typename Number>
[[gnu::always_inline]] constexpr Number InverseDeviation(Number variance, double epsilon) {
  return 1 / std::sqrt(variance + static_cast<Number>(epsilon));
}

}  // namespace phi::norms
