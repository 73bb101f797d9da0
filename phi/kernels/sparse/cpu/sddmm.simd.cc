// Sampled dense x dense. Four entries of a row share each load of x, and one reduction.

#include "phi/kernels/sparse/cpu/sddmm.h"

#include <hwy/cache_control.h>

#include "phi/backends/cpu/simd/target.h"

namespace phi::sparse {
namespace {

namespace hn = simd::hn;

constexpr int kGroup = 4;
constexpr int64_t kAhead = 8;  // Entries.
constexpr int64_t kPrefetchedBytes = 256;
// y is fetched ahead if it has this many bytes for each time that a row of it is used.
constexpr double kColdBytesPerUse = 512 << 10;

// Wider vectors would only lengthen the reduction.
template <typename T>
using Tag = hn::CappedTag<T, 32 / sizeof(T)>;

// Stores the sum of each vector's lanes.
template <typename T>
HWY_INLINE void StoreSums(const hn::Vec<Tag<T>> (&sums)[kGroup], T* out) {
  const Tag<T> d;
  const auto fold = [](auto tag, auto a, auto b) {
    const auto left = hn::BitCast(tag, a);
    const auto right = hn::BitCast(tag, b);
    return hn::Add(hn::BitCast(Tag<T>{}, hn::InterleaveLower(tag, left, right)),
                   hn::BitCast(Tag<T>{}, hn::InterleaveUpper(tag, left, right)));
  };
  const auto store = [&](hn::Vec<Tag<T>> blocks, T* target) {
    if constexpr (sizeof(blocks) == 32) {
      const hn::Half<Tag<T>> half;
      hn::StoreU(hn::Add(hn::LowerHalf(half, blocks), hn::UpperHalf(half, blocks)), half, target);
    } else {
      hn::StoreU(blocks, d, target);
    }
  };
  const auto first = fold(d, sums[0], sums[1]);
  const auto second = fold(d, sums[2], sums[3]);
  if constexpr (sizeof(T) == 4) {
    store(fold(hn::Repartition<double, Tag<T>>{}, first, second), out);
  } else {
    store(first, out);
    store(second, out + 2);
  }
}

// The dot products of `x` with `count` rows of `y`.
template <int count, typename T, typename Index>
HWY_INLINE void Dots(const T* x, const T* y, const Index* cols, int64_t depth, T* out) {
  const Tag<T> d;
  constexpr int64_t kLanes = hn::MaxLanes(Tag<T>{});
  hn::Vec<Tag<T>> sums[kGroup] = {hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
  const T* rows[count];
  for (int i = 0; i < count; ++i) rows[i] = y + cols[i] * depth;
  const auto step = [&](const auto& load) {
    const auto left = load(x);
#pragma GCC unroll 4
    for (int i = 0; i < count; ++i) sums[i] = hn::MulAdd(left, load(rows[i]), sums[i]);
  };
  int64_t k = 0;
#pragma GCC unroll 2
  for (; k + kLanes <= depth; k += kLanes)
    step([&](const T* row) { return hn::LoadU(d, row + k); });
  if (k < depth) step([&](const T* row) { return simd::LoadFirst(d, row + k, depth - k); });
  T dots[kGroup];
  StoreSums(sums, dots);
  __builtin_memcpy(out, dots, count * sizeof(T));
}

}  // namespace

template <Isa isa, typename T, typename Index>
[[gnu::flatten]] void SddmmRows(const Sddmm<T, Index>& product, int64_t begin, int64_t end) {
  const auto [mask, x, y, out, depth] = product;
  const int64_t row_bytes = depth * sizeof(T);
  const auto y_rows = static_cast<double>(mask.columns);
  const double uses = static_cast<double>(mask.nnz()) / y_rows;
  const bool cold =
      y_rows * static_cast<double>(row_bytes) > kColdBytesPerUse * (uses > 1 ? uses : 1);
  const int64_t fetched_bytes = row_bytes < kPrefetchedBytes ? row_bytes : kPrefetchedBytes;
  const int64_t last_entry = mask.crows[end];
  int64_t fetched = mask.crows[begin];
  for (int64_t row = begin; row < end; ++row) {
    const T* left = x + row * depth;
    const int64_t stop = mask.crows[row + 1];
    for (int64_t i = mask.crows[row]; i < stop; i += kGroup) {
      for (; cold && fetched < i + kGroup + kAhead && fetched < last_entry; ++fetched) {
        const T* ahead = y + mask.cols[fetched] * depth;
        for (int64_t byte = 0; byte < fetched_bytes; byte += 64)
          hwy::Prefetch(ahead + byte / sizeof(T));
      }
      const int64_t count = stop - i;
      if (count >= 4) {
        Dots<4>(left, y, mask.cols + i, depth, out + i);
      } else if (count == 3) {
        Dots<3>(left, y, mask.cols + i, depth, out + i);
      } else if (count == 2) {
        Dots<2>(left, y, mask.cols + i, depth, out + i);
      } else {
        Dots<1>(left, y, mask.cols + i, depth, out + i);
      }
    }
  }
}

template void SddmmRows<simd::kIsa>(const Sddmm<float, int32_t>&, int64_t, int64_t);
template void SddmmRows<simd::kIsa>(const Sddmm<float, int64_t>&, int64_t, int64_t);
template void SddmmRows<simd::kIsa>(const Sddmm<double, int32_t>&, int64_t, int64_t);
template void SddmmRows<simd::kIsa>(const Sddmm<double, int64_t>&, int64_t, int64_t);

}  // namespace phi::sparse
