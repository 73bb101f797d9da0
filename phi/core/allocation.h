#pragma once

#include <cstddef>
#include <new>

#include "phi/core/allocator.h"
#include "phi/core/error.h"
#include "phi/core/place.h"

namespace phi {

/// A block of an allocator of memory at `place`. An error if it has none, however it says so.
inline std::byte* AllocateFrom(Allocator& allocator, size_t bytes, Place place) {
  void* block = nullptr;
  try {
    block = allocator.allocate(bytes);
  } catch (const std::bad_alloc&) {
    block = nullptr;
  }
  if (block == nullptr) Fail("out of memory: ", bytes, " bytes cannot be had on ", place);
  return static_cast<std::byte*>(block);
}

}  // namespace phi
