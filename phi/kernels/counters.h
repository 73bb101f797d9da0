#pragma once

// Which of Philox's counters a call of a random op uses.

#include <cstdint>

#include "phi/backends/context_base.h"
#include "phi/kernels/philox.h"

namespace phi {

/// Keeps the ops independent of each other when they are given the same seed.
enum class Stream : uint8_t {
  kUniform,
  kGaussian,
  kDropout,
  kRandint,
  kRandperm,
  kBernoulli,
  kMultinomial,
  kExponential,
  kTruncatedGaussian,
};

/// The first counter of a call whose `numel` elements each take the bits of one `Unit`. With a
/// `seed` of 0, the counters are the generator's.
template <typename Unit>
PhiloxCounter TakeCounters(const ContextBase& ctx, int64_t seed, Stream stream, int64_t numel) {
  const CounterRange range = seed != 0
                                 ? CounterRange{static_cast<uint64_t>(seed), 0}
                                 : ctx.generator().Reserve(CeilDiv(numel, kDrawsPerCounter<Unit>));
  return {range.seed, range.first, static_cast<uint64_t>(stream)};
}

}  // namespace phi
