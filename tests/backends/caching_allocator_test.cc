#include "phi/backends/cpu/caching_allocator.h"

#include <gtest/gtest.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace phi::test {
namespace {

constexpr size_t kHugePage = size_t{2} << 20;

// Blocks of this size are mapped one by one, so the system can tell which of them are kept.
bool IsMapped(void* block) { return msync(block, kHugePage, MS_ASYNC) == 0; }

TEST(CachingAllocator, GivesAlignedBlocksAndReusesThem) {
  const auto allocator = make_caching_allocator(32 * kHugePage);
  for (size_t bytes = 1; bytes < 5 * kHugePage; bytes += bytes / 3 + 1) {
    auto* block = static_cast<char*>(allocator->allocate(bytes));
    EXPECT_EQ(reinterpret_cast<uintptr_t>(block) % (bytes < kHugePage ? 64 : kHugePage), 0U);
    block[0] = block[bytes - 1] = 1;
    allocator->deallocate(block, bytes);
    ASSERT_EQ(allocator->allocate(bytes), block) << bytes;
    allocator->deallocate(block, bytes);
  }
}

TEST(CachingAllocator, KeepsOnlyTheNewestBlocksThatFitItsLimit) {
  const auto allocator = make_caching_allocator(2 * kHugePage);
  std::vector<void*> blocks(4);
  for (void*& block : blocks) block = allocator->allocate(kHugePage);
  for (void* block : blocks) allocator->deallocate(block, kHugePage);
  EXPECT_FALSE(IsMapped(blocks[0]) || IsMapped(blocks[1]));

  void* too_large = allocator->allocate(3 * kHugePage);
  allocator->deallocate(too_large, 3 * kHugePage);
  EXPECT_FALSE(IsMapped(too_large));
  EXPECT_TRUE(IsMapped(blocks[2]) && IsMapped(blocks[3]));

  allocator->release_cached();
  EXPECT_FALSE(IsMapped(blocks[2]) || IsMapped(blocks[3]));
}

TEST(CachingAllocator, ReturnsNullForWhatNoMachineHas) {
  EXPECT_EQ(default_allocator()->allocate(SIZE_MAX), nullptr);
  EXPECT_EQ(default_allocator()->allocate(size_t{1} << 48), nullptr);
}

TEST(CachingAllocator, NeverGivesTwoThreadsOneBlock) {
  const auto allocator = make_caching_allocator(4096);
  std::atomic<int> spoiled = 0;
  std::vector<std::thread> threads;
  for (char mark = 1; mark <= 4; ++mark) {
    threads.emplace_back([&, mark] {
      for (int round = 0; round < 2000; ++round) {
        const int bytes = 200 + round % 7 * 100;
        auto* block = static_cast<char*>(allocator->allocate(bytes));
        std::fill_n(block, bytes, mark);
        spoiled += static_cast<int>(std::count(block, block + bytes, mark) != bytes);
        allocator->deallocate(block, bytes);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(spoiled, 0);
}

}  // namespace
}  // namespace phi::test
