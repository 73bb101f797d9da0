#pragma once

// Fixed-size blocks from a bounded free list of the calling thread. Tensor headers, storage records
// and the data of small tensors live in them, so a small op never reaches malloc.

#include <cstddef>

#include "phi/core/export.h"

namespace phi {

inline constexpr size_t kSmallBlockBytes = 512;
inline constexpr size_t kCacheLineBytes = 64;

/// `kSmallBlockBytes` bytes, aligned to a cache line.
PHI_API void* AllocateSmallBlock();

/// Any thread may free a block.
PHI_API void FreeSmallBlock(void* block) noexcept;

}  // namespace phi
