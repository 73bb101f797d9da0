#include "phi/backends/cpu/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

namespace phi::detail {
namespace {

// Spare tasks let a thread that is ahead relieve one that is behind.
constexpr int64_t kTasksPerThread = 8;

thread_local bool inside_task = false;

}  // namespace

void SplitOverThreads(const CPUContext& ctx, int64_t count, int64_t grain,
                      FunctionRef<void(int64_t, int64_t)> body) {
  ThreadPool& pool = *ctx.thread_pool();
  const int64_t threads = inside_task ? 1 : pool.num_threads();
  if (threads <= 1) return body(0, count);

  int64_t tasks = std::min(count / std::max<int64_t>(grain, 1), threads * kTasksPerThread);
  if (tasks > threads) tasks -= tasks % threads;
  const int64_t share = count / tasks;
  const int64_t extra = count % tasks;

  std::atomic<bool> failed = false;
  std::exception_ptr failure;
  pool.run(static_cast<int>(tasks), [&failed, &failure, share, extra, body](int64_t task) {
    const int64_t begin = task * share + std::min(task, extra);
    const bool was_inside = std::exchange(inside_task, true);
    try {
      body(begin, begin + share + (task < extra ? 1 : 0));
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
    inside_task = was_inside;
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace phi::detail
