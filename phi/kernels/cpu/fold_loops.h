#pragma once

// Pairwise folds, for `*.simd.cc` files. They use the compiler's vector types, on which one
// expression serves vectors and single elements of every type.

#include <cstdint>

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/fold.h"

namespace phi::simd {
inline namespace PHI_ISA {

using cpu::Block;
using cpu::Reducer;

/// Integer sums must be given unsigned types, which wrap.
template <Reducer reducer, typename V>
HWY_INLINE V Combine(V a, V b) {
  if constexpr (reducer == Reducer::kSum) {
    return a + b;
  } else {
    const V chosen = reducer == Reducer::kMax ? (a > b ? a : b) : (a < b ? a : b);
    return a != a ? a : chosen;  // A NaN in `b` has been chosen already.
  }
}

template <Reducer reducer, typename T>
class Folder {
 public:
  static void Fold(T* out, const T* x, const Block& block) {
    const auto [items, rows, width, stride] = block;
    if (stride == 1) {
      for (int64_t item = 0; item < items; ++item) out[item] = Run(x + item * rows, rows);
      return;
    }
    for (int64_t item = 0; item < items; ++item) {
      Columns(out + item * width, x + item * rows * stride, rows, width, stride);
    }
  }

 private:
  static constexpr int64_t kFanIn = 8;  // Operands that are combined in registers.
  static constexpr int64_t kMaxWidth = cpu::kMaxBlockWidthBytes / sizeof(T);

  template <int64_t lanes>
  struct Lanes {
    using Vector [[gnu::vector_size(lanes * sizeof(T))]] = T;
  };
  using Vector = typename Lanes<kLanes<T>>::Vector;

  template <typename V>
  static HWY_INLINE V Load(const T* x) {
    V value;
    __builtin_memcpy(&value, x, sizeof(V));
    return value;
  }

  // Folds `count` operands that are `stride` apart.
  template <typename V, int64_t count>
  static HWY_INLINE V Tree(const T* x, int64_t stride) {
    if constexpr (count == 1) {
      return Load<V>(x);
    } else {
      return Combine<reducer>(Tree<V, count / 2>(x, stride),
                              Tree<V, count / 2>(x + count / 2 * stride, stride));
    }
  }

  // The same for up to `kFanIn` of them.
  template <typename V>
  static HWY_INLINE V Few(const T* x, int64_t count, int64_t stride) {
    if (count == kFanIn) return Tree<V, kFanIn>(x, stride);
    V total = Load<V>(x);
    for (int64_t i = 1; i < count; ++i) total = Combine<reducer>(total, Load<V>(x + i * stride));
    return total;
  }

  // Folds `count` adjacent vectors.
  static Vector Vectors(const T* x, int64_t count) {
    constexpr int64_t kLeaf = 4 * kFanIn;
    if (count <= kFanIn) return Few<Vector>(x, count, kLanes<T>);
    if (count == kLeaf) return Tree<Vector, kLeaf>(x, kLanes<T>);
    const int64_t half = int64_t{1} << (63 - __builtin_clzll(count - 1));
    const Vector first = Vectors(x, half);
    return Combine<reducer>(first, Vectors(x + half * kLanes<T>, count - half));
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

  // Folds `count` adjacent elements, with vectors of `lanes` and then narrower ones for the rest.
  template <int64_t lanes = kLanes<T>>
  static HWY_INLINE T Run(const T* x, int64_t count) {
    if constexpr (lanes * sizeof(T) < 16) {
      return Few<T>(x, count, 1);
    } else {
      if (count < lanes) return Run<lanes / 2>(x, count);
      T total;
      if constexpr (lanes == kLanes<T>) {
        total = Across<lanes>(count < 2 * lanes ? Load<Vector>(x) : Vectors(x, count / lanes));
      } else {
        total = Across<lanes>(Load<typename Lanes<lanes>::Vector>(x));
      }
      const int64_t rest = count % lanes;
      return rest == 0 ? total : Combine<reducer>(total, Few<T>(x + count - rest, rest, 1));
    }
  }

  // Folds up to `kFanIn` rows. `out` may be the first of them.
  static void FewRows(T* out, const T* x, int64_t rows, int64_t width, int64_t stride) {
    int64_t i = 0;
    for (; i + kLanes<T> <= width; i += kLanes<T>) {
      const auto total = Few<Vector>(x + i, rows, stride);
      __builtin_memcpy(out + i, &total, sizeof(total));
    }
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
    }
    FewRows(out, x, rows, width, stride);
  }

  static void Columns(T* out, const T* x, int64_t rows, int64_t width, int64_t stride) {
    if (rows * width <= 4 * kFanIn * kMaxWidth) return Rounds(out, x, rows, width, stride);
    alignas(64) T halves[2 * kMaxWidth];
    const int64_t half = rows / 2;
    Columns(halves, x, half, width, stride);
    Columns(halves + width, x + half * stride, rows - half, width, stride);
    FewRows(out, halves, 2, width, width);
  }
};

template <Reducer reducer, typename T>
HWY_INLINE void Fold(T* out, const T* x, const Block& block) {
  Folder<reducer, T>::Fold(out, x, block);
}

}  // namespace PHI_ISA
}  // namespace phi::simd
