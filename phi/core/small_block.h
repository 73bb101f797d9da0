#pragma once

// Fixed-size blocks from a bounded free list of the calling thread. Tensor headers, storage records
// and the data of small tensors live in them, so a small op never reaches malloc.

#include <cstddef>
#include <cstdint>

#include "phi/core/export.h"

namespace phi {

/// Internal.
inline constexpr int64_t kCacheLineBytes = 64;

namespace detail {

inline constexpr size_t kSmallBlockBytes = 512;

/// `kSmallBlockBytes` bytes, aligned to a cache line.
PHI_API void* AllocateSmallBlock();

/// Any thread may free a block.
PHI_API void FreeSmallBlock(void* block) noexcept;

}  // namespace detail
}  // namespace phi
