#include "phi/program/recycling_allocator.h"

#include <algorithm>
#include <new>

#include "phi/core/fork_safety.h"

namespace phi::program {

void* RecyclingAllocator::allocate(size_t bytes) {
  {
    const ForkSafeLock lock(mutex_);
    const auto found = by_size_.find(bytes);
    if (found != by_size_.end() && !found->second.blocks.empty()) {
      auto& [blocks, untouched] = found->second;
      void* block = blocks.back();
      blocks.pop_back();
      untouched = std::min(untouched, blocks.size());
      return block;
    }
  }
  return host_->allocate(bytes);
}

void RecyclingAllocator::deallocate(void* block, size_t bytes) noexcept {
  try {
    const ForkSafeLock lock(mutex_);
    if (is_running_) return by_size_[bytes].blocks.push_back(block);
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): it goes back, then.
  }
  host_->deallocate(block, bytes);
}

void RecyclingAllocator::release_cached() {
  BeginRun();
  EndRun();
}

void RecyclingAllocator::BeginRun() {
  const ForkSafeLock lock(mutex_);
  is_running_ = true;
  for (auto& [bytes, free] : by_size_) free.untouched = free.blocks.size();
}

void RecyclingAllocator::EndRun() {
  const ForkSafeLock lock(mutex_);
  is_running_ = false;
  for (auto& [bytes, free] : by_size_) {
    const auto used = free.blocks.begin() + static_cast<ptrdiff_t>(free.untouched);
    std::for_each(free.blocks.begin(), used,
                  [&, size = bytes](void* block) { host_->deallocate(block, size); });
    free.blocks.erase(free.blocks.begin(), used);
    free.untouched = 0;
  }
  std::erase_if(by_size_, [](const auto& entry) { return entry.second.blocks.empty(); });
}

}  // namespace phi::program
