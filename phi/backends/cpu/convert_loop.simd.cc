// Conversion between dtypes without a loop for each pair: elements widen exactly to one of four hub
// types, and narrow from there. Each value is therefore rounded once.

#include <concepts>
#include <cstddef>

#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/backends/cpu/simd/target.h"
#include "phi/core/convert.h"

namespace phi::cpu {
namespace {

namespace hn = simd::hn;

template <typename T>
using Hub = std::conditional_t<std::integral<T>, std::conditional_t<sizeof(T) <= 2, float, int64_t>,
                               std::conditional_t<Complex<T>, complex128, Compute<T>>>;

template <typename To, typename From>
[[gnu::flatten]] void ConvertArray(To* __restrict target, const From* __restrict source,
                                   int64_t count) {
  int64_t i = 0;
  if constexpr (simd::kIsa != Isa::BASELINE) {
    constexpr int64_t kLanes = simd::kLanes<float>;
    const simd::Tag<float> floats;
    const hn::Rebind<hwy::float16_t, simd::Tag<float>> halves;
    if constexpr (std::same_as<From, float16> && std::same_as<To, float>) {
      for (; i + kLanes <= count; i += kLanes) {
        const auto* first = reinterpret_cast<const hwy::float16_t*>(source + i);
        hn::StoreU(hn::PromoteTo(floats, hn::LoadU(halves, first)), floats, target + i);
      }
    } else if constexpr (std::same_as<From, float> && std::same_as<To, float16>) {
      for (; i + kLanes <= count; i += kLanes) {
        auto* first = reinterpret_cast<hwy::float16_t*>(target + i);
        hn::StoreU(hn::DemoteTo(halves, hn::LoadU(floats, source + i)), halves, first);
      }
    }
  }
  for (; i < count; ++i) {
    if constexpr (std::same_as<From, bool>) {
      target[i] = Convert<To>(reinterpret_cast<const uint8_t*>(source)[i] != 0);
    } else {
      target[i] = Convert<To>(source[i]);
    }
  }
}

template <typename From>
void Narrow(void* target, DataType to, const From* source, int64_t count) {
  VisitDataType(to,
                [&]<typename To>(To) { ConvertArray(static_cast<To*>(target), source, count); });
}

template <typename Via, typename From>
void ConvertVia(void* target, DataType to, const From* source, int64_t count) {
  if constexpr (std::same_as<From, Via>) {
    Narrow(target, to, source, count);
  } else if (to == kDataTypeOf<Via>) {
    ConvertArray(static_cast<Via*>(target), source, count);
  } else {
    constexpr int64_t kBlock = 256;
    alignas(64) std::byte space[kBlock * sizeof(Via)];
    auto* block = reinterpret_cast<Via*>(space);
    for (int64_t done = 0; done < count; done += kBlock) {
      const int64_t size = count - done < kBlock ? count - done : kBlock;
      ConvertArray(block, source + done, size);
      Narrow(static_cast<std::byte*>(target) + done * SizeOf(to), to, block, size);
    }
  }
}

}  // namespace

template <Isa isa>
void ConvertLoop(void* target, DataType to, const void* source, DataType from, int64_t count) {
  VisitDataType(from, [&]<typename From>(From) {
    const auto* first = static_cast<const From*>(source);
    if constexpr (std::integral<From>) {
      // Between integers a value wraps, which it would not from a floating hub.
      if (KindOf(to) == NumberKind::kInteger) return ConvertVia<int64_t>(target, to, first, count);
      if constexpr (sizeof(From) == 4) return ConvertVia<double>(target, to, first, count);
    }
    ConvertVia<Hub<From>>(target, to, first, count);
  });
}

template void ConvertLoop<simd::kIsa>(void*, DataType, const void*, DataType, int64_t);

}  // namespace phi::cpu
