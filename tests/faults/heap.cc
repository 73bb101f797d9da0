#include "tests/faults/heap.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace phi::test::heap {

std::atomic<int64_t> live_bytes = 0;
std::atomic<int64_t> until_failure = -1;

namespace {

// A block's size stands before it, and before that how far it is from the start of malloc's.
void* Allocate(size_t bytes, size_t alignment = alignof(std::max_align_t)) noexcept {
  const size_t lead = std::max(alignment, 2 * sizeof(size_t));
  void* start = nullptr;
  if (until_failure-- == 0 || posix_memalign(&start, lead, lead + bytes) != 0) return nullptr;
  auto* block = static_cast<size_t*>(start) + lead / sizeof(size_t);
  block[-1] = bytes;
  block[-2] = lead;
  live_bytes += static_cast<int64_t>(bytes);
  return block;
}

void* OrThrow(void* block) { return block != nullptr ? block : throw std::bad_alloc(); }

void Free(void* address) noexcept {
  if (address == nullptr) return;
  const auto* block = static_cast<const size_t*>(address);
  live_bytes -= static_cast<int64_t>(block[-1]);
  std::free(static_cast<std::byte*>(address) - block[-2]);
}

}  // namespace
}  // namespace phi::test::heap

using namespace phi::test::heap;

// The array forms call these, or else are ASan's own on both sides.
// clang-format off
void* operator new(size_t bytes) { return OrThrow(Allocate(bytes)); }
void* operator new(size_t bytes, const std::nothrow_t&) noexcept { return Allocate(bytes); }
void* operator new(size_t bytes, std::align_val_t to) { return OrThrow(Allocate(bytes, static_cast<size_t>(to))); }
void operator delete(void* block) noexcept { Free(block); }
void operator delete(void* block, size_t) noexcept { Free(block); }
void operator delete(void* block, std::align_val_t) noexcept { Free(block); }
void operator delete(void* block, size_t, std::align_val_t) noexcept { Free(block); }
// clang-format on
