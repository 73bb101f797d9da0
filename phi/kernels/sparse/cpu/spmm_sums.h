#pragma once

// For `*.simd.cc` files: a strip of a row of CSR x dense, which stays in registers while the row's
// entries go by.

#include <cstdint>

#include "phi/backends/cpu/simd/target.h"

namespace phi::simd {
inline namespace PHI_ISA {
namespace spmm {

// Where the vectors of a strip are, from its first column.
template <typename T, int vectors>
struct Whole {
  static constexpr int kVectors = vectors;
  HWY_INLINE Vec<T> Load(const T* row, int v) const {
    return hn::LoadU(Tag<T>{}, row + v * kLanes<T>);
  }
  HWY_INLINE void Store(Vec<T> sum, T* row, int v) const {
    hn::StoreU(sum, Tag<T>{}, row + v * kLanes<T>);
  }
};

// The last vector ends where the row does, and so may overlap the one before.
template <typename T, int vectors>
struct Flush {
  static constexpr int kVectors = vectors;
  int64_t last;
  HWY_INLINE int64_t At(int v) const { return v == vectors - 1 ? last : v * kLanes<T>; }
  HWY_INLINE Vec<T> Load(const T* row, int v) const { return hn::LoadU(Tag<T>{}, row + At(v)); }
  HWY_INLINE void Store(Vec<T> sum, T* row, int v) const { hn::StoreU(sum, Tag<T>{}, row + At(v)); }
};

// The whole row is less than a vector.
template <typename T>
struct Partial {
  static constexpr int kVectors = 1;
  int64_t count;
  HWY_INLINE Vec<T> Load(const T* row, int /*v*/) const { return LoadFirst(Tag<T>{}, row, count); }
  HWY_INLINE void Store(Vec<T> sum, T* row, int /*v*/) const {
    StoreFirst(sum, Tag<T>{}, row, count);
  }
};

template <typename T, typename Strip>
class Sums {
 public:
  HWY_INLINE Sums(Strip strip = {}) : strip_(strip) {
    Each([](Vec<T>& sum, int /*v*/) { sum = hn::Zero(Tag<T>{}); });
  }
  HWY_INLINE void Load(const T* row) {
    Each([&](Vec<T>& sum, int v) { sum = strip_.Load(row, v); });
  }
  HWY_INLINE void Add(T value, const T* row) {
    const Vec<T> factor = hn::Set(Tag<T>{}, value);
    // Keeps the row's address in one register. An indexed operand costs an extra micro-op.
    asm("" : "+r"(row));
    Each([&](Vec<T>& sum, int v) { sum = hn::MulAdd(factor, strip_.Load(row, v), sum); });
  }
  HWY_INLINE void Add(int v, Vec<T> factor, Vec<T> terms) {
    sums_[v] = hn::MulAdd(factor, terms, sums_[v]);
  }
  HWY_INLINE void Add(const Sums& other) {
    Each([&](Vec<T>& sum, int v) { sum = hn::Add(sum, other.sums_[v]); });
  }
  HWY_INLINE void Store(T* row) {
    Each([&](Vec<T>& sum, int v) { strip_.Store(sum, row, v); });
  }
  HWY_INLINE void Stream(T* row) {
    Each([&](Vec<T>& sum, int v) { hn::Stream(sum, Tag<T>{}, row + v * kLanes<T>); });
  }

 private:
  HWY_INLINE void Each(const auto& step) {
#pragma GCC unroll 16
    for (int v = 0; v < Strip::kVectors; ++v) step(sums_[v], v);
  }

  Strip strip_;
  Vec<T> sums_[Strip::kVectors];
};

}  // namespace spmm
}  // namespace PHI_ISA
}  // namespace phi::simd
