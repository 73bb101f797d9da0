// Each loop is a few sweeps and folds over a block that stays in cache.

#include "phi/kernels/cpu/softmax_loops.h"

#include "phi/backends/cpu/simd/math.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;
using enum Reducer;
using simd::kLanes;
using simd::Pack;

template <Reducer reducer, typename T>
void Fold(T* out, const T* x, const Block& block) {
  FindFoldLoop<simd::kIsa>(reducer, kDataTypeOf<T>)(out, x, block);
}

// One value for each column of a block.
template <typename T>
using PerColumn = T[kSoftmaxColumns];

// A place in a block: N whole vectors or, if `partial`, the first `count` lanes of one.
template <typename T, int N, bool partial>
struct At {
  int64_t element;
  int64_t column;
  bool one_column;  // Whether the lanes run down a column, and not across a row.
  int64_t count;

  HWY_INLINE Pack<T, N> Get(const T* elements) const { return Load(elements + element); }

  HWY_INLINE Pack<T, N> OfColumn(const T* values) const {
    return one_column ? Pack<T, N>(values[column]) : Load(values + column);
  }

  HWY_INLINE void Put(const Pack<T, N>& pack, T* elements) const {
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) {
      T* first = elements + element + p * kLanes<T>;
      partial ? simd::StoreFirst(pack.part[p], simd::Tag<T>{}, first, count)
              : hn::StoreU(pack.part[p], simd::Tag<T>{}, first);
    }
  }

 private:
  HWY_INLINE Pack<T, N> Load(const T* first) const {
    Pack<T, N> pack;
#pragma GCC unroll 8
    for (int p = 0; p < N; ++p) {
      pack.part[p] = partial ? simd::LoadFirst(simd::Tag<T>{}, first, count)
                             : hn::LoadU(simd::Tag<T>{}, first + p * kLanes<T>);
    }
    return pack;
  }
};

// Sets every element of the block in `out` to `compute(at)`.
template <typename T, typename Compute>
[[gnu::flatten, gnu::noinline]] void Sweep(const Block block, T* out, const Compute compute) {
  constexpr int kInterleaved = 4;
  const bool one_column = block.stride == 1;
  const int64_t runs = one_column ? 1 : block.rows;
  const int64_t length = one_column ? block.rows : block.width;
  const auto put = [&](const auto& at) { at.Put(compute(at), out); };
  for (int64_t item = 0; item < block.items; ++item) {
    for (int64_t run = 0; run < runs; ++run) {
      const int64_t first = (item * block.rows + run) * block.stride;
      const auto column = [&](int64_t i) { return item * block.width + (one_column ? 0 : i); };
      int64_t i = 0;
      for (; i + kInterleaved * kLanes<T> <= length; i += kInterleaved * kLanes<T>) {
        put(At<T, kInterleaved, false>{first + i, column(i), one_column, 0});
      }
      for (; i + kLanes<T> <= length; i += kLanes<T>) {
        put(At<T, 1, false>{first + i, column(i), one_column, 0});
      }
      if (i < length) put(At<T, 1, true>{first + i, column(i), one_column, length - i});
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
