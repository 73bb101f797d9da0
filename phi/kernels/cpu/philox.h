#pragma once

// The random bits of every back end: Philox4x32-10, from Salmon, Moraes, Dror and Shaw, "Parallel
// random numbers: as easy as 1, 2, 3" (SC 2011). docs/random.md says how elements map to them.

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi {

/// One input of Philox. Each member gives two 32-bit words, the low one first: `seed` is the key,
/// and `index` and then `stream` are the counter.
struct PhiloxCounter {
  uint64_t seed;
  uint64_t index;
  uint64_t stream;
};

/// The 32-bit words that one counter gives.
inline constexpr int64_t kPhiloxWords = 4;

namespace cpu {

/// `RunPhilox` works on this many words at a time.
inline constexpr int64_t kPhiloxBatch = 64;

/// Writes the words of `counter` and of the indices after it: `count` of them, rounded up to a
/// multiple of `kPhiloxBatch`.
template <Isa isa>
void RunPhilox(PhiloxCounter counter, int64_t count, void* words);

}  // namespace cpu
}  // namespace phi
