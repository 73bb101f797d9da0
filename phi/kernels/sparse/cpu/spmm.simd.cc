// CSR x dense. A strip of an output row stays in registers while the row's entries go by.

#include "phi/kernels/sparse/cpu/spmm.h"

#include "phi/backends/cpu/simd/target.h"

namespace phi::sparse {
namespace {

namespace hn = simd::hn;
using simd::kLanes;
using simd::Tag;
using simd::Vec;

constexpr int kMaxVectors = 8;

// The columns of one pass: `kVectors` vectors, of which the last starts at `last`, and so overlaps
// the one before if the width is no multiple of the lanes. `partial` is for widths under one
// vector.
template <typename T, int kVectors, bool partial = false>
struct Strip {
  int64_t first;
  int64_t last;
  int64_t count = kLanes<T>;

  HWY_INLINE int64_t column(int v) const {
    return v == kVectors - 1 ? last : first + v * kLanes<T>;
  }

  HWY_INLINE void Accumulate(T value, const T* row, Vec<T> (&sums)[kVectors]) const {
    const Tag<T> d;
    const Vec<T> factor = hn::Set(d, value);
#pragma GCC unroll 16
    for (int v = 0; v < kVectors; ++v) {
      const T* source = row + column(v);
      sums[v] = hn::MulAdd(
          factor, partial ? simd::LoadFirst(d, source, count) : hn::LoadU(d, source), sums[v]);
    }
  }

  HWY_INLINE void Store(const Vec<T> (&sums)[kVectors], T* row) const {
    const Tag<T> d;
#pragma GCC unroll 16
    for (int v = 0; v < kVectors; ++v) {
      T* target = row + column(v);
      partial ? simd::StoreFirst(sums[v], d, target, count) : hn::StoreU(sums[v], d, target);
    }
  }
};

template <typename T, typename Index, int kVectors, bool partial>
void StripOfRows(const Spmm<T, Index>& product, Strip<T, kVectors, partial> strip, int64_t begin,
                 int64_t end) {
  const auto [x, values, y, out, width] = product;
  for (int64_t row = begin; row < end; ++row) {
    Vec<T> sums[kVectors];
    for (Vec<T>& sum : sums) sum = hn::Zero(Tag<T>{});
    int64_t i = x.crows[row];
    const int64_t stop = x.crows[row + 1];
    if constexpr (kVectors <= 4) {
      // So few sums would wait for each other's latency: alternate between two sets.
      Vec<T> others[kVectors];
      for (Vec<T>& sum : others) sum = hn::Zero(Tag<T>{});
      for (; i + 2 <= stop; i += 2) {
        strip.Accumulate(values[i], y + x.cols[i] * width, sums);
        strip.Accumulate(values[i + 1], y + x.cols[i + 1] * width, others);
      }
      if (i < stop) strip.Accumulate(values[i], y + x.cols[i] * width, sums);
      for (int v = 0; v < kVectors; ++v) sums[v] = hn::Add(sums[v], others[v]);
    } else {
      for (; i < stop; ++i) strip.Accumulate(values[i], y + x.cols[i] * width, sums);
    }
    strip.Store(sums, out + row * width);
  }
}

// The columns from `first` to the end, which take at most `kVectors` vectors.
template <int kVectors, typename T, typename Index>
void LastStripOfRows(const Spmm<T, Index>& product, int64_t first, int64_t begin, int64_t end) {
  if constexpr (kVectors > 1) {
    if (product.width - first <= (kVectors - 1) * kLanes<T>) {
      return LastStripOfRows<kVectors - 1>(product, first, begin, end);
    }
  }
  StripOfRows(product, Strip<T, kVectors>{first, product.width - kLanes<T>}, begin, end);
}

}  // namespace

template <Isa isa, typename T, typename Index>
void SpmmRows(const Spmm<T, Index>& product, int64_t begin, int64_t end) {
  if (product.width < kLanes<T>) {
    return StripOfRows(product, Strip<T, 1, true>{0, 0, product.width}, begin, end);
  }
  constexpr int64_t kWidest = kMaxVectors * kLanes<T>;
  const int64_t kRows = product.width <= kWidest ? end - begin : 16;
  for (int64_t row = begin; row < end; row += kRows) {
    const int64_t stop = row + kRows < end ? row + kRows : end;
    int64_t first = 0;
    for (; product.width - first > kWidest; first += kWidest) {
      StripOfRows(product, Strip<T, kMaxVectors>{first, first + kWidest - kLanes<T>}, row, stop);
    }
    LastStripOfRows<kMaxVectors>(product, first, row, stop);
  }
}

template void SpmmRows<simd::kIsa>(const Spmm<float, int32_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<float, int64_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<double, int32_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<double, int64_t>&, int64_t, int64_t);

}  // namespace phi::sparse
