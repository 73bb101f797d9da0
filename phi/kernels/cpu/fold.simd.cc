// The folds use the compiler's vector types, on which one expression serves vectors and single
// elements of every type.

#include "phi/kernels/cpu/fold.h"

#include <concepts>
#include <type_traits>
#include <utility>

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/fold_terms.h"

namespace phi::cpu {
namespace {

using simd::kLanes;

// Integer sums and products must be given unsigned types, which wrap.
template <Reducer reducer, typename V>
HWY_INLINE V Combine(V a, V b) {
  if constexpr (OfResults(reducer) == Reducer::kSum) {
    return a + b;
  } else if constexpr (reducer == Reducer::kProduct) {
    return a * b;
  } else {
    const V chosen = reducer == Reducer::kMax ? (a > b ? a : b) : (a < b ? a : b);
    // A NaN in `b` has been chosen already. A lane of all ones is a NaN, and costs no blend.
    if constexpr (std::is_arithmetic_v<V>) {
      return a != a ? a : chosen;
    } else {
      return reinterpret_cast<V>(reinterpret_cast<decltype(a != a)>(chosen) | (a != a));
    }
  }
}

template <Reducer reducer, typename T>
class Folder {
 public:
  static void Fold(T* out, const T* x, const Block& block) {
    const auto [items, rows, width, stride] = block;
    if (stride == 1) {
      int64_t item = 0;
      if (!kIsExtreme && rows >= kStreamedRun && rows < kLongRun) {
        item = items - items % kStreams;
        RunsInStreams(out, x, rows, items / kStreams);
      }
      if constexpr (std::same_as<T, float>) {
        for (; rows >= kLanes<T> && item + kLanes<T> <= items; item += kLanes<T>) {
          Runs(out + item, x + item * rows, rows);
        }
      }
      for (; item < items; ++item) out[item] = Run(x + item * rows, rows);
      return;
    }
    for (int64_t item = 0; item < items; ++item) {
      Columns(out + item * width, x + item * rows * stride, rows, width, stride);
    }
  }

 private:
  template <Reducer, typename>
  friend class Folder;
  using Later = Folder<OfResults(reducer), T>;

  static constexpr bool kIsExtreme = reducer == Reducer::kMax || reducer == Reducer::kMin;
  static constexpr int64_t kFanIn = 8;  // Operands that are combined in registers.
  static constexpr int kStreams = 4;
  // Runs from these lengths on are read several at a time, and are cut into streams.
  static constexpr int64_t kStreamedRun = 2048 / sizeof(T);
  static constexpr int64_t kLongRun = (32 << 10) / sizeof(T) + 1;
  static constexpr int64_t kMaxWidth = kMaxBlockWidthBytes / sizeof(T);

  template <int64_t lanes>
  struct Lanes {
    using Vector [[gnu::vector_size(lanes * sizeof(T))]] = T;
  };
  using Vector = typename Lanes<kLanes<T>>::Vector;

  template <typename V>
  static HWY_INLINE V Load(const T* x) {
    V value;
    __builtin_memcpy(&value, x, sizeof(V));
    if constexpr (reducer == Reducer::kSumOfSquares) return value * value;
    return value;
  }

  // Folds `count` operands that are `stride` apart.
  template <typename V, int64_t count>
  static HWY_INLINE V Tree(const T* x, int64_t stride) {
    if constexpr (count == 1) {
      return Load<V>(x);
    } else {
      // Named, so that the loads go forwards, which is how the processor fetches ahead.
      const V first = Tree<V, count / 2>(x, stride);
      return Combine<reducer>(first, Tree<V, count / 2>(x + count / 2 * stride, stride));
    }
  }

  // The same for up to `kFanIn` of them.
  template <typename V>
  static HWY_INLINE V Few(const T* x, int64_t count, int64_t stride) {
    if (count == kFanIn) return Tree<V, kFanIn>(x, stride);
    V total = Load<V>(x);
#pragma GCC unroll 1
    for (int64_t i = 1; i < count; ++i) total = Combine<reducer>(total, Load<V>(x + i * stride));
    return total;
  }

  static HWY_INLINE int64_t FirstPart(int64_t count) {
    return int64_t{1} << (63 - __builtin_clzll(count - 1));
  }

  // Folds `count` adjacent vectors.
  static HWY_NOINLINE Vector Vectors(const T* x, int64_t count) {
    constexpr int64_t kLeaf = 4 * kFanIn;
    if (count <= kFanIn) return Few<Vector>(x, count, kLanes<T>);
    if (count == kLeaf) return Tree<Vector, kLeaf>(x, kLanes<T>);
    const int64_t half = FirstPart(count);
    const Vector first = Vectors(x, half);
    return Combine<reducer>(first, Vectors(x + half * kLanes<T>, count - half));
  }

  struct Totals {
    Vector of[kStreams];
  };

  // `Vectors` for several stretches at once, which are `gap` apart. Memory serves several streams
  // much faster than one.
  static HWY_NOINLINE Totals Streams(const T* x, int64_t count, int64_t gap) {
    Totals totals;
    if (count == 2 * kFanIn) {
#pragma GCC unroll 4
      for (int i = 0; i < kStreams; ++i)
        totals.of[i] = Tree<Vector, 2 * kFanIn>(x + i * gap, kLanes<T>);
    } else if (count <= kFanIn) {
      for (int i = 0; i < kStreams; ++i) totals.of[i] = Few<Vector>(x + i * gap, count, kLanes<T>);
    } else {
      const int64_t half = FirstPart(count);
      const Totals first = Streams(x, half, gap);
      const Totals second = Streams(x + half * kLanes<T>, count - half, gap);
#pragma GCC unroll 4
      for (int i = 0; i < kStreams; ++i) totals.of[i] = Combine<reducer>(first.of[i], second.of[i]);
    }
    return totals;
  }

  // Folds `count` adjacent elements, a vector or more, to a vector. An extreme may meet them in any
  // order and more than once, so the last vector overlaps the others.
  static HWY_INLINE Vector Extremes(const T* x, int64_t count) {
    constexpr int64_t kStep = kFanIn * kLanes<T>;
    int64_t i = count >= kStep ? kStep : kLanes<T>;
    Vector best = count >= kStep ? Tree<Vector, kFanIn>(x, kLanes<T>) : Load<Vector>(x);
    for (; i + kStep <= count; i += kStep) {
      best = Combine<reducer>(Tree<Vector, kFanIn>(x + i, kLanes<T>), best);
    }
#pragma GCC unroll 1
    for (; i < count; i += kLanes<T>) {
      const int64_t first = i + kLanes<T> <= count ? i : count - kLanes<T>;
      best = Combine<reducer>(Load<Vector>(x + first), best);
    }
    return best;
  }

  template <int64_t lanes>
  static HWY_INLINE T Across(typename Lanes<lanes>::Vector vector) {
    if constexpr (lanes == 2) {
      return Combine<reducer, T>(vector[0], vector[1]);
    } else {
      typename Lanes<lanes / 2>::Vector halves[2];
      __builtin_memcpy(halves, &vector, sizeof(vector));
      return Across<lanes / 2>(Combine<reducer>(halves[0], halves[1]));
    }
  }

  static HWY_NOINLINE Vector OfLongRun(const T* x, int64_t count) {
    const int64_t each = count / (kStreams * kLanes<T>);
    const auto [of] = Streams(x, each, each * kLanes<T>);
    const Vector total =
        Combine<reducer>(Combine<reducer>(of[0], of[1]), Combine<reducer>(of[2], of[3]));
    const int64_t done = kStreams * each * kLanes<T>;
    if constexpr (kIsExtreme) {
      return Combine<reducer>(total, Extremes(x + done - kLanes<T>, count - done + kLanes<T>));
    }
    const int64_t left = (count - done) / kLanes<T>;
    return left == 0 ? total : Combine<reducer>(total, Vectors(x + done, left));
  }

  // Folds a run of a vector or more to a vector. `WithRest` adds what that leaves out.
  static HWY_INLINE Vector Lanewise(const T* x, int64_t count) {
    if (count >= kLongRun) return OfLongRun(x, count);
    if constexpr (kIsExtreme) return Extremes(x, count);
    const int64_t vectors = count / kLanes<T>;
    return vectors <= kFanIn ? Few<Vector>(x, vectors, kLanes<T>) : Vectors(x, vectors);
  }

  template <int64_t lanes>
  static HWY_INLINE T WithRest(T total, const T* x, int64_t count) {
    const int64_t rest = kIsExtreme && lanes == kLanes<T> ? 0 : count % lanes;
    return rest == 0 ? total : Combine<reducer>(total, Few<T>(x + count - rest, rest, 1));
  }

  // Folds `count` adjacent elements, with vectors of `lanes` or else narrower ones.
  template <int64_t lanes = kLanes<T>>
  static HWY_INLINE T Run(const T* x, int64_t count) {
    if constexpr (lanes * sizeof(T) < 16) {
      return Few<T>(x, count, 1);
    } else {
      if (count < lanes) return Run<lanes / 2>(x, count);
      if constexpr (lanes == kLanes<T>) {
        return WithRest<lanes>(Across<lanes>(Lanewise(x, count)), x, count);
      } else {
        return WithRest<lanes>(Across<lanes>(Load<typename Lanes<lanes>::Vector>(x)), x, count);
      }
    }
  }

  // `Across` for `count` vectors at once, with the same pairs. The result has a stretch for each.
  template <int count, size_t... lane>
  static HWY_INLINE Vector Abreast(const Vector* vectors, std::index_sequence<lane...> lanes) {
    if constexpr (count == 1) {
      return *vectors;
    } else {
      constexpr size_t kStretch = kLanes<T> / count;
      const Vector a = Abreast<count / 2>(vectors, lanes);
      const Vector b = Abreast<count / 2>(vectors + count / 2, lanes);
      return Combine<reducer>(
          __builtin_shufflevector(a, b, (2 * lane - lane % kStretch)...),
          __builtin_shufflevector(a, b, (2 * lane - lane % kStretch + kStretch)...));
    }
  }

  // `Run` for as many runs as there are lanes, each a vector long or more.
  static HWY_INLINE void Runs(T* out, const T* x, int64_t count) {
    Vector vectors[kLanes<T>];
#pragma GCC unroll 1
    for (int64_t i = 0; i < kLanes<T>; ++i) vectors[i] = Lanewise(x + i * count, count);
    const Vector totals = Abreast<kLanes<T>>(vectors, std::make_index_sequence<kLanes<T>>());
    __builtin_memcpy(out, &totals, sizeof(totals));
    if (kIsExtreme || count % kLanes<T> == 0) return;
#pragma GCC unroll 1
    for (int64_t i = 0; i < kLanes<T>; ++i)
      out[i] = WithRest<kLanes<T>>(out[i], x + i * count, count);
  }

  // `Run` for `kStreams` times `each` runs.
  static HWY_INLINE void RunsInStreams(T* out, const T* x, int64_t count, int64_t each) {
    for (int64_t first = 0; first < each; ++first) {
      const Totals totals = Streams(x + first * count, count / kLanes<T>, each * count);
#pragma GCC unroll 1
      for (int64_t i = 0, run = first; i < kStreams; ++i, run += each) {
        out[run] = WithRest<kLanes<T>>(Across<kLanes<T>>(totals.of[i]), x + run * count, count);
      }
    }
  }

  // Folds up to `kFanIn` rows. `out` may be the first of them.
  static HWY_NOINLINE void FewRows(T* out, const T* x, int64_t rows, int64_t width,
                                   int64_t stride) {
    int64_t i = 0;
    for (; i + kLanes<T> <= width; i += kLanes<T>) {
      const auto total = Few<Vector>(x + i, rows, stride);
      __builtin_memcpy(out + i, &total, sizeof(total));
    }
#pragma GCC unroll 1
    for (; i < width; ++i) out[i] = Few<T>(x + i, rows, stride);
  }

  // Each round cuts the rows into `kFanIn` stacks and folds those onto each other. Rows without
  // gaps then count as one long row, so that narrow ones fill the vectors too.
  static HWY_NOINLINE void Rounds(T* out, const T* x, int64_t rows, int64_t width, int64_t stride) {
    alignas(64) T partial[5 * kMaxWidth];
    while (rows > kFanIn) {
      const int64_t stack = rows / kFanIn;
      const int64_t rest = rows % kFanIn;
      const int64_t joined = stride == width ? stack : 1;
      for (int64_t row = 0; row < stack; row += joined) {
        FewRows(partial + row * width, x + row * stride, kFanIn, joined * width, stack * stride);
      }
      if (rest > 0) {
        FewRows(partial + stack * width, x + (rows - rest) * stride, rest, width, stride);
      }
      x = partial;
      rows = stack + (rest > 0 ? 1 : 0);
      stride = width;
      if constexpr (!std::same_as<Later, Folder>) return Later::Rounds(out, x, rows, width, stride);
    }
    FewRows(out, x, rows, width, stride);
  }

  static HWY_NOINLINE void Columns(T* out, const T* x, int64_t rows, int64_t width,
                                   int64_t stride) {
    if (rows * width <= 4 * kFanIn * kMaxWidth) return Rounds(out, x, rows, width, stride);
    alignas(64) T halves[2 * kMaxWidth];
    const int64_t half = rows / 2;
    Columns(halves, x, half, width, stride);
    Columns(halves + width, x + half * stride, rows - half, width, stride);
    Later::FewRows(out, halves, 2, width, width);
  }
};

template <Reducer reducer, typename T>
void FoldBlock(void* out, const void* x, const Block& block) {
  Folder<reducer, T>::Fold(static_cast<T*>(out), static_cast<const T*>(x), block);
}

}  // namespace

template <Isa isa>
FoldLoop FindFoldLoop(Reducer reducer, DataType dtype) {
  using enum Reducer;
  if (reducer == kSum) {
    if (dtype == DataType::INT64) return FoldBlock<kSum, uint64_t>;
    return dtype == DataType::FLOAT32 ? FoldBlock<kSum, float> : FoldBlock<kSum, double>;
  }
  if (reducer == kProduct) {
    return dtype == DataType::INT64 ? FoldBlock<kProduct, uint64_t> : FoldBlock<kProduct, double>;
  }
  if (reducer == kSumOfSquares) {
    return dtype == DataType::FLOAT32 ? FoldBlock<kSumOfSquares, float>
                                      : FoldBlock<kSumOfSquares, double>;
  }
  if (reducer == kLogSumExp) return FindLogSumExpLoop<isa>(dtype);
  return VisitOrderedType(dtype, [reducer]<typename T>(T) -> FoldLoop {
    return reducer == kMax ? FoldBlock<kMax, T> : FoldBlock<kMin, T>;
  });
}

template FoldLoop FindFoldLoop<simd::kIsa>(Reducer, DataType);

}  // namespace phi::cpu
