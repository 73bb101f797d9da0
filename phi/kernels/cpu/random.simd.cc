#include "phi/kernels/cpu/random.h"

#include <limits>
#include <numbers>

#include "phi/backends/cpu/simd/math.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;
using simd::kLanes;
using simd::Pack;
using simd::Tag;
using simd::Vec;

template <typename T>
using Bits = typename simd::Ieee<T>::Bits;

/// The upper `width` bits of each lane, as a fraction of 1.
template <typename T, int width = std::numeric_limits<T>::digits>
HWY_INLINE Vec<T> Fraction(Vec<Bits<T>> bits) {
  const Tag<T> d;
  const auto upper = hn::ShiftRight<8 * sizeof(T) - width>(bits);
  return hn::Mul(hn::ConvertTo(d, hn::BitCast(hn::RebindToSigned<Tag<T>>{}, upper)),
                 hn::Set(d, T{1} / static_cast<T>(Bits<T>{1} << width)));
}

/// Above 0, and fine enough near it for a logarithm to reach far into the tail.
template <typename T>
HWY_INLINE Vec<T> PositiveFraction(Vec<Bits<T>> bits) {
  return Fraction<T, 8 * sizeof(T) - 1>(hn::Or(bits, hn::Set(Tag<Bits<T>>{}, 2)));
}

/// Fills `out` by calls of `shape(bits, target)`, which turns `step` draws into as many elements.
template <int64_t step, typename T, typename Shape>
HWY_INLINE void Draw(PhiloxCounter counter, int64_t count, T* out, Shape shape) {
  static_assert(kMaxDraw % step == 0 && kMaxDraw % kPhiloxBatch == 0);
  constexpr int64_t kWordsEach = sizeof(T) / 4;
  alignas(64) Bits<T> bits[kMaxDraw];
  RunPhilox<simd::kIsa>(counter, (count + step - 1) / step * step * kWordsEach, bits);
  for (int64_t i = 0; i < count; i += step) {
    T tail[step];
    const bool whole = i + step <= count;
    shape(bits + i, whole ? out + i : tail);
    if (!whole) __builtin_memcpy(out + i, tail, (count - i) * sizeof(T));
  }
}

/// sin(2 pi t) for t in [-1/4, 1/4], by its Taylor series.
template <typename T, int N>
HWY_INLINE Pack<T, N> SineOfTurns(const Pack<T, N>& t) {
  constexpr int kLastTerm = sizeof(T) == 4 ? 6 : 10;
  const auto coefficient = [](int k) {
    constexpr double kTurn = 2 * std::numbers::pi;
    double term = kTurn;
    for (int i = 1; i <= k; ++i) term *= -kTurn * kTurn / (2 * i * (2 * i + 1));
    return term;
  };
  return Multiply(simd::Series<0, kLastTerm>(Multiply(t, t), coefficient), t);
}

}  // namespace

template <Isa isa, typename T>
void DrawUniform(PhiloxCounter counter, UniformRange<T> range, int64_t count, T* out) {
  const Tag<T> d;
  Draw<kLanes<T>>(counter, count, out, [&](const Bits<T>* bits, T* target) {
    const Vec<T> u = Fraction<T>(hn::Load(Tag<Bits<T>>{}, bits));
    // Not fused, so that every ISA rounds alike.
    const Vec<T> value = hn::Add(hn::Mul(u, hn::Set(d, range.width)), hn::Set(d, range.low));
    hn::StoreU(hn::Min(value, hn::Set(d, range.highest)), d, target);
  });
}

// Box and Muller's method: two draws give a radius and an angle, and those give two elements.
template <Isa isa, typename T>
[[gnu::flatten]] void DrawGaussian(PhiloxCounter counter, T mean, T deviation, int64_t count,
                                   T* out) {
  constexpr int kParts = 4;
  using P = Pack<T, kParts>;
  Draw<2 * kParts * kLanes<T>>(counter, count, out, [&](const Bits<T>* bits, T* target) {
    P u;
    P v;
    for (int p = 0; p < kParts; ++p) {
      const Tag<Bits<T>> d;
      Vec<Bits<T>> even;
      Vec<Bits<T>> odd;
      hn::LoadInterleaved2(d, bits + 2 * p * kLanes<T>, even, odd);
      u.part[p] = PositiveFraction<T>(even);
      v.part[p] = Fraction<T>(odd);
    }
    const P radius = Multiply(Sqrt(Multiply(Log(u), T{-2})), deviation);
    const P turns = Subtract(v, T{0.5});
    const P complement = Subtract(P(T{0.25}), Abs(turns));
    const P cosine = SineOfTurns(complement);
    const P sine = CopySign(SineOfTurns(Subtract(P(T{0.25}), Abs(complement))), turns);
    const P even = MulAdd(radius, cosine, mean);
    const P odd = MulAdd(radius, sine, mean);
    for (int p = 0; p < kParts; ++p) {
      hn::StoreInterleaved2(even.part[p], odd.part[p], Tag<T>{}, target + 2 * p * kLanes<T>);
    }
  });
}

template <Isa isa, typename T>
[[gnu::flatten]] void DrawExponential(PhiloxCounter counter, T mean, int64_t count, T* out) {
  constexpr int kParts = 4;
  constexpr T kBelowOne = 1 - std::numeric_limits<T>::epsilon() / 2;
  const Tag<T> d;
  Draw<kParts * kLanes<T>>(counter, count, out, [&](const Bits<T>* bits, T* target) {
    Pack<T, kParts> u;
    for (int p = 0; p < kParts; ++p) {
      u.part[p] = hn::Min(PositiveFraction<T>(hn::Load(Tag<Bits<T>>{}, bits + p * kLanes<T>)),
                          hn::Set(d, kBelowOne));
    }
    const Pack<T, kParts> values = Multiply(Log(u), -mean);
    for (int p = 0; p < kParts; ++p) hn::StoreU(values.part[p], d, target + p * kLanes<T>);
  });
}

template <Isa isa>
void DrawMask(PhiloxCounter counter, uint32_t threshold, int64_t count, uint8_t* __restrict mask) {
  alignas(64) uint32_t words[kMaxDraw];
  RunPhilox<isa>(counter, count, words);
  for (int64_t i = 0; i < count; ++i) mask[i] = words[i] >> 1 >= threshold ? 1 : 0;
}

template <Isa isa, typename T>
void ScaleKept(const T* x, const uint8_t* mask, T factor, int64_t count, T* __restrict out) {
  if (mask == nullptr) {
    for (int64_t i = 0; i < count; ++i) out[i] = x[i] * factor;
    return;
  }
  const Tag<T> d;
  const Tag<Bits<T>> wide;
  const hn::Rebind<uint8_t, Tag<T>> bytes;
  const hn::Rebind<uint32_t, Tag<T>> words;
  int64_t i = 0;
  for (; i + kLanes<T> <= count; i += kLanes<T>) {
    const auto flags = hn::PromoteTo(words, hn::LoadU(bytes, mask + i));
    hn::Mask<Tag<Bits<T>>> dropped;
    if constexpr (sizeof(T) == 4) {
      dropped = hn::Eq(flags, hn::Zero(wide));
    } else {
      dropped = hn::Eq(hn::PromoteTo(wide, flags), hn::Zero(wide));
    }
    const Vec<T> scaled = hn::Mul(hn::LoadU(d, x + i), hn::Set(d, factor));
    hn::StoreU(hn::IfThenZeroElse(hn::RebindMask(d, dropped), scaled), d, out + i);
  }
  for (; i < count; ++i) out[i] = mask[i] != 0 ? x[i] * factor : T{0};
}

template void DrawUniform<simd::kIsa>(PhiloxCounter, UniformRange<float>, int64_t, float*);
template void DrawUniform<simd::kIsa>(PhiloxCounter, UniformRange<double>, int64_t, double*);
template void DrawGaussian<simd::kIsa>(PhiloxCounter, float, float, int64_t, float*);
template void DrawGaussian<simd::kIsa>(PhiloxCounter, double, double, int64_t, double*);
template void DrawExponential<simd::kIsa>(PhiloxCounter, float, int64_t, float*);
template void DrawExponential<simd::kIsa>(PhiloxCounter, double, int64_t, double*);
template void DrawMask<simd::kIsa>(PhiloxCounter, uint32_t, int64_t, uint8_t*);
template void ScaleKept<simd::kIsa>(const float*, const uint8_t*, float, int64_t, float*);
template void ScaleKept<simd::kIsa>(const double*, const uint8_t*, double, int64_t, double*);

}  // namespace phi::cpu
