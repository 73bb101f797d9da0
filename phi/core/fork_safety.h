#pragma once

// A child of `fork` has one thread, so a mutex that another held would stay locked for ever. `fork`
// therefore waits until none of these locks is held.

#include <mutex>

namespace phi {

/// A `lock_guard` for short work that waits for no other thread. They may nest.
class ForkSafeLock {
 public:
  explicit ForkSafeLock(std::mutex& mutex);
  ~ForkSafeLock();
  ForkSafeLock(const ForkSafeLock&) = delete;
  ForkSafeLock& operator=(const ForkSafeLock&) = delete;

 private:
  std::mutex& mutex_;
};

/// The one mutex of the caching allocators, which is cheaper: `fork` locks it itself. No other lock
/// may be taken under it.
std::mutex& AllocatorMutex();

}  // namespace phi
