#include "phi/core/small_block.h"

#include <new>
#include <utility>

#include "phi/core/sanitizer.h"

namespace phi::detail {
namespace {

constexpr std::align_val_t kAlignment{kCacheLineBytes};
constexpr int kBlocksKept = kAddressSanitizer ? 0 : 256;

struct FreeBlock {
  FreeBlock* next;
};

// Trivially destructible, so that using it needs no guard, even while the thread is ending.
struct FreeList {
  FreeBlock* head;
  int room;  // 0 before the thread's `Janitor` exists, and after it is gone.
  bool has_janitor;
};

constinit thread_local FreeList free_list{};

struct Janitor {
  ~Janitor() {
    free_list.room = 0;
    while (free_list.head != nullptr) {
      ::operator delete(std::exchange(free_list.head, free_list.head->next), kAlignment);
    }
  }
};

[[gnu::noinline]] void* AllocateFromHeap() {
  if (!std::exchange(free_list.has_janitor, true)) {
    thread_local const Janitor janitor;
    free_list.room = kBlocksKept;
  }
  return ::operator new(kSmallBlockBytes, kAlignment);
}

}  // namespace

void* AllocateSmallBlock() {
  FreeList& list = free_list;
  if (list.head == nullptr) return AllocateFromHeap();
  ++list.room;
  return std::exchange(list.head, list.head->next);
}

void FreeSmallBlock(void* block) noexcept {
  FreeList& list = free_list;
  if (list.room == 0) return ::operator delete(block, kAlignment);
  --list.room;
  list.head = new (block) FreeBlock{list.head};
}

}  // namespace phi::detail
