#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "phi/backends/cpu/caching_allocator.h"
#include "phi/backends/cpu/context.h"

namespace phi {

/// Whatever is left null is phi's default.
struct ContextOptions {
  std::shared_ptr<Allocator> allocator = nullptr;
  std::shared_ptr<ThreadPool> thread_pool = nullptr;
  /// The host's GPU stream. CPU ops finish before they return, and do not use it.
  void* stream = nullptr;
  /// Of the context's own generator. Without one, each run draws other numbers.
  std::optional<uint64_t> seed = std::nullopt;
};

/// The resources that ops run with. Copies share them, and threads may share a context.
class Context {
 public:
  explicit Context(ContextOptions options = {});

  /// The context of the calling thread's innermost `ContextGuard`, or else the default one.
  static const Context& current();

  const CPUContext& cpu() const { return cpu_; }
  const std::shared_ptr<Allocator>& allocator() const { return cpu_.allocator(); }
  const std::shared_ptr<ThreadPool>& thread_pool() const { return cpu_.thread_pool(); }
  void* stream() const { return stream_; }
  Generator& generator() const { return cpu_.generator(); }

  /// Restarts the generator, which random ops draw from when their own seed is 0.
  void seed(uint64_t value) const { generator().Seed(value); }

  /// Waits for the ops that were started with this context. On the CPU they are already done.
  void synchronize() const {}

 private:
  CPUContext cpu_;
  void* stream_;
};

/// Makes a context the calling thread's current one, until the scope ends.
class ContextGuard {
 public:
  explicit ContextGuard(Context context);
  ~ContextGuard();
  ContextGuard(const ContextGuard&) = delete;
  ContextGuard& operator=(const ContextGuard&) = delete;

 private:
  Context context_;
  const Context* outer_;
};

/// Seeds the calling thread's current context.
inline void seed(uint64_t value) { Context::current().seed(value); }

}  // namespace phi
