#pragma once

#include <cstddef>

#include "phi/core/export.h"

namespace phi {

/// A source of memory for tensors and scratch space. It is called from any thread, and each tensor
/// keeps the allocator that made it alive.
class PHI_API Allocator {
 public:
  virtual ~Allocator() = default;

  /// At least `bytes` bytes, never 0, aligned to 16; kernels run faster on 64.
  /// Throws or returns null if there is no memory.
  virtual void* allocate(size_t bytes) = 0;

  /// Takes back a block, with the size that was asked for.
  virtual void deallocate(void* block, size_t bytes) noexcept = 0;

  /// Returns whatever is kept for reuse to the system.
  virtual void release_cached() {}
};

}  // namespace phi
