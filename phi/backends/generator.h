#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>

#include "phi/core/export.h"

namespace phi {

/// Counters of the sequence that `seed` names, from `first` on, that are one kernel's to use.
struct CounterRange {
  uint64_t seed;
  uint64_t first;
};

/// The state behind random ops. Their numbers are a function of a seed and a counter, so all that
/// there is to keep is the seed and how many counters have been handed out. Threads may share it.
class PHI_API Generator {
 public:
  /// Seeded from `std::random_device`.
  Generator();
  explicit Generator(uint64_t seed) : seed_(seed) {}

  /// Starts again at the first counter of `seed`.
  void Seed(uint64_t seed);

  /// Hands out the next `count` counters.
  CounterRange Reserve(uint64_t count);

  /// How many counters have been handed out since the last seeding. It takes no lock.
  uint64_t offset() const { return offset_.load(std::memory_order_relaxed); }

 private:
  std::mutex mutex_;  // Keeps a range from pairing one seed with the offset of another.
  uint64_t seed_;
  std::atomic<uint64_t> offset_ = 0;
};

}  // namespace phi
