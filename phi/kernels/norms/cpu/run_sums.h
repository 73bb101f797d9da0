#pragma once

// For `*.simd.cc` files: sums over adjacent elements.

#include <cstdint>

#include "phi/kernels/cpu/stretch.h"
#include "phi/kernels/norms/moments.h"

namespace phi::simd {
inline namespace PHI_ISA {

/// `add(stretch, first, second)` adds the terms of a stretch to two `LaneSums`. Those are emptied
/// into doubles often enough that a long run loses no accuracy.
template <typename T, typename AddTerms>
HWY_INLINE norms::TwoSums SumRun(int64_t length, const AddTerms& add) {
  constexpr int64_t kChunk = 32 * kStretchVectors * kLanes<T>;
  norms::TwoSums sums;
  for (int64_t begin = 0; begin < length; begin += kChunk) {
    LaneSums<T> first;
    LaneSums<T> second;
    ForEachStretch<T>(begin, length - begin < kChunk ? length : begin + kChunk,
                      [&](auto at) { add(at, first, second); });
    sums = norms::TwoSums::Merge(sums, {first.Total(), second.Total()});
  }
  return sums;
}

/// Near the mean of a run.
template <typename T>
HWY_INLINE T CentreOfRun(const T* x, int64_t length) {
  const auto add = [x](auto at, auto& sum, auto& /*unused*/) { sum.Add(at.Get(x)); };
  return static_cast<T>(SumRun<T>(length, add).first * (1 / static_cast<double>(length)));
}

/// The sums of the deviations from `centre`, and of their squares.
template <typename T>
HWY_INLINE norms::TwoSums DeviationsOfRun(const T* x, int64_t length, T centre) {
  return SumRun<T>(length, [x, centre](auto at, auto& sum, auto& squares) {
    const auto deviation = at.Padded(Subtract(at.Get(x), centre));
    sum.Add(deviation);
    squares.AddProducts(deviation, deviation);
  });
}

/// Calls `visit(run, moments)` for at most `most` runs that follow each other. The centres come
/// first, so that the processor can overlap one run's last steps with the next run.
template <int64_t most, typename T, typename Visit>
HWY_INLINE void ForMomentsOfRuns(const T* x, int64_t count, int64_t length, const Visit& visit) {
  T centres[most];
  for (int64_t run = 0; run < count; ++run) centres[run] = CentreOfRun(x + run * length, length);
  for (int64_t run = 0; run < count; ++run) {
    visit(run, norms::Moments::About(centres[run], static_cast<double>(length),
                                     DeviationsOfRun(x + run * length, length, centres[run])));
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
