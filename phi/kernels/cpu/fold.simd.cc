#include "phi/kernels/cpu/fold.h"

#include "phi/kernels/cpu/fold_loops.h"

namespace phi::cpu {
namespace {

template <Reducer reducer, typename T>
void FoldBlock(void* out, const void* x, const Block& block) {
  simd::Fold<reducer>(static_cast<T*>(out), static_cast<const T*>(x), block);
}

template <typename T>
HWY_INLINE bool Matches(T value, T wanted) {
  return (value == wanted) | (value != value);
}

template <typename T>
int32_t LocateInRun(T wanted, const T* x, int64_t count) {
  constexpr int64_t kStep = 4 * simd::kLanes<T>;
  int64_t first = 0;
  for (; first + kStep < count; first += kStep) {
    const simd::Tag<T> d;
    auto found = simd::hn::FirstN(d, 0);
    for (int64_t i = first; i < first + kStep; i += simd::kLanes<T>) {
      const auto values = simd::hn::LoadU(d, x + i);
      found = simd::hn::Or(found, simd::hn::Eq(values, simd::hn::Set(d, wanted)));
      if constexpr (std::floating_point<T>) found = simd::hn::Or(found, simd::hn::IsNaN(values));
    }
    if (!simd::hn::AllFalse(d, found)) break;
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
