// Stands between the process and glibc.

#include "heap_watch.h"

#include <sys/syscall.h>
#include <sys/types.h>

#include <atomic>
#include <bit>
#include <cerrno>

namespace {

std::atomic<size_t> largest = 0;
std::atomic<size_t> total = 0;

size_t Count(size_t bytes) {
  total += bytes;
  for (size_t seen = largest; seen < bytes && !largest.compare_exchange_weak(seen, bytes);) {
  }
  return bytes;
}

}  // namespace

HeapUse TakeHeapUse() { return {largest.exchange(0), total.exchange(0)}; }

// NOLINTBEGIN: the names and the signatures are glibc's.
extern "C" {

void* __libc_malloc(size_t bytes);
void* __libc_calloc(size_t count, size_t bytes);
void* __libc_realloc(void* block, size_t bytes);
void* __libc_memalign(size_t alignment, size_t bytes);
long syscall(long number, ...) noexcept;

void* malloc(size_t bytes) noexcept { return __libc_malloc(Count(bytes)); }
void* calloc(size_t count, size_t bytes) noexcept { return __libc_calloc(1, Count(count * bytes)); }
void* realloc(void* block, size_t bytes) noexcept { return __libc_realloc(block, Count(bytes)); }

void* aligned_alloc(size_t alignment, size_t bytes) noexcept {
  return __libc_memalign(alignment, Count(bytes));
}

int posix_memalign(void** block, size_t alignment, size_t bytes) noexcept {
  *block = aligned_alloc(alignment, bytes);
  return *block == nullptr ? ENOMEM : 0;
}

void* mmap(void* address, size_t bytes, int protection, int flags, int file,
           off_t offset) noexcept {
  return std::bit_cast<void*>(
      syscall(SYS_mmap, address, Count(bytes), protection, flags, file, offset));
}
}
// NOLINTEND
