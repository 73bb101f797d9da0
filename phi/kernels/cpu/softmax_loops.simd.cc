// Each loop is a few sweeps and folds over a block that stays in cache.

#include "phi/kernels/cpu/softmax_loops.h"

#include "phi/backends/cpu/simd/math.h"
#include "phi/kernels/norms/cpu/run_sums.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;
using enum Reducer;
using simd::Pack;

template <Reducer reducer, typename T>
void Fold(T* out, const T* x, const Block& block) {
  FindFoldLoop<simd::kIsa>(reducer, kDataTypeOf<T>)(out, x, block);
}

// One value for each column of a block.
template <typename T>
using PerColumn = T[kSoftmaxColumns];

// A stretch of a block, and the columns that it lies in.
template <typename T, int N, bool partial>
struct At : simd::Stretch<T, N, partial> {
  HWY_INLINE Pack<T, N> OfColumn(const T* values) const {
    return one_column ? Pack<T, N>(values[column])
                      : simd::Stretch<T, N, partial>{column, this->count}.Get(values);
  }

  int64_t column;
  bool one_column;  // Whether the lanes run down a column, and not across a row.
};

// Sets every element of the block in `out` to `compute(at)`.
template <typename T, typename Compute>
[[gnu::flatten, gnu::noinline]] void Sweep(const Block block, T* out, const Compute compute) {
  const bool one_column = block.stride == 1;
  const int64_t runs = one_column ? 1 : block.rows;
  const int64_t length = one_column ? block.rows : block.width;
  for (int64_t item = 0; item < block.items; ++item) {
    for (int64_t run = 0; run < runs; ++run) {
      const int64_t first = (item * block.rows + run) * block.stride;
      const auto put = [&]<int N, bool partial>(simd::Stretch<T, N, partial> at) {
        const int64_t column = item * block.width + (one_column ? 0 : at.first - first);
        at.Put(compute(At<T, N, partial>{at, column, one_column}), out);
      };
      simd::ForEachStretch<T>(first, first + length, put);
    }
  }
}

HWY_INLINE int64_t NumColumns(const Block& block) { return block.items * block.width; }

// The block's results, as a block of their own.
HWY_INLINE Block Results(const Block& block) { return {1, NumColumns(block), 1, 1}; }

// With the greatest score of a column taken off, no exponential overflows and their sum is at
// least 1.
template <typename T>
struct Exponentials {
  // Writes them to `out`.
  Exponentials(const Block& block, const T* x, T* out) {
    Fold<kMax>(peak, x, block);
    Sweep(block, out, [x, this](auto at) { return Exp(Subtract(at.Get(x), at.OfColumn(peak))); });
    Fold<kSum>(total, out, block);
  }

  void LogTotals(const Block& block, T* logs) const {
    Sweep(Results(block), logs, [this](auto at) { return Log(at.Get(total)); });
  }

  void Normalize(const Block& block, T* out) const {
    PerColumn<T> factors;
    for (int64_t i = 0; i < NumColumns(block); ++i) factors[i] = 1 / total[i];
    SoftmaxLoops<simd::kIsa, T>::Scale(block, out, factors, out);
  }

  PerColumn<T> peak;
  PerColumn<T> total;
};

// 2^64 e^x, for an x of at most 0. The factor cancels in a softmax, and until then nothing is
// subnormal, which saves the steps that `Exp` takes for the ends of its range.
template <typename T, int N>
HWY_INLINE Pack<T, N> RaisedExp(const Pack<T, N>& x) {
  using F = simd::Ieee<T>;
  const simd::ExpParts<T, N> parts(AtLeast(x, -F::kExpLimit));
  const Pack<T, N> power = EachBits(parts.rounded, [](auto d, auto bits) {
    return hn::ShiftLeft<F::kMantissaBits>(hn::Add(bits, hn::Set(d, F::kBias + 64)));
  });
  return MulAdd(parts.excess, power, power);
}

// It may pass over a NaN, which then shows in the sum of the exponentials.
template <typename T>
HWY_INLINE T PeakOfRun(const T* x, int64_t length) {
  constexpr T kLowest = -simd::Ieee<T>::kInfinity;
  Pack<T, simd::kStretchVectors> peaks(kLowest);
  simd::ForEachStretch<T>(0, length, [&]<int N, bool partial>(simd::Stretch<T, N, partial> at) {
    const Pack<T, N> scores = at.Padded(at.Get(x), kLowest);
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) peaks.part[p] = hn::Max(peaks.part[p], scores.part[p]);
  });
  const auto& part = peaks.part;
  const auto all = hn::Max(hn::Max(part[0], part[1]), hn::Max(part[2], part[3]));
  return hn::GetLane(hn::MaxOfLanes(simd::Tag<T>{}, all));
}

// The usual case, in which each column is a run of adjacent elements. Runs too short to overlap the
// steps of their own exponentials go through those together.
template <typename T>
[[gnu::flatten, gnu::noinline]] void SoftmaxOfRuns(const Block block, const T* x, T* out) {
  const int64_t length = block.rows;
  const bool is_short = length <= 4 * simd::kStretchVectors * simd::kLanes<T>;
  const auto each = [length](int64_t run, const auto& visit) {
    simd::ForEachStretch<T>(run * length, (run + 1) * length, visit);
  };
  PerColumn<T> peaks;
  PerColumn<T> totals;
  for (int64_t i = 0; i < block.items; ++i) peaks[i] = PeakOfRun(x + i * length, length);
  if (is_short) {
    for (int64_t i = 0; i < block.items; ++i) {
      each(i, [=, peak = peaks[i]](auto at) { at.Put(Subtract(at.Get(x), peak), out); });
    }
    simd::ForEachStretch<T>(0, block.items * length,
                            [out](auto at) { at.Put(RaisedExp(at.Get(out)), out); });
    for (int64_t i = 0; i < block.items; ++i) {
      simd::LaneSums<T> sum;
      each(i, [&](auto at) { sum.Add(at.Get(out)); });
      totals[i] = sum.Total();
    }
  } else {
    for (int64_t i = 0; i < block.items; ++i) {
      const auto add = [=, peak = peaks[i]](auto at, auto& sum, auto& /*unused*/) {
        const auto exponentials = RaisedExp(at.Padded(Subtract(at.Get(x + i * length), peak)));
        at.Put(exponentials, out + i * length);
        sum.Add(at.Padded(exponentials));
      };
      totals[i] = static_cast<T>(simd::SumRun<T>(length, add).first);
    }
  }
  for (int64_t i = 0; i < block.items; ++i) {
    each(i, [=, factor = 1 / totals[i]](auto at) { at.Put(Multiply(at.Get(out), factor), out); });
  }
}

// A class with the weight 0 adds nothing, even if its probability is 0 too.
template <typename T, int N>
HWY_INLINE Pack<T, N> Weighted(const Pack<T, N>& weight, const Pack<T, N>& value) {
  return Where(Equal(weight, T{0}), T{0}, Multiply(weight, value));
}

}  // namespace

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::Scale(const Block& block, const T* x, const T* factors, T* out) {
  Sweep(block, out, [=](auto at) { return Multiply(at.Get(x), at.OfColumn(factors)); });
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::Softmax(const Block& block, const T* x, T* out) {
  if (block.stride == 1) return SoftmaxOfRuns(block, x, out);
  Exponentials<T>(block, x, out).Normalize(block, out);
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::LogSoftmax(const Block& block, const T* x, T* out) {
  const Exponentials<T> exponentials(block, x, out);
  PerColumn<T> logs;
  exponentials.LogTotals(block, logs);
  Sweep(block, out, [x, &exponentials, &logs](auto at) {
    return Subtract(Subtract(at.Get(x), at.OfColumn(exponentials.peak)), at.OfColumn(logs));
  });
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::SoftmaxGrad(const Block& block, const T* out, const T* out_grad,
                                       T* x_grad) {
  PerColumn<T> dots;
  Sweep(block, x_grad, [=](auto at) { return Multiply(at.Get(out), at.Get(out_grad)); });
  Fold<kSum>(dots, x_grad, block);
  Sweep(block, x_grad, [=, &dots](auto at) {
    return Multiply(at.Get(out), Subtract(at.Get(out_grad), at.OfColumn(dots)));
  });
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::LogSoftmaxGrad(const Block& block, const T* out, const T* out_grad,
                                          T* x_grad) {
  PerColumn<T> totals;
  Fold<kSum>(totals, out_grad, block);
  Sweep(block, x_grad, [=, &totals](auto at) {
    return Subtract(at.Get(out_grad), Multiply(Exp(at.Get(out)), at.OfColumn(totals)));
  });
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::HardLoss(const Block& block, const T* x, T* softmax, T* loss) {
  const Exponentials<T> exponentials(block, x, softmax);
  exponentials.Normalize(block, softmax);
  PerColumn<T> logs;
  exponentials.LogTotals(block, logs);
  for (int64_t i = 0; i < NumColumns(block); ++i) {
    loss[i] = (exponentials.peak[i] - loss[i]) + logs[i];
  }
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::SoftLoss(const Block& block, const T* x, const T* label, T* terms,
                                    T* softmax, T* loss) {
  const Exponentials<T> exponentials(block, x, softmax);
  exponentials.Normalize(block, softmax);
  PerColumn<T> logs;
  exponentials.LogTotals(block, logs);
  Sweep(block, terms, [=, &exponentials, &logs](auto at) {
    const auto gap = Subtract(at.OfColumn(exponentials.peak), at.Get(x));
    return Weighted(at.Get(label), Add(gap, at.OfColumn(logs)));
  });
  Fold<kSum>(loss, terms, block);
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::SoftLogLoss(const Block& block, const T* x, const T* label, T* terms,
                                       T* loss) {
  Sweep(block, terms, [=](auto at) { return Weighted(at.Get(label), Negate(Log(at.Get(x)))); });
  Fold<kSum>(loss, terms, block);
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::SoftLossGrad(const Block& block, const T* softmax, const T* label,
                                        const T* loss_grad, T* x_grad) {
  PerColumn<T> weights;
  Fold<kSum>(weights, label, block);
  Sweep(block, x_grad, [=, &weights](auto at) {
    const auto excess = Subtract(Multiply(at.Get(softmax), at.OfColumn(weights)), at.Get(label));
    return Multiply(excess, at.OfColumn(loss_grad));
  });
}

template <Isa isa, typename T>
void SoftmaxLoops<isa, T>::SoftLogLossGrad(const Block& block, const T* x, const T* label,
                                           const T* loss_grad, T* x_grad) {
  Sweep(block, x_grad, [=](auto at) {
    return Weighted(at.Get(label), Negate(Divide(at.OfColumn(loss_grad), at.Get(x))));
  });
}

template struct SoftmaxLoops<simd::kIsa, float>;
template struct SoftmaxLoops<simd::kIsa, double>;

}  // namespace phi::cpu
