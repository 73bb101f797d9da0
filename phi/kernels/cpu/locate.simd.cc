#include <concepts>

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/fold.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;
using simd::kLanes;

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

}  // namespace

template <Isa isa>
LocateLoop FindLocateLoop(DataType dtype) {
  return VisitOrderedType(dtype, []<typename T>(T) -> LocateLoop { return LocateInBlock<T>; });
}

template LocateLoop FindLocateLoop<simd::kIsa>(DataType);

}  // namespace phi::cpu
