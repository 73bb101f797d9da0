// The folds use the compiler's vector types, on which one expression serves vectors and single
// elements of every type.

#include "phi/kernels/cpu/fold.h"

#include <concepts>

#include "phi/backends/cpu/simd/target.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;
using simd::kLanes;

// Integer sums must be given unsigned types, which wrap.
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
#pragma GCC unroll 1
    for (int64_t i = 1; i < count; ++i) total = Combine<reducer>(total, Load<V>(x + i * stride));
    return total;
  }

  // Folds `count` adjacent vectors.
  static HWY_NOINLINE Vector Vectors(const T* x, int64_t count) {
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
    FewRows(out, halves, 2, width, width);
  }
};

template <Reducer reducer, typename T>
void FoldBlock(void* out, const void* x, const Block& block) {
  Folder<reducer, T>::Fold(static_cast<T*>(out), static_cast<const T*>(x), block);
}

template <typename T>
HWY_INLINE bool Matches(T value, T wanted) {
  return (value == wanted) | (value != value);
}

template <typename T>
int32_t LocateInRun(T wanted, const T* x, int64_t count) {
  constexpr int64_t kStep = 4 * kLanes<T>;
  int64_t first = 0;
  for (; first + kStep < count; first += kStep) {
    const simd::Tag<T> d;
    auto found = hn::FirstN(d, 0);
    for (int64_t i = first; i < first + kStep; i += kLanes<T>) {
      const auto values = hn::LoadU(d, x + i);
      found = hn::Or(found, hn::Eq(values, hn::Set(d, wanted)));
      if constexpr (std::floating_point<T>) found = hn::Or(found, hn::IsNaN(values));
    }
    if (!hn::AllFalse(d, found)) break;
  }
  while (!Matches(x[first], wanted)) ++first;
  return static_cast<int32_t>(first);
}

template <typename T>
void LocateInColumns(int32_t* __restrict found, const T* wanted, const T* x, const Block block) {
  for (int64_t i = 0; i < block.width; ++i) found[i] = 0;
  for (auto row = static_cast<int32_t>(block.rows - 1); row >= 0; --row) {
    const T* values = x + row * block.stride;
    for (int64_t i = 0; i < block.width; ++i) {
      const int32_t later = found[i];
      found[i] = Matches(values[i], wanted[i]) ? row : later;
    }
  }
}

template <typename T>
void LocateInBlock(int32_t* rows, const void* wanted, const void* x, const Block& block) {
  for (int64_t item = 0; item < block.items; ++item) {
    const T* item_wanted = static_cast<const T*>(wanted) + item * block.width;
    const T* item_x = static_cast<const T*>(x) + item * block.rows * block.stride;
    if (block.stride == 1) {
      rows[item] = LocateInRun(*item_wanted, item_x, block.rows);
    } else {
      LocateInColumns(rows + item * block.width, item_wanted, item_x, block);
    }
  }
}

template <typename Visitor>
auto VisitOrderedType(DataType dtype, Visitor visit) {
  if (dtype == DataType::UINT8) return visit(uint8_t{});
  if (dtype == DataType::INT32) return visit(int32_t{});
  if (dtype == DataType::INT64) return visit(int64_t{});
  return dtype == DataType::FLOAT32 ? visit(float{}) : visit(double{});
}

}  // namespace

template <Isa isa>
FoldLoop FindFoldLoop(Reducer reducer, DataType dtype) {
  using enum Reducer;
  if (reducer == kSum) {
    if (dtype == DataType::INT64) return FoldBlock<kSum, uint64_t>;
    return dtype == DataType::FLOAT32 ? FoldBlock<kSum, float> : FoldBlock<kSum, double>;
  }
  return VisitOrderedType(dtype, [reducer]<typename T>(T) -> FoldLoop {
    return reducer == kMax ? FoldBlock<kMax, T> : FoldBlock<kMin, T>;
  });
}

template <Isa isa>
LocateLoop FindLocateLoop(DataType dtype) {
  return VisitOrderedType(dtype, []<typename T>(T) -> LocateLoop { return LocateInBlock<T>; });
}

template FoldLoop FindFoldLoop<simd::kIsa>(Reducer, DataType);
template LocateLoop FindLocateLoop<simd::kIsa>(DataType);

}  // namespace phi::cpu
