#include "phi/core/pattern_cache.h"

#include <algorithm>

#include "phi/core/fork_safety.h"

namespace phi {

size_t PatternCache::size() {
  const ForkSafeLock lock(mutex_);
  return slots_.size();
}

void PatternCache::Clear() {
  const ForkSafeLock lock(mutex_);
  slots_.clear();
}

std::shared_ptr<const void> PatternCache::FindErased(std::type_index type, uint64_t key) {
  const ForkSafeLock lock(mutex_);
  return Touch(type, key);
}

std::shared_ptr<const void> PatternCache::Insert(std::type_index type, uint64_t key,
                                                 std::shared_ptr<const void> entry) {
  const ForkSafeLock lock(mutex_);
  if (auto earlier = Touch(type, key)) return earlier;
  if (slots_.size() == kCapacity) slots_.pop_back();
  return slots_.insert(slots_.begin(), {type, key, std::move(entry)})->entry;
}

std::shared_ptr<const void> PatternCache::Touch(std::type_index type, uint64_t key) {
  const auto slot = std::find_if(slots_.begin(), slots_.end(), [&](const Slot& candidate) {
    return candidate.type == type && candidate.key == key;
  });
  if (slot == slots_.end()) return nullptr;
  std::rotate(slots_.begin(), slot, slot + 1);
  return slots_.front().entry;
}

}  // namespace phi
