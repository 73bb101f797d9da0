#pragma once

// Highway for a `*.simd.cc` file, which the build compiles once per ISA with that ISA's flags.
//
// An inline function that such a file shares with other files could be emitted with AVX2
// instructions and then picked by the linker for every caller. So whatever a leaf file calls must
// be inlined, local to it, or named after the ISA, as everything in `phi::simd` is.

#ifndef PHI_ISA
#error "Only files named *.simd.cc may include this header."
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::simd {
inline namespace PHI_ISA {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Isa kIsa = Isa::PHI_ISA;

template <typename T>
using Tag = hn::ScalableTag<T>;

template <typename T>
using Vec = hn::Vec<Tag<T>>;

template <typename T>
constexpr int64_t kLanes = hn::MaxLanes(Tag<T>{});

/// The first `count` elements at `source`, and zeros after them. It reads no other memory.
template <typename D, typename T = hn::TFromD<D>>
HWY_INLINE hn::Vec<D> LoadFirst(D d, const T* source, int64_t count) {
  if constexpr (kIsa != Isa::BASELINE && sizeof(T) >= 4) {
    return hn::MaskedLoad(hn::FirstN(d, count), d, source);
  } else {
    T lanes[hn::MaxLanes(D{})] = {};
    for (int64_t i = 0; i < count; ++i) lanes[i] = source[i];
    return hn::LoadU(d, lanes);
  }
}

/// Stores the first `count` lanes of `vector`, and touches no other memory.
template <typename D, typename T = hn::TFromD<D>>
HWY_INLINE void StoreFirst(hn::Vec<D> vector, D d, T* target, int64_t count) {
  // AVX2 has a masked store too, but AMD runs it in microcode.
  if constexpr (kIsa == Isa::AVX512 && sizeof(T) >= 4) {
    hn::BlendedStore(vector, hn::FirstN(d, count), d, target);
  } else {
    constexpr int64_t kCount = hn::MaxLanes(D{});
    T lanes[kCount];
    hn::StoreU(vector, d, lanes);
    const T* source = lanes;
#pragma GCC unroll 8
    for (int64_t piece = kCount; piece > 0; piece /= 2) {
      if ((count & piece) == 0) continue;
      __builtin_memcpy(target, source, piece * sizeof(T));
      target += piece;
      source += piece;
    }
  }
}

}  // namespace PHI_ISA
}  // namespace phi::simd
