#pragma once

// For `*.simd.cc` files: one expression on packs serves the body of a loop and its tail.

#include <cstdint>

#include "phi/backends/cpu/simd/pack.h"

namespace phi::simd {
inline namespace PHI_ISA {

/// Enough independent vectors to hide the latency of a polynomial or a sum.
inline constexpr int kStretchVectors = 4;

/// The elements from `first` on: N whole vectors or, if `partial`, the first `count` lanes of one.
template <typename T, int N, bool partial>
struct Stretch {
  using Values = Pack<T, N>;

  /// Lanes beyond the stretch are 0.
  HWY_INLINE Values Get(const T* elements) const {
    Values pack;
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) {
      pack.part[p] = partial ? LoadFirst(Tag<T>{}, elements + first, count)
                             : hn::LoadU(Tag<T>{}, elements + first + p * kLanes<T>);
    }
    return pack;
  }

  HWY_INLINE void Put(const Values& pack, T* elements) const {
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) {
      partial ? StoreFirst(pack.part[p], Tag<T>{}, elements + first, count)
              : hn::StoreU(pack.part[p], Tag<T>{}, elements + first + p * kLanes<T>);
    }
  }

  /// `pack`, with `padding` in the lanes beyond the stretch.
  HWY_INLINE Values Padded(Values pack, T padding = 0) const {
    if constexpr (partial) {
      pack.part[0] =
          hn::IfThenElse(hn::FirstN(Tag<T>{}, count), pack.part[0], hn::Set(Tag<T>{}, padding));
    }
    return pack;
  }

  int64_t first;
  int64_t count;
};

/// Calls `visit(stretch)` for stretches that cover [begin, end), in order.
template <typename T, typename Visit>
HWY_INLINE void ForEachStretch(int64_t begin, int64_t end, const Visit& visit) {
  constexpr int64_t kWide = kStretchVectors * kLanes<T>;
  int64_t i = begin;
  for (; i + kWide <= end; i += kWide) visit(Stretch<T, kStretchVectors, false>{i, kWide});
#pragma GCC unroll 1
  for (; i + kLanes<T> <= end; i += kLanes<T>) visit(Stretch<T, 1, false>{i, kLanes<T>});
  if (i < end) visit(Stretch<T, 1, true>{i, end - i});
}

/// A sum for each lane of the widest stretch.
template <typename T>
class LaneSums {
 public:
  template <int N>
  HWY_INLINE void Add(const Pack<T, N>& terms) {
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) sums_.part[p] = hn::Add(sums_.part[p], terms.part[p]);
  }

  template <int N>
  HWY_INLINE void AddProducts(const Pack<T, N>& a, const Pack<T, N>& b) {
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) sums_.part[p] = hn::MulAdd(a.part[p], b.part[p], sums_.part[p]);
  }

  HWY_INLINE T Total() const {
    static_assert(kStretchVectors == 4);
    const auto& part = sums_.part;
    const Vec<T> all = hn::Add(hn::Add(part[0], part[1]), hn::Add(part[2], part[3]));
    return hn::GetLane(hn::SumOfLanes(Tag<T>{}, all));
  }

 private:
  Pack<T, kStretchVectors> sums_{T{0}};
};

}  // namespace PHI_ISA
}  // namespace phi::simd
