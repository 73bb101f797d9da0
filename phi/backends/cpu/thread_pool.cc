#include "phi/backends/cpu/thread_pool.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <string_view>
#include <thread>

#include "phi/backends/cpu/crew.h"
#include "phi/core/error.h"
#include "phi/core/shape.h"

namespace phi {
namespace {

constexpr int kMaxThreads = 4096;

std::atomic<unsigned> forks = 0;

int CheckedThreadCount(int count) {
  if (count < 1 || count > kMaxThreads) {
    Fail("the number of threads must be from 1 to ", kMaxThreads, ", not ", count);
  }
  return count;
}

class CrewPool final : public ThreadPool {
 public:
  explicit CrewPool(int num_threads) : num_threads_(CheckedThreadCount(num_threads)) {
    [[maybe_unused]] static const int watching = pthread_atfork(nullptr, nullptr, [] { ++forks; });
  }

  ~CrewPool() override {
    if (shift_.load()->forks_before == forks) delete shift_.load();
  }

  int num_threads() const override { return num_threads_.load(std::memory_order_relaxed); }
  void resize(int num_threads) { num_threads_ = CheckedThreadCount(num_threads); }

  void run(int num_tasks, FunctionRef<void(int)> task) override {
    const int hands = std::min(num_tasks, num_threads());
    if (hands > 1 && CurrentCrew().TryRun(hands, num_tasks, task)) return;
    for (int i = 0; i < num_tasks; ++i) task(i);
  }

 private:
  struct Shift {
    cpu::Crew crew;
    unsigned forks_before = forks;
    // A forked child has none of its parent's threads. It can neither use nor join that crew.
    Shift* abandoned = nullptr;
  };

  cpu::Crew& CurrentCrew() {
    Shift* shift = shift_.load(std::memory_order_acquire);
    if (shift->forks_before == forks) return shift->crew;
    auto fresh = std::make_unique<Shift>();
    fresh->abandoned = shift;
    return shift_.compare_exchange_strong(shift, fresh.get()) ? fresh.release()->crew : shift->crew;
  }

  std::atomic<int> num_threads_;
  std::atomic<Shift*> shift_ = new Shift;
};

// The processors in the affinity mask, or fewer if a container's quota allows fewer.
int UsableProcessors() {
  int64_t count = std::thread::hardware_concurrency();
#ifdef __linux__
  if (cpu_set_t mask; sched_getaffinity(0, sizeof(mask), &mask) == 0) count = CPU_COUNT(&mask);
  int64_t quota = 0;
  int64_t period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0) {
    count = std::min(count, CeilDiv(quota, period));
  }
#endif
  return static_cast<int>(std::clamp<int64_t>(count, 1, kMaxThreads));
}

int InitialThreadCount() {
  const char* setting = std::getenv("PHI_NUM_THREADS");
  const std::string_view text = setting != nullptr ? setting : "";
  if (text.empty()) return UsableProcessors();
  int count = 0;
  if (std::from_chars(text.begin(), text.end(), count).ptr != text.end() || count < 1 ||
      count > kMaxThreads) {
    Fail("PHI_NUM_THREADS must be a number from 1 to ", kMaxThreads, ", not '", text, "'");
  }
  return count;
}

}  // namespace

std::shared_ptr<ThreadPool> make_thread_pool(int num_threads) {
  return std::make_shared<CrewPool>(num_threads);
}

const std::shared_ptr<ThreadPool>& default_thread_pool() {
  // Never destroyed: global destructors may still run ops.
  static const auto* const pool = new auto(make_thread_pool(InitialThreadCount()));
  return *pool;
}

int get_num_threads() { return default_thread_pool()->num_threads(); }

void set_num_threads(int num_threads) {
  static_cast<CrewPool&>(*default_thread_pool()).resize(num_threads);
}

}  // namespace phi
