#include "phi/kernels/sparse/cpu/spmv.h"

#include <bit>
#include <type_traits>
#include <utility>

#include "phi/backends/cpu/simd/target.h"

namespace phi::sparse {
namespace {

namespace hn = simd::hn;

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
    if constexpr (sizeof(Index) <= 4 && std::endian::native == std::endian::little) {
      // Loads are the scarce thing, and one can bring both indices.
      hwy::UnsignedFromSize<2 * sizeof(Index)> both;
      __builtin_memcpy(&both, cols + i, sizeof(both));
      even = static_cast<std::make_unsigned_t<Index>>(both);
      odd = both >> (8 * sizeof(Index));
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

// Half as many lanes at each step, which is cheaper than a sum in every lane.
template <typename T, typename D = Tag<T>>
HWY_INLINE T Total(hn::Vec<D> sums) {
  if constexpr (hn::MaxLanes(D{}) == 1) {
    return hn::GetLane(sums);
  } else {
    const hn::Half<D> half;
    return Total<T, hn::Half<D>>(hn::Add(hn::LowerHalf(half, sums), hn::UpperHalf(half, sums)));
  }
}

// From position n on: the mask of a step whose last n entries count.
template <typename T>
constexpr hwy::MakeSigned<T> kIsNew[2 * kSpmvStep] = {0,  0,  0,  0,  0,  0,  0,  0,
                                                      -1, -1, -1, -1, -1, -1, -1, -1};

template <int count>
HWY_INLINE void Each(const auto& visit) {
#pragma GCC unroll 4
  for (int64_t r = 0; r < count; ++r) visit(r);
}

// The sums of `count` rows that have as many steps.
template <typename T, int count, bool are_twins = false>
class Bundle {
 public:
  HWY_INLINE Bundle() {
    Each<count>([&](int64_t r) { sums_[r] = hn::Zero(Tag<T>{}); });
  }

  // Of a last step, only the last `fresh(r)` entries count. Returns the end of the columns.
  template <bool is_last, typename Index>
  HWY_INLINE const Index* Step(const T* vec, const Index* cols, const auto& values,
                               const auto& fresh) {
    const Tag<T> d;
    const hn::RebindToSigned<Tag<T>> flags;
#pragma GCC unroll 4
    for (int64_t i = 0; i < kSpmvStep; i += hn::MaxLanes(d)) {
      hn::Vec<Tag<T>> gathered;
      Each<count>([&](int64_t r) {
        if (r == 0 || !are_twins) gathered = Gather(vec, cols + r * kSpmvStep + i);
        const auto sum = hn::MulAdd(hn::LoadU(d, values(r) + i), gathered, sums_[r]);
        if constexpr (is_last) {
          const auto is_new = hn::BitCast(d, hn::LoadU(flags, kIsNew<T> + fresh(r) + i));
          sums_[r] = hn::IfThenElse(hn::MaskFromVec(is_new), sum, sums_[r]);
        } else {
          sums_[r] = sum;
        }
      });
    }
    return cols + (are_twins ? 1 : count) * kSpmvStep;
  }

  HWY_INLINE T total(int64_t r) const { return Total<T>(sums_[r]); }

 private:
  hn::Vec<Tag<T>> sums_[count];
};

template <typename T, typename Index>
HWY_INLINE T LongRow(const T* values, const Index* cols, const T* vec, int64_t length) {
  const int64_t whole = (length - 1) / kSpmvStep * kSpmvStep;
  const auto fresh = [&](int64_t /*r*/) { return length - whole; };
  Bundle<T, 1> row;
  for (int64_t i = 0; i < whole; i += kSpmvStep) {
    row.template Step<false>(vec, cols + i, [&](int64_t /*r*/) { return values + i; }, fresh);
  }
  const int64_t last = length - kSpmvStep;
  row.template Step<true>(vec, cols + last, [&](int64_t /*r*/) { return values + last; }, fresh);
  return row.total(0);
}

// Each of these computes a group, and returns the end of its words.

template <int length, typename T, typename Word>
[[gnu::flatten]] const Word* ShortRows(const Spmv<T>& product, const Word* words, RowGroup group) {
  const auto [values, vec, out] = product;
  for (int left = group.bundles; left > 0; --left, words += 2 + length) {
    out[words[0]] = ShortRow(values + words[1], words + 2, vec, length);
  }
  return words;
}

template <int count, bool are_twins, typename T, typename Word>
[[gnu::flatten]] const Word* Bundles(const Spmv<T>& product, const Word* words, RowGroup group) {
  const Spmv<T> own = product;
  const int64_t whole = group.length - kSpmvStep;
  for (int left = group.bundles; left > 0; --left) {
    const Word* const rows = words;
    const T* values[count];
    Each<count>([&](int64_t r) { values[r] = own.values + rows[3 * r + 1]; });
    const auto fresh = [&](int64_t r) -> int64_t { return rows[3 * r + 2]; };
    words += int64_t{3} * count;
    Bundle<T, count, are_twins> bundle;
    for (int64_t i = 0; i < whole; i += kSpmvStep) {
      words = bundle.template Step<false>(
          own.vec, words, [&](int64_t r) { return values[r] + i; }, fresh);
    }
    const auto last = [&](int64_t r) { return values[r] + (whole + fresh(r) - kSpmvStep); };
    words = bundle.template Step<true>(own.vec, words, last, fresh);
    Each<count>([&](int64_t r) { own.out[rows[3 * r]] = bundle.total(r); });
  }
  return words;
}

template <typename T, typename Word, int... lengths>
HWY_INLINE auto LoopFor(RowGroup group, std::integer_sequence<int, lengths...> /*lengths*/) {
  using Loop = decltype(&ShortRows<0, T, Word>);
  static constexpr Loop kByLength[] = {&ShortRows<lengths, T, Word>...};
  static constexpr Loop kByTwins[kSpmvMostAbreast] = {&Bundles<1, false>, &Bundles<2, true>,
                                                      &Bundles<3, true>, &Bundles<4, true>};
  if (group.length < kSpmvStep) return kByLength[group.length];
  if (group.are_twins || group.abreast == 1) return kByTwins[group.abreast - 1];
  return Loop{&Bundles<kSpmvMostAbreast, false>};
}

}  // namespace

template <Isa isa, typename T, typename Index>
[[gnu::flatten]] void SpmvRows(const Spmv<T>& product, const CsrMatrix<Index>& x, int64_t begin,
                               int64_t end) {
  const auto [values, vec, out] = product;
  for (int64_t row = begin; row < end; ++row) {
    const int64_t start = x.crows[row];
    const int64_t length = x.length(row);
    out[row] = length < kSpmvStep ? ShortRow(values + start, x.cols + start, vec, length)
                                  : LongRow(values + start, x.cols + start, vec, length);
  }
}

template <Isa isa, typename T, typename Word>
void SpmvGroups(const Spmv<T>& product, const Word* words, const RowGroup* begin,
                const RowGroup* end) {
  for (const RowGroup* group = begin; group != end; ++group) {
    const auto loop = LoopFor<T, Word>(*group, std::make_integer_sequence<int, kSpmvStep>{});
    words = loop(product, words, *group);
  }
}

template void SpmvRows<simd::kIsa>(const Spmv<float>&, const CsrMatrix<int32_t>&, int64_t, int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<float>&, const CsrMatrix<int64_t>&, int64_t, int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<double>&, const CsrMatrix<int32_t>&, int64_t,
                                   int64_t);
template void SpmvRows<simd::kIsa>(const Spmv<double>&, const CsrMatrix<int64_t>&, int64_t,
                                   int64_t);
template void SpmvGroups<simd::kIsa>(const Spmv<float>&, const uint16_t*, const RowGroup*,
                                     const RowGroup*);
template void SpmvGroups<simd::kIsa>(const Spmv<float>&, const uint32_t*, const RowGroup*,
                                     const RowGroup*);
template void SpmvGroups<simd::kIsa>(const Spmv<double>&, const uint16_t*, const RowGroup*,
                                     const RowGroup*);
template void SpmvGroups<simd::kIsa>(const Spmv<double>&, const uint32_t*, const RowGroup*,
                                     const RowGroup*);

}  // namespace phi::sparse
