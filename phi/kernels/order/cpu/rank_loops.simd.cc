#include "phi/kernels/order/cpu/rank_loops.h"

#include <concepts>

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/order/keys.h"

namespace phi::order {
namespace {

namespace hn = simd::hn;
using simd::kLanes;

// A bit for each lane in which `Precedes(a, b)`.
template <typename T>
HWY_INLINE uint64_t Preceding(simd::Vec<T> a, simd::Vec<T> b) {
  auto mask = hn::Lt(a, b);
  if constexpr (std::floating_point<T>) mask = hn::AndNot(hn::Ge(a, b), hn::Eq(a, a));
  uint8_t bytes[8] = {};
  hn::StoreMaskBits(simd::Tag<T>{}, mask, bytes);
  return bytes[0] | uint64_t{bytes[1]} << 8;
}

template <bool descending, typename T>
int64_t SiftInOrder(Sieve<T>& sieve, T bound, int64_t enough, int64_t* indices) {
  constexpr int64_t kStep = 4 * kLanes<T>;
  static_assert(kStep <= kSiftSlack);
  const simd::Tag<T> d;
  const simd::Vec<T> bounds = hn::Set(d, bound);
  const T* x = sieve.x;
  const int64_t length = sieve.length;
  int64_t next = sieve.next;
  int64_t found = 0;
  for (; found < enough && next + kStep <= length; next += kStep) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (int64_t i = 0; i < kStep; i += kLanes<T>) {
      const simd::Vec<T> values = hn::LoadU(d, x + next + i);
      bits |= (descending ? Preceding<T>(bounds, values) : Preceding<T>(values, bounds)) << i;
    }
    for (; bits != 0; bits &= bits - 1) indices[found++] = next + __builtin_ctzll(bits);
  }
  for (; found < enough && next < length; ++next) {
    indices[found] = next;
    found += descending ? Precedes(bound, x[next]) : Precedes(x[next], bound);
  }
  sieve.next = next;
  return found;
}

}  // namespace

template <Isa isa, typename T>
int64_t Sift(Sieve<T>& sieve, T bound, int64_t enough, int64_t* indices) {
  return sieve.descending ? SiftInOrder<true>(sieve, bound, enough, indices)
                          : SiftInOrder<false>(sieve, bound, enough, indices);
}

template <Isa isa>
void SortByCounting(const int64_t* words, int64_t count, int64_t* sorted) {
  constexpr int64_t kAbreast = 4;
  constexpr int64_t kStep = kAbreast * kLanes<int32_t>;
  const simd::Tag<int32_t> d;
  alignas(64) int32_t narrow[kMostCountedWords];
  alignas(64) int32_t ranks[kMostCountedWords];
  for (int64_t i = 0; i < kStep; ++i) narrow[(count - 1) / kStep * kStep + i] = 0;
  for (int64_t i = 0; i < count; ++i) narrow[i] = static_cast<int32_t>(words[i]);
  for (int64_t first = 0; first < count; first += kStep) {
    simd::Vec<int32_t> lesser[kAbreast];
    for (auto& counter : lesser) counter = hn::Zero(d);
    for (int64_t i = 0; i < count; ++i) {
      const auto other = hn::Set(d, narrow[i]);
      for (int64_t k = 0; k < kAbreast; ++k) {
        const auto own = hn::Load(d, narrow + first + k * kLanes<int32_t>);
        lesser[k] = hn::Sub(lesser[k], hn::VecFromMask(d, hn::Lt(other, own)));
      }
    }
    for (int64_t k = 0; k < kAbreast; ++k)
      hn::Store(lesser[k], d, ranks + first + k * kLanes<int32_t>);
  }
  for (int64_t i = 0; i < count; ++i) sorted[ranks[i]] = words[i];
}

template void SortByCounting<simd::kIsa>(const int64_t*, int64_t, int64_t*);
template int64_t Sift<simd::kIsa>(Sieve<int32_t>&, int32_t, int64_t, int64_t*);
template int64_t Sift<simd::kIsa>(Sieve<int64_t>&, int64_t, int64_t, int64_t*);
template int64_t Sift<simd::kIsa>(Sieve<float>&, float, int64_t, int64_t*);
template int64_t Sift<simd::kIsa>(Sieve<double>&, double, int64_t, int64_t*);

}  // namespace phi::order
