#pragma once

// For a kernel's lists that grow with its tensors, where a `Buffer` will not do: the length is not
// known beforehand, or the items have constructors. A plain `std::vector` would take the memory
// behind the back of a host's allocator.

#include <cstddef>
#include <memory>
#include <type_traits>
#include <vector>

#include "phi/backends/context_base.h"
#include "phi/backends/cpu/caching_allocator.h"
#include "phi/core/allocation.h"

namespace phi {

/// A standard allocator over a context's CPU memory, which for a GPU's is the default allocator's.
template <typename T>
class ScratchAllocator {
 public:
  using value_type = T;
  using propagate_on_container_move_assignment = std::true_type;
  using propagate_on_container_swap = std::true_type;

  ScratchAllocator(const ContextBase& ctx)
      : source_(ctx.place().is_gpu() ? default_allocator() : ctx.allocator()) {}
  template <typename Other>
  ScratchAllocator(const ScratchAllocator<Other>& other) : source_(other.source_) {}
  // There is no move: a container that was moved from may allocate again.
  ScratchAllocator(const ScratchAllocator&) = default;
  ScratchAllocator& operator=(const ScratchAllocator&) = default;

  T* allocate(size_t count) const {
    return reinterpret_cast<T*>(AllocateFrom(*source_, count * sizeof(T), CPUPlace()));
  }
  void deallocate(T* block, size_t count) const noexcept {
    source_->deallocate(block, count * sizeof(T));
  }

  bool operator==(const ScratchAllocator&) const = default;

 private:
  template <typename>
  friend class ScratchAllocator;

  std::shared_ptr<Allocator> source_;
};

/// `ScratchVector<T> list(ctx)` is empty, and `ScratchVector<T> list(count, ctx)` holds zeros.
template <typename T>
using ScratchVector = std::vector<T, ScratchAllocator<T>>;

}  // namespace phi
