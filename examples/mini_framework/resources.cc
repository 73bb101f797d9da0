#include "resources.h"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

namespace mini {
namespace {

constexpr size_t kAlignment = 64;

size_t OrderOf(size_t bytes) { return std::bit_width(std::max(bytes, kAlignment) - 1); }

}  // namespace

Arena::Arena(size_t capacity)
    : room_(capacity),
      memory_(std::make_unique_for_overwrite<std::byte[]>(capacity)),
      unused_(memory_.get()) {}

void* Arena::allocate(size_t bytes) {
  const size_t order = OrderOf(bytes);
  const size_t size = size_t{1} << order;
  const std::lock_guard lock(mutex_);
  void* block = free_by_order_[order];
  if (block != nullptr) {
    free_by_order_[order] = free_by_order_[order]->next;
  } else if (std::align(kAlignment, size, unused_, room_) != nullptr) {
    block = std::exchange(unused_, static_cast<std::byte*>(unused_) + size);
    room_ -= size;
  } else {
    return nullptr;  // phi makes an error of it, which names the op.
  }
  usage_.live += bytes;
  usage_.total += bytes;
  return block;
}

void Arena::deallocate(void* block, size_t bytes) noexcept {
  const std::lock_guard lock(mutex_);
  FreeBlock*& first = free_by_order_[OrderOf(bytes)];
  first = new (block) FreeBlock{first};
  usage_.live -= bytes;
}

Arena::Usage Arena::usage() const {
  const std::lock_guard lock(mutex_);
  return usage_;
}

Workers::Workers(int num_threads) {
  for (int i = 1; i < num_threads; ++i) {
    threads_.emplace_back([this](const std::stop_token& stop) { Serve(stop); });
  }
}

void Workers::run(int num_tasks, phi::FunctionRef<void(int)> task) {
  const std::lock_guard turn(one_caller_);
  std::unique_lock lock(mutex_);
  task_ = &task;
  unclaimed_ = unfinished_ = num_tasks;
  ++num_jobs_;
  changed_.notify_all();
  Work(lock);
  changed_.wait(lock, [this] { return unfinished_ == 0; });
  task_ = nullptr;
}

int64_t Workers::num_jobs() const {
  const std::lock_guard lock(mutex_);
  return num_jobs_;
}

void Workers::Serve(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return unclaimed_ > 0; })) Work(lock);
}

void Workers::Work(std::unique_lock<std::mutex>& lock) {
  while (unclaimed_ > 0) {
    const int index = --unclaimed_;
    lock.unlock();
    (*task_)(index);
    lock.lock();
    if (--unfinished_ == 0) changed_.notify_all();
  }
}

}  // namespace mini
