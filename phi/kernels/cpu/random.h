#pragma once

// The loops of the random ops, for float and double. Those that draw take the counter of their
// first element, and at most `kMaxDraw` elements.

#include <cstdint>

#include "phi/kernels/cpu/philox.h"

namespace phi::cpu {

inline constexpr int64_t kMaxDraw = 1024;

/// min(low + u * width, highest), for u in [0, 1).
template <typename T>
struct UniformRange {
  T low;
  T width;
  T highest;
};

template <Isa isa, typename T>
void DrawUniform(PhiloxCounter counter, UniformRange<T> range, int64_t count, T* out);

template <Isa isa, typename T>
void DrawGaussian(PhiloxCounter counter, T mean, T deviation, int64_t count, T* out);

template <Isa isa, typename T>
void DrawExponential(PhiloxCounter counter, T mean, int64_t count, T* out);

/// 1 where the upper 31 bits of an element's word are at least `threshold`, and 0 elsewhere.
template <Isa isa>
void DrawMask(PhiloxCounter counter, uint32_t threshold, int64_t count, uint8_t* mask);

/// x times `factor`, but 0 where there is a `mask` and it is 0. `out` overlaps no input.
template <Isa isa, typename T>
void ScaleKept(const T* x, const uint8_t* mask, T factor, int64_t count, T* out);

}  // namespace phi::cpu
