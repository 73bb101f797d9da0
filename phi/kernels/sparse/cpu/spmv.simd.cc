#include "phi/kernels/sparse/cpu/spmv.h"

#include <bit>
#include <utility>

#include "phi/backends/cpu/simd/target.h"

namespace phi::sparse {
namespace {

namespace hn = simd::hn;

// Rows shorter than this are summed entry by entry.
constexpr int kLongRow = 8;

// Gathering is the limit, and wider vectors gather no faster.
template <typename T>
using Tag = hn::CappedTag<T, 32 / sizeof(T)>;

template <typename T>
HWY_INLINE T MulAdd(T a, T b, T c) {
  if constexpr (simd::kIsa == Isa::BASELINE) return a * b + c;
  if constexpr (sizeof(T) == 4) return __builtin_fmaf(a, b, c);
  return static_cast<T>(__builtin_fma(a, b, c));
}

// vec[cols[i]] in lane i, by broadcasts and blends, which beat the gather instruction.
template <typename T, typename Index>
HWY_INLINE hn::Vec<Tag<T>> Gather(const T* vec, const Index* cols) {
  const Tag<T> d;
  constexpr int kCount = hn::MaxLanes(Tag<T>{});
  const auto pair = [&](int i) {
    auto even = static_cast<uint64_t>(cols[i]);
    auto odd = static_cast<uint64_t>(cols[i + 1]);
    if constexpr (sizeof(Index) == 4 && std::endian::native == std::endian::little) {
      // Loads are the scarce thing, and one can bring both indices.
      __builtin_memcpy(&odd, cols + i, sizeof(odd));
      even = static_cast<uint32_t>(odd);
      odd >>= 32;
    }
    return hn::OddEven(hn::Set(d, vec[odd]), hn::Set(d, vec[even]));
  };
  if constexpr (kCount == 2) {
    return pair(0);
  } else if constexpr (kCount == 4) {
    return hn::ConcatUpperLower(d, pair(2), pair(0));
  } else {
    const hn::Repartition<double, Tag<T>> pairs;
    const auto quad = [&](int i) {
      return hn::BitCast(d,
                         hn::OddEven(hn::BitCast(pairs, pair(i + 2)), hn::BitCast(pairs, pair(i))));
    };
    return hn::ConcatUpperLower(d, quad(4), quad(0));
  }
}

template <typename T, typename Index>
HWY_INLINE T ShortRow(const T* values, const Index* cols, const T* vec, int64_t length) {
  T sum = 0;
#pragma GCC unroll 8
  for (int64_t i = 0; i < length; ++i) sum = MulAdd(values[i], vec[cols[i]], sum);
  return sum;
}

template <typename T, typename Index>
HWY_INLINE T LongRow(const T* values, const Index* cols, const T* vec, int64_t length) {
  const Tag<T> d;
  constexpr int64_t kCount = hn::MaxLanes(Tag<T>{});
  auto sums = hn::Zero(d);
  int64_t i = 0;
  for (; i + kCount <= length; i += kCount) {
    sums = hn::MulAdd(hn::LoadU(d, values + i), Gather(vec, cols + i), sums);
  }
  if (length - i > kCount / 2) {
    // The last vector's worth of entries, without those that are already in.
    const int64_t last = length - kCount;
    const auto more = hn::MulAdd(hn::LoadU(d, values + last), Gather(vec, cols + last), sums);
    return hn::GetLane(hn::SumOfLanes(d, hn::IfThenElse(hn::FirstN(d, i - last), sums, more)));
  }
  return hn::GetLane(hn::SumOfLanes(d, sums)) + ShortRow(values + i, cols + i, vec, length - i);
}

template <int kLength, typename T>
void ShortRows(const Spmv<T>& product, const int32_t* cols, const ScheduledRow* begin,
               const ScheduledRow* end) {
  const auto [values, vec, out] = product;
  for (const ScheduledRow* at = begin; at != end; ++at) {
    out[at->row] = ShortRow(values + at->start, cols + at->start, vec, kLength);
  }
}

template <typename T, int... kLengths>
HWY_INLINE void ShortRowsOfLength(uint32_t length, const Spmv<T>& product, const int32_t* cols,
                                  const ScheduledRow* begin, const ScheduledRow* end,
                                  std::integer_sequence<int, kLengths...> /*lengths*/) {
  static constexpr decltype(&ShortRows<0, T>) kLoops[] = {&ShortRows<kLengths, T>...};
  kLoops[length](product, cols, begin, end);
}

}  // namespace

template <Isa isa, typename T, typename Index>
void SpmvRows(const Spmv<T>& product, const CsrMatrix<Index>& x, int64_t begin, int64_t end) {
  const auto [values, vec, out] = product;
  for (int64_t row = begin; row < end; ++row) {
    const int64_t start = x.crows[row];
    const int64_t length = x.crows[row + 1] - start;
    out[row] = length < kLongRow ? ShortRow(values + start, x.cols + start, vec, length)
                                 : LongRow(values + start, x.cols + start, vec, length);
  }
}

template <Isa isa, typename T>
void SpmvGroups(const Spmv<T>& product, const int32_t* cols, const ScheduledRow* rows,
                const RowGroup* begin, const RowGroup* end) {
  const auto [values, vec, out] = product;
  for (const RowGroup* group = begin; group != end; ++group) {
    const ScheduledRow* first = rows + group[0].first_row;
    const ScheduledRow* last = rows + group[1].first_row;
    const uint32_t length = group->length;
    if (length < kLongRow) {
      ShortRowsOfLength(length, product, cols, first, last,
                        std::make_integer_sequence<int, kLongRow>{});
      continue;
    }
    for (const ScheduledRow* at = first; at != last; ++at) {
      out[at->row] = LongRow(values + at->start, cols + at->start, vec, length);
    }
  }
}

template void SpmvRows<simd::kIsa>(const Spmv<float>&, const CsrMatrix<int32_t>&, int64_t, int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<float>&, const CsrMatrix<int64_t>&, int64_t, int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<double>&, const CsrMatrix<int32_t>&, int64_t,
                                   int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<double>&, const CsrMatrix<int64_t>&, int64_t,
                                   int64_t);
template void SpmvGroups<simd::kIsa>(const Spmv<float>&, const int32_t*, const ScheduledRow*,
                                     const RowGroup*, const RowGroup*);
template void SpmvGroups<simd::kIsa>(const Spmv<double>&, const int32_t*, const ScheduledRow*,
                                     const RowGroup*, const RowGroup*);

}  // namespace phi::sparse
