#include "phi/kernels/sparse/cpu/spmm.h"

#include <hwy/cache_control.h>

#include "phi/kernels/sparse/cpu/spmm_sums.h"

namespace phi::sparse {
namespace {

namespace hn = simd::hn;
using simd::kLanes;
using simd::Tag;
using simd::Vec;
using namespace simd::spmm;

constexpr int kMaxVectors = 8;
constexpr int64_t kLineBytes = 64;
// y is fetched ahead if it has this many bytes for each time that a row of it is used.
constexpr int64_t kColdBytesPerUse = 768 << 10;
constexpr int64_t kEntriesAhead = 16;
// An output this large would only push y out of the last-level cache, and is stored past it.
constexpr int64_t kStreamedBytes = 16 << 20;
// With shorter rows on average, looking for twins costs more than the few of them save.
constexpr int64_t kTwinsMeanLength = 12;

HWY_INLINE int64_t Min(int64_t a, int64_t b) { return a < b ? a : b; }

// The sum of the entries from `i` up to `stop`, each times its row of y from `column` on.
template <bool prefetch, bool wide, typename T, typename Index, typename Strip>
HWY_INLINE Sums<T, Strip> SumEntries(const Spmm<T, Index>& product, const T* values, Strip strip,
                                     int64_t column, int64_t i, int64_t stop, int64_t last_entry) {
  constexpr int64_t kBytes = Strip::kVectors * sizeof(Vec<T>);
  const T* y = product.y + column;
  const int64_t first = i;
  const auto add = [&](Sums<T, Strip>& sums, int64_t entry) {
    if constexpr (prefetch) {
      const T* ahead = y + product.x.cols[Min(entry + kEntriesAhead, last_entry)] * product.width;
#pragma GCC unroll 16
      for (int64_t byte = 0; byte < kBytes; byte += kLineBytes)
        hwy::Prefetch(ahead + byte / sizeof(T));
    }
    sums.Add(values[entry - first], y + product.x.cols[entry] * product.width);
  };
  Sums<T, Strip> sums(strip);
  // A few sums would wait on their own latency, so the entries of a long row go to several sets.
  if constexpr (Strip::kVectors <= 4 && !wide && kBytes < kWideRowBytes) {
    if (stop - i >= 8) {
      Sums<T, Strip> second(strip);
      Sums<T, Strip> third(strip);
      Sums<T, Strip> fourth(strip);
      constexpr bool kFourSets = Strip::kVectors <= 2;
      for (; i + 4 <= stop; i += 4) {
        add(sums, i);
        add(second, i + 1);
        add(kFourSets ? third : sums, i + 2);
        add(kFourSets ? fourth : second, i + 3);
      }
      if constexpr (kFourSets) {
        sums.Add(third);
        second.Add(fourth);
      }
      sums.Add(second);
    }
  }
  for (; i < stop; ++i) add(sums, i);
  return sums;
}

template <typename T, typename Index>
HWY_INLINE bool IsCold(const Spmm<T, Index>& product) {
  const auto y_rows = static_cast<double>(product.x.columns);
  const double y_bytes = y_rows * static_cast<double>(product.width * sizeof(T));
  const double uses = static_cast<double>(product.x.nnz()) / y_rows;
  return product.origins != nullptr || y_bytes > kColdBytesPerUse * (uses > 1 ? uses : 1);
}

template <typename T, typename Index>
HWY_INLINE bool CanStream(const Spmm<T, Index>& product) {
  const int64_t row_bytes = product.width * sizeof(T);
  return product.x.rows * row_bytes >= kStreamedBytes &&
         (reinterpret_cast<uintptr_t>(product.out) | row_bytes) % kLineBytes == 0;
}

// Each row goes through strips of the greatest size up to `last_column`, and then through `last`.
template <bool prefetch, bool wide, typename T, typename Index, typename Strip>
[[gnu::flatten]] void MultiplyRows(const Spmm<T, Index> product, int64_t last_column, Strip last,
                                   int64_t begin, int64_t end) {
  constexpr int64_t kWidest = kMaxVectors * kLanes<T>;
  constexpr bool kMayBeReordered =
      prefetch && (wide || Strip::kVectors * sizeof(Vec<T>) >= kWideRowBytes);
  const bool stream = prefetch && CanStream(product);
  const int64_t last_entry = product.x.nnz() - 1;
  for (int64_t row = begin; row < end; ++row) {
    const int64_t first = product.x.crows[row];
    const int64_t stop = product.x.crows[row + 1];
    const T* values = product.values + first;
    T* out = product.out + row * product.width;
    if (kMayBeReordered && product.origins != nullptr) {
      hwy::Prefetch(product.values + product.origins[row + kOriginsAhead].first_entry);
      values = product.values + product.origins[row].first_entry;
      out = product.out + product.origins[row].row * product.width;
    }
    const auto compute = [&](auto strip, int64_t column) {
      auto sums =
          SumEntries<prefetch, wide>(product, values, strip, column, first, stop, last_entry);
      stream ? sums.Stream(out + column) : sums.Store(out + column);
    };
    for (int64_t column = 0; wide && column < last_column; column += kWidest) {
      compute(Whole<T, kMaxVectors>{}, column);
    }
    compute(last, wide ? last_column : 0);
  }
}

// Each vector of y that is loaded serves all the twins from `row` on.
template <int twins, typename T, typename Index>
[[gnu::flatten]] void MultiplyTwins(const Spmm<T, Index>& product, int64_t row) {
  using Strip = Whole<T, 4>;
  constexpr int64_t kColumns = Strip::kVectors * kLanes<T>;
  const int64_t width = product.width;
  const int64_t length = product.x.length(row);
  const Index* cols = product.x.cols + product.x.crows[row];
  const T* values = product.values + product.x.crows[row];
  const auto each_twin = [](const auto& step) {
#pragma GCC unroll 4
    for (int twin = 0; twin < twins; ++twin) step(twin);
  };
  for (int64_t done = 0; done < width; done += kColumns) {
    const int64_t column = Min(done, width - kColumns);
    const T* y = product.y + column;
    Sums<T, Strip> sums[twins] = {};
    for (int64_t i = 0; i < length; ++i) {
      Vec<T> factors[twins];
      each_twin([&](int twin) { factors[twin] = hn::Set(Tag<T>{}, values[twin * length + i]); });
#pragma GCC unroll 4
      for (int v = 0; v < Strip::kVectors; ++v) {
        const Vec<T> terms = Strip{}.Load(y + cols[i] * width, v);
        each_twin([&](int twin) { sums[twin].Add(v, factors[twin], terms); });
      }
    }
    each_twin([&](int twin) { sums[twin].Store(product.out + (row + twin) * width + column); });
  }
}

// Picks the loop whose one strip has `vectors` vectors, or fewer if they are enough.
template <bool prefetch, int vectors = kMaxVectors, typename T, typename Index>
void PickOnlyStrip(const Spmm<T, Index>& product, int64_t begin, int64_t end) {
  if constexpr (vectors > 1) {
    if (product.width <= (vectors - 1) * kLanes<T>) {
      return PickOnlyStrip<prefetch, vectors - 1>(product, begin, end);
    }
  }
  MultiplyRows<prefetch, false>(product, 0, Flush<T, vectors>{product.width - kLanes<T>}, begin,
                                end);
}

template <bool prefetch, typename T, typename Index>
void PickStrips(const Spmm<T, Index>& product, int64_t begin, int64_t end) {
  constexpr int64_t kWidest = kMaxVectors * kLanes<T>;
  if (product.width < kLanes<T>) {
    return MultiplyRows<prefetch, false>(product, 0, Partial<T>{product.width}, begin, end);
  }
  const int64_t last_column = (product.width - 1) / kWidest * kWidest;
  if (last_column == 0) return PickOnlyStrip<prefetch>(product, begin, end);
  // After full strips, the last one can reach back over finished columns, so three sizes serve.
  const int64_t left = product.width - last_column;
  const auto run = [&]<int vectors>(Whole<T, vectors> strip) {
    MultiplyRows<prefetch, true>(product, product.width - vectors * kLanes<T>, strip, begin, end);
  };
  if (left <= 2 * kLanes<T>) return run(Whole<T, 2>{});
  if (left <= 4 * kLanes<T>) return run(Whole<T, 4>{});
  run(Whole<T, kMaxVectors>{});
}

}  // namespace

template <Isa isa, typename T, typename Index>
void SpmmRows(const Spmm<T, Index>& product, int64_t begin, int64_t end) {
  const bool is_cold = IsCold(product);
  const auto one_by_one = is_cold ? PickStrips<true, T, Index> : PickStrips<false, T, Index>;
  if (product.width * int64_t{sizeof(T)} >= kWideRowBytes && product.origins == nullptr &&
      product.x.nnz() >= kTwinsMeanLength * product.x.rows) {
    for (int64_t row = begin, twins = 0; row < end; row += twins) {
      twins = product.x.CountTwins(row, Min(end - row, kSpmmMostTwins));
      if (twins == 1) continue;
      if (begin < row) one_by_one(product, begin, row);
      twins == 2 ? MultiplyTwins<2>(product, row) : MultiplyTwins<kSpmmMostTwins>(product, row);
      begin = row + twins;
    }
  }
  one_by_one(product, begin, end);
  if (is_cold && CanStream(product)) hwy::FlushStream();
}

template void SpmmRows<simd::kIsa>(const Spmm<float, int32_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<float, int64_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<double, int32_t>&, int64_t, int64_t);
template void SpmmRows<simd::kIsa>(const Spmm<double, int64_t>&, int64_t, int64_t);
}  // namespace phi::sparse
