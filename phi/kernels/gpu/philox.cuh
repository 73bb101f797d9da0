#pragma once

#include <cstdint>

#include "phi/backends/gpu/pack.cuh"
#include "phi/kernels/philox.h"

namespace phi::gpu {

template <typename Unit>
using Draws = Pack<Unit, kDrawsPerCounter<Unit>>;

/// The draws of the counter that comes `steps` after `counter`.
template <typename Unit>
__device__ Draws<Unit> RunPhilox(const PhiloxCounter& counter, int64_t steps) {
  const auto low = [](uint64_t pair) { return static_cast<uint32_t>(pair); };
  const auto high = [](uint64_t pair) { return static_cast<uint32_t>(pair >> 32); };
  const uint64_t index = counter.index + steps;
  Draws<uint32_t> x{low(index), high(index), low(counter.stream), high(counter.stream)};
#pragma unroll
  for (uint32_t round = 0; round < kPhiloxRounds; ++round) {
    const uint64_t first = uint64_t{x[0]} * kPhiloxFactor0;
    const uint64_t second = uint64_t{x[2]} * kPhiloxFactor1;
    x = {high(second) ^ x[1] ^ (low(counter.seed) + round * kPhiloxKeyStep0), low(second),
         high(first) ^ x[3] ^ (high(counter.seed) + round * kPhiloxKeyStep1), low(first)};
  }
  if constexpr (sizeof(Unit) == sizeof(uint32_t)) {
    return x;
  } else {
    return {uint64_t{x[1]} << 32 | x[0], uint64_t{x[3]} << 32 | x[2]};
  }
}

}  // namespace phi::gpu
