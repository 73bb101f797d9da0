#pragma once

#include <algorithm>
#include <cstddef>
#include <mutex>

#include "phi/core/allocator.h"

namespace phi::io {

/// Remembers the most bytes that were held at once.
class PeakAllocator : public Allocator {
 public:
  void* allocate(size_t bytes) override {
    const std::scoped_lock lock(mutex_);
    held_ += bytes;
    peak_ = std::max(peak_, held_);
    return ::operator new(bytes);
  }
  void deallocate(void* block, size_t bytes) noexcept override {
    const std::scoped_lock lock(mutex_);
    held_ -= bytes;
    ::operator delete(block);
  }
  size_t peak() const { return peak_; }

 private:
  std::mutex mutex_;
  size_t held_ = 0;
  size_t peak_ = 0;
};

}  // namespace phi::io
