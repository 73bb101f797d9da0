// `tools/sanitize --threads` runs these under ThreadSanitizer.

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include "phi/api/context.h"
#include "phi/core/sanitizer.h"
#include "tests/faults/workload.h"
#include "tests/matchers.h"

namespace phi::test {
namespace {

std::vector<Tensor> ResultsOf(const std::vector<Job>& jobs) {
  std::vector<Tensor> results;
  results.reserve(jobs.size());
  for (const Job& job : jobs) results.push_back(job.run());
  return results;
}

TEST(Threads, EightShareTensorsPatternsAndAPlan) {
  constexpr size_t kThreads = 8;
  constexpr size_t kRounds = 4;
  const Context context({.thread_pool = make_thread_pool(3)});
  for (const int64_t rows : {12, 6000}) {
    // From inputs of their own, so that the threads find every cache empty.
    const std::vector<Tensor> expected = ResultsOf(Workload(rows));
    const std::vector<Job> jobs = Workload(rows);
    std::vector<std::jthread> threads;
    threads.reserve(kThreads);
    for (size_t thread = 0; thread < kThreads; ++thread) {
      threads.emplace_back([&, thread] {
        const ContextGuard guard(thread % 2 == 0 ? context : Context::current());
        for (size_t turn = 0; turn < kRounds * jobs.size(); ++turn) {
          const size_t i = (turn + thread / 4) % jobs.size();
          EXPECT_TRUE(SameBits(jobs[i].run(), expected[i])) << jobs[i].name;
        }
      });
    }
  }
}

TEST(Fork, AChildWorksWhateverOtherThreadsWereDoing) {
  if (kAddressSanitizer) GTEST_SKIP() << "the allocator of g++ 12's ASan is not safe across fork";
  constexpr int kForks = 100;
  const std::vector<Job> jobs = Workload(12);
  const std::vector<Tensor> expected = ResultsOf(jobs);
  const auto keep_busy = [&](const std::stop_token& stop, const std::string& name) {
    const Job& job = *std::ranges::find(jobs, name, &Job::name);
    while (!stop.stop_requested()) job.run();
  };
  const std::jthread in_plan(keep_busy, "plan");
  const std::jthread in_cache(keep_busy, "released caches");
  for (int i = 0; i < kForks; ++i) {
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      alarm(60);  // A child that hangs must not outlive the test.
      _exit(std::ranges::equal(
                ResultsOf(jobs), expected,
                [](const Tensor& a, const Tensor& b) { return static_cast<bool>(SameBits(a, b)); })
                ? 0
                : 1);
    }
    int status = -1;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    ASSERT_EQ(status, 0) << "fork " << i;
  }
}

}  // namespace
}  // namespace phi::test
