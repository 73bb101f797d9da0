#include "phi/core/pattern_cache.h"

#include <gtest/gtest.h>

#include <latch>
#include <thread>

namespace phi::test {
namespace {

TEST(PatternCache, KeysEntriesByTypeAndNumber) {
  PatternCache cache;
  EXPECT_EQ(*cache.GetOrBuild<int>([] { return 1; }), 1);
  EXPECT_EQ(*cache.GetOrBuild<int>([] { return 2; }), 1);
  EXPECT_EQ(*cache.GetOrBuild<int>([] { return 3; }, 7), 3);
  EXPECT_FALSE(cache.Find<double>());
}

TEST(PatternCache, DropsTheLeastRecentlyUsedEntry) {
  PatternCache cache;
  for (size_t key = 0; key <= PatternCache::kCapacity; ++key) {
    cache.GetOrBuild<int>([] { return 0; }, key);
    EXPECT_TRUE(cache.Find<int>(0));
  }
  EXPECT_EQ(cache.size(), PatternCache::kCapacity);
  EXPECT_FALSE(cache.Find<int>(1));
  EXPECT_TRUE(cache.Find<int>(2));
}

TEST(PatternCache, LeavesAnEntryToItsUserWhenCleared) {
  PatternCache cache;
  const auto entry = cache.GetOrBuild<int>([] { return 5; });
  cache.Clear();
  EXPECT_EQ(cache.size(), 0U);
  EXPECT_EQ(entry.use_count(), 1);
}

TEST(PatternCache, GivesRacingBuildersOneEntry) {
  PatternCache cache;
  std::latch both_building(2);
  const auto get = [&] {
    return cache.GetOrBuild<int>([&] {
      both_building.arrive_and_wait();
      return 0;
    });
  };
  std::shared_ptr<const int> theirs;
  std::thread other([&] { theirs = get(); });
  const auto ours = get();
  other.join();
  EXPECT_EQ(ours.get(), theirs.get());
}

}  // namespace
}  // namespace phi::test
