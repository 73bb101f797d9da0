#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <typeindex>
#include <typeinfo>
#include <utility>
#include <vector>

#include "phi/core/export.h"

namespace phi {

/// What kernels have derived from one sparse pattern or LoD: a row schedule, a transpose.
/// An entry is immutable, holds structure and never values, and must not own the pattern that it
/// is cached on. The cache is safe across threads and drops its least recently used entry when
/// full.
class PHI_API PatternCache {
 public:
  /// Internal.
  static constexpr size_t kCapacity = 16;

  /// The entry of this type and key, or null.
  template <typename Entry>
  std::shared_ptr<const Entry> Find(uint64_t key = 0) {
    return std::static_pointer_cast<const Entry>(FindErased(typeid(Entry), key));
  }

  /// The entry of this type and key; `build()` makes it if there is none. It runs outside the lock,
  /// so threads that race may each build one, and all then use the first.
  template <typename Entry, typename Build>
  std::shared_ptr<const Entry> GetOrBuild(const Build& build, uint64_t key = 0) {
    if (auto found = Find<Entry>(key)) return found;
    return std::static_pointer_cast<const Entry>(
        Insert(typeid(Entry), key, std::make_shared<const Entry>(build())));
  }

  size_t size();

  /// Drops every entry. Kernels that are running keep theirs until they finish.
  void Clear();

 private:
  struct Slot {
    std::type_index type;
    uint64_t key;
    std::shared_ptr<const void> entry;
  };

  std::shared_ptr<const void> FindErased(std::type_index type, uint64_t key);
  std::shared_ptr<const void> Insert(std::type_index type, uint64_t key,
                                     std::shared_ptr<const void> entry);
  std::shared_ptr<const void> Touch(std::type_index type, uint64_t key);

  std::mutex mutex_;
  std::vector<Slot> slots_;  // Most recently used first.
};

}  // namespace phi
