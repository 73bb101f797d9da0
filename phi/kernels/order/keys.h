#pragma once

// The order of the elements: the two zeros are equal, and so are all NaNs, which come last. It is
// constexpr so that device code may call it.

#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/core/data_type.h"

namespace phi::order {

/// The type in which `T` is put in order: int32_t, int64_t, float or double. It holds `T` exactly.
template <typename T>
using Ordered = std::conditional_t<std::integral<T> && sizeof(T) < 4, int32_t, Compute<T>>;

/// Calls `visit(T{})` with one of those four.
template <typename Visitor>
decltype(auto) VisitOrdered(DataType dtype, const Visitor& visit) {
  if (dtype == DataType::FLOAT32) return visit(float{});
  if (dtype == DataType::FLOAT64) return visit(double{});
  return VisitIndexType(dtype, visit);
}

template <typename T>
[[gnu::always_inline]] constexpr bool Precedes(T a, T b) {
  return !(a >= b) & (a == a);
}

template <typename T>
using Key = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;

/// An unsigned number with the order of `value`, or with the reverse one.
template <typename T>
constexpr Key<T> KeyOf(T value, bool descending) {
  constexpr Key<T> kOnes = ~Key<T>{0};
  constexpr Key<T> kSign = kOnes / 2 + 1;
  auto key = std::bit_cast<Key<T>>(value + T{0}) ^ kSign;
  if constexpr (std::floating_point<T>) {
    key ^= value < 0 ? kOnes / 2 : 0;
    key |= value != value ? kOnes : 0;
  }
  return key ^ (descending ? kOnes : 0);
}

/// How many of `count` sorted elements precede `value` or, with `or_equal`, do not follow it. No
/// branch depends on the elements, so a processor overlaps neighbouring searches.
template <bool or_equal, typename T>
constexpr int64_t CountBefore(const T* sorted, int64_t count, T value) {
  const auto before = [&](int64_t i) -> int64_t {
    return or_equal ? !Precedes(value, sorted[i]) : Precedes(sorted[i], value);
  };
  if (count == 0) return 0;
  int64_t low = 0;
  for (; count > 1; count -= count / 2) low += -before(low + count / 2) & count / 2;
  return low + before(low);
}

}  // namespace phi::order
