#pragma once

// The framework's memory and threads, which it lends to phi through a `phi::Context`.

#include <phi/phi.h>

#include <array>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace mini {

/// A fixed budget of memory, handed out in powers of two. Freed blocks wait for reuse.
class Arena final : public phi::Allocator {
 public:
  struct Usage {
    size_t live = 0;
    size_t total = 0;  // Of all the requests so far.
  };

  explicit Arena(size_t capacity);

  void* allocate(size_t bytes) override;
  void deallocate(void* block, size_t bytes) noexcept override;

  Usage usage() const;

 private:
  struct FreeBlock {
    FreeBlock* next;
  };

  size_t room_;
  std::unique_ptr<std::byte[]> memory_;
  void* unused_;
  std::array<FreeBlock*, 64> free_by_order_{};
  Usage usage_;
  mutable std::mutex mutex_;  // Kernels ask for scratch from any thread of the pool.
};

/// Threads that sleep between jobs. The caller of `run` works along with them.
class Workers final : public phi::ThreadPool {
 public:
  explicit Workers(int num_threads);

  int num_threads() const override { return static_cast<int>(threads_.size()) + 1; }
  void run(int num_tasks, phi::FunctionRef<void(int)> task) override;

  int64_t num_jobs() const;

 private:
  void Serve(const std::stop_token& stop);
  void Work(std::unique_lock<std::mutex>& lock);

  std::mutex one_caller_;
  mutable std::mutex mutex_;
  std::condition_variable_any changed_;
  const phi::FunctionRef<void(int)>* task_ = nullptr;
  int unclaimed_ = 0;
  int unfinished_ = 0;
  int64_t num_jobs_ = 0;
  std::vector<std::jthread> threads_;  // Last, so that they end before what they use.
};

}  // namespace mini
