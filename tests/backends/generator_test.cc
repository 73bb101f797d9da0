#include "phi/backends/generator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <thread>
#include <vector>

#include "phi/api/context.h"

namespace phi {
namespace {

TEST(Generator, HandsOutConsecutiveRangesUntilItIsSeededAgain) {
  Generator generator(7);
  EXPECT_EQ(generator.Reserve(3).first, 0U);
  const CounterRange second = generator.Reserve(5);
  EXPECT_EQ(second.seed, 7U);
  EXPECT_EQ(second.first, 3U);
  EXPECT_EQ(generator.offset(), 8U);

  generator.Seed(9);
  const CounterRange restarted = generator.Reserve(1);
  EXPECT_EQ(restarted.seed, 9U);
  EXPECT_EQ(restarted.first, 0U);
}

TEST(Generator, GivesNoCounterToTwoThreads) {
  constexpr size_t kThreads = 4;
  constexpr size_t kEach = 2000;
  Generator generator(1);
  std::vector<uint64_t> firsts(kThreads * kEach);
  std::vector<std::thread> threads(kThreads);
  for (size_t t = 0; t < kThreads; ++t) {
    threads[t] = std::thread([&, t] {
      for (size_t i = 0; i < kEach; ++i) firsts[t * kEach + i] = generator.Reserve(3).first;
    });
  }
  for (std::thread& thread : threads) thread.join();
  std::sort(firsts.begin(), firsts.end());
  for (size_t i = 0; i < firsts.size(); ++i) ASSERT_EQ(firsts[i], 3 * i);
}

TEST(Generator, UnseededOnesDiffer) {
  EXPECT_NE(Generator().Reserve(1).seed, Generator().Reserve(1).seed);
}

TEST(Generator, IsSharedByCopiesOfAContextAndByNoOtherContext) {
  const Context context({.seed = 0});
  const Context other({.seed = 0});
  const ContextGuard guard(context);
  EXPECT_EQ(Context::current().generator().Reserve(4).seed, 0U);
  EXPECT_EQ(context.generator().offset(), 4U);
  EXPECT_EQ(other.generator().offset(), 0U);

  seed(11);
  EXPECT_EQ(context.generator().Reserve(1).seed, 11U);
  EXPECT_EQ(other.generator().Reserve(1).seed, 0U);
}

}  // namespace
}  // namespace phi
