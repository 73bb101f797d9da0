#include "phi/backends/cpu/caching_allocator.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <mutex>
#include <new>

#include "phi/core/fork_safety.h"
#include "phi/core/sanitizer.h"
#include "phi/core/small_block.h"

namespace phi {
namespace {

constexpr size_t kHugePageBytes = size_t{2} << 20;
constexpr size_t kMappedBytes = kHugePageBytes / 2;  // From here on, blocks are whole huge pages.
constexpr size_t kLargestBytes = size_t{1} << 48;

constexpr size_t RoundUp(size_t bytes, size_t step) { return (bytes + step - 1) / step * step; }

// Sizes are rounded up to one of four steps per power of two, so that near sizes share blocks.
struct SizeClass {
  static constexpr size_t kCount = size_t{4} * 49;

  explicit SizeClass(size_t asked) {
    asked = std::max<size_t>(asked, 4 * kCacheLineBytes);
    if (asked >= kMappedBytes) asked = RoundUp(asked, kHugePageBytes);
    const auto shift = static_cast<size_t>(std::bit_width(asked)) - 3;
    bytes = RoundUp(asked, size_t{1} << shift);
    if (bytes == kMappedBytes) bytes = kHugePageBytes;
    const auto octave = static_cast<size_t>(std::bit_width(bytes)) - 3;
    index = 4 * octave + (bytes >> octave) - 4;
  }

  size_t bytes;
  size_t index;
};

void* SystemAllocate(size_t bytes) {
  if (bytes < kMappedBytes) return std::aligned_alloc(kCacheLineBytes, bytes);
  // Huge pages need an aligned range: map one page too many and trim both ends.
  void* mapped = mmap(nullptr, bytes + kHugePageBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) return nullptr;
  const auto address = reinterpret_cast<uintptr_t>(mapped);
  const size_t lead = RoundUp(address, kHugePageBytes) - address;
  std::byte* block = static_cast<std::byte*>(mapped) + lead;
  if (lead > 0) munmap(mapped, lead);
  munmap(block + bytes, kHugePageBytes - lead);
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

void SystemFree(void* block, size_t bytes) {
  Unpoison(block, bytes);
  if (bytes < kMappedBytes) return std::free(block);
  munmap(block, bytes);
}

// A place in a circular list.
struct Link {
  Link* previous = this;
  Link* next = this;

  bool alone() const { return next == this; }
  void InsertAfter(Link& head) {
    previous = &head;
    next = head.next;
    next->previous = head.next = this;
  }
  void Remove() const {
    previous->next = next;
    next->previous = previous;
  }
};

// Written over the start of a cached block, so that freeing never allocates.
struct CachedBlock {
  Link by_size;
  Link by_age;
  size_t bytes = 0;

  static CachedBlock* BySize(Link* link) { return reinterpret_cast<CachedBlock*>(link); }
  static CachedBlock* ByAge(Link* link) { return BySize(link - 1); }
};

class CachingAllocator final : public Allocator {
 public:
  explicit CachingAllocator(size_t limit) : limit_(limit) {}
  ~CachingAllocator() override { Trim(0); }

  void* allocate(size_t bytes) override {
    if (bytes > kLargestBytes) return nullptr;
    const SizeClass size(bytes);
    void* block = Reuse(size);
    if (block == nullptr) block = SystemAllocate(size.bytes);
    if (block == nullptr) {
      release_cached();
      block = SystemAllocate(size.bytes);
    }
    if (block != nullptr) {
      Poison(block, size.bytes);
      Unpoison(block, bytes);
    }
    return block;
  }

  void deallocate(void* block, size_t bytes) noexcept override {
    const SizeClass size(bytes);
    if (size.bytes > limit_) return SystemFree(block, size.bytes);
    Poison(block, size.bytes);
    Unpoison(block, sizeof(CachedBlock));
    auto* cached = new (block) CachedBlock;
    cached->bytes = size.bytes;
    const std::lock_guard lock(mutex_);
    Trim(limit_ - size.bytes);
    cached->by_size.InsertAfter(by_size_[size.index]);
    cached->by_age.InsertAfter(by_age_);
    cached_bytes_ += size.bytes;
  }

  void release_cached() override {
    const std::lock_guard lock(mutex_);
    Trim(0);
  }

 private:
  // The block freed last is the likeliest to be in the processor's cache.
  void* Reuse(SizeClass size) {
    const std::lock_guard lock(mutex_);
    const Link& list = by_size_[size.index];
    return list.alone() ? nullptr : Take(CachedBlock::BySize(list.next));
  }

  CachedBlock* Take(CachedBlock* block) {
    block->by_size.Remove();
    block->by_age.Remove();
    cached_bytes_ -= block->bytes;
    return block;
  }

  void Trim(size_t bytes) {
    while (cached_bytes_ > bytes) {
      CachedBlock* oldest = Take(CachedBlock::ByAge(by_age_.previous));
      SystemFree(oldest, oldest->bytes);
    }
  }

  std::mutex& mutex_ = AllocatorMutex();
  size_t limit_;
  size_t cached_bytes_ = 0;
  std::array<Link, SizeClass::kCount> by_size_;
  Link by_age_;
};

size_t DefaultLimit() {
  const auto memory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  return std::min(memory / 8, size_t{1} << 30);
}

}  // namespace

std::shared_ptr<Allocator> make_caching_allocator(size_t limit) {
  return std::make_shared<CachingAllocator>(limit);
}

const std::shared_ptr<Allocator>& default_allocator() {
  // Never destroyed: global destructors may still run ops.
  static const auto* const allocator = new auto(make_caching_allocator(DefaultLimit()));
  return *allocator;
}

}  // namespace phi
