#include "phi/backends/cpu/parallel.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <stdexcept>
#include <thread>

#include "phi/phi.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

CPUContext WithThreads(int threads) { return CPUContext(nullptr, make_thread_pool(threads)); }

// Whether each index is visited once, in ranges that are long enough.
bool Covers(const CPUContext& ctx, int64_t count, int64_t grain) {
  std::vector<std::atomic<int>> visits(count);
  std::atomic<bool> too_short = false;
  parallel_for(ctx, count, grain, [&](int64_t begin, int64_t end) {
    if (end - begin < std::min(grain, count)) too_short = true;
    for (int64_t i = begin; i < end; ++i) ++visits[i];
  });
  return !too_short && std::ranges::all_of(visits, [](const auto& n) { return n == 1; });
}

// Returns only if the pool runs that many tasks at once.
void Meet(ThreadPool& pool, int tasks) {
  std::latch everyone(tasks);
  pool.run(tasks, [&](int /*task*/) { everyone.arrive_and_wait(); });
}

TEST(ParallelFor, CoversEachIndexOnce) {
  for (const int threads : {1, 2, 5}) {
    const CPUContext ctx = WithThreads(threads);
    for (const int64_t count : {0, 1, 2, 3, 41, 1000}) {
      for (const int64_t grain : {0, 1, 7, 500, 2000}) {
        EXPECT_TRUE(Covers(ctx, count, grain)) << threads << ' ' << count << ' ' << grain;
      }
    }
  }
}

TEST(ParallelFor, RunsANestedCallOnItsCallersThread) {
  const CPUContext ctx = WithThreads(3);
  std::atomic<int64_t> done_at_home = 0;
  parallel_for(ctx, 24, 1, [&](int64_t begin, int64_t end) {
    const auto home = std::this_thread::get_id();
    parallel_for(ctx, (end - begin) * 100, 1, [&](int64_t first, int64_t last) {
      if (std::this_thread::get_id() == home) done_at_home += last - first;
    });
  });
  EXPECT_EQ(done_at_home, 2400);
}

TEST(ParallelFor, ServesConcurrentCallers) {
  const CPUContext ctx = WithThreads(3);
  std::atomic<int> covered = 0;
  std::vector<std::thread> callers(4);
  for (std::thread& caller : callers) {
    caller = std::thread([&] {
      for (int round = 0; round < 200; ++round) covered += static_cast<int>(Covers(ctx, 300, 1));
    });
  }
  for (std::thread& caller : callers) caller.join();
  EXPECT_EQ(covered, 800);
}

TEST(ParallelFor, RethrowsAndStaysUsable) {
  const CPUContext ctx = WithThreads(3);
  const auto throw_in_last = [](int64_t /*begin*/, int64_t end) {
    if (end == 100) throw std::out_of_range("last");
  };
  EXPECT_THROW(parallel_for(ctx, 100, 1, throw_in_last), std::out_of_range);
  EXPECT_REFUSED(parallel_for(ctx, 100, 1, [](int64_t, int64_t) { Fail("all"); }), "all");
  EXPECT_TRUE(Covers(ctx, 100, 1));
}

TEST(ThreadPool, WorksInBothProcessesAfterFork) {
  constexpr int64_t kCount = 1 << 20;
  const auto pool = make_thread_pool(2);
  const ContextGuard guard(Context({.thread_pool = pool}));
  const auto sum_of_ones = [&] {
    Meet(*pool, 2);
    return matmul(ones({1024}), matmul(ones({1024, 1024}), ones({1024}))).to_vector<float>()[0];
  };
  ASSERT_EQ(sum_of_ones(), kCount);
  const pid_t child = fork();
  ASSERT_GE(child, 0);
  if (child == 0) {
    alarm(60);  // A child that hangs must not outlive the test.
    _exit(sum_of_ones() == kCount ? 0 : 1);
  }
  EXPECT_EQ(sum_of_ones(), kCount);
  int status = -1;
  EXPECT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

TEST(ThreadPool, TheDefaultOneCanBeResized) {
  const int before = get_num_threads();
  set_num_threads(5);
  Meet(*default_thread_pool(), 5);
  EXPECT_REFUSED(set_num_threads(0), "the number of threads must be from 1 to 4096, not 0");
  EXPECT_EQ(get_num_threads(), 5);
  set_num_threads(before);
}

}  // namespace
}  // namespace phi::test
