#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "phi/backends/cpu/caching_allocator.h"
#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"
#include "phi/backends/switches.h"
#include "phi/core/export.h"

namespace phi {

/// Whatever is left null is phi's default.
struct ContextOptions {
  std::shared_ptr<Allocator> allocator = nullptr;
  std::shared_ptr<ThreadPool> thread_pool = nullptr;
  /// The host's `cudaStream_t`, on which GPU ops are then queued; by default they use each device's
  /// legacy default stream. It must exist whenever the context is used. Tensors may outlive it.
  void* stream = nullptr;
  /// Of the context's own generator. Without one, each run draws other numbers.
  std::optional<uint64_t> seed = std::nullopt;
  /// For device memory, which is asked for while its device is current. It must be ordered on the
  /// context's stream: a block comes back as soon as the last work that uses it is queued there. So
  /// contexts on different streams must not share one.
  std::shared_ptr<Allocator> gpu_allocator = nullptr;
};

/// The resources that ops run with. Copies share them, and threads may share a context.
class PHI_API Context {
 public:
  explicit Context(ContextOptions options = {});

  /// The context of the calling thread's innermost `ContextGuard`, or else the default one.
  static const Context& current();

  const CPUContext& cpu() const { return cpu_; }
  /// An error that gives the reason, if that GPU cannot be used.
  const GPUContext& gpu(int device = 0) const;
  const std::shared_ptr<Allocator>& allocator() const { return cpu_.allocator(); }
  const std::shared_ptr<ThreadPool>& thread_pool() const { return cpu_.thread_pool(); }
  void* stream() const { return stream_; }
  Generator& generator() const { return cpu_.generator(); }

  /// Restarts the generator, which random ops draw from when their own seed is 0.
  void seed(uint64_t value) const { generator().Seed(value); }

  /// A context with the same resources, and a generator of its own.
  Context with_seed(uint64_t value) const;
  /// A context with the same CPU resources and generator, on another stream with its default
  /// allocator.
  Context with_stream(void* stream) const;

  /// This context, but with another source of CPU memory.
  Context with_allocator(const std::shared_ptr<Allocator>& allocator) const;
  /// This context, but with other threads.
  Context with_thread_pool(std::shared_ptr<ThreadPool> thread_pool) const;

  /// Waits for the GPU ops that were started with this context, and throws if one of them met bad
  /// values. CPU ops finish before they return.
  void synchronize() const;

  /// Makes the work that is queued from now on on `stream`, a `cudaStream_t` of the GPU `place`,
  /// wait for the ops that were started there so far. The host does not wait.
  void make_stream_wait(void* stream, Place place) const;

 private:
  struct Gpus;

  Context(ContextOptions& options, std::shared_ptr<Generator> generator);

  CPUContext cpu_;
  void* stream_;
  std::shared_ptr<Gpus> gpus_;
};

/// Makes a context the calling thread's current one, until the scope ends.
class PHI_API ContextGuard {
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

/// Synchronises the calling thread's current context.
inline void synchronize() { Context::current().synchronize(); }

/// How many GPUs can be used: none in a build without CUDA, or on a machine without a driver.
PHI_API int gpu_count();

/// Gives the system the GPU memory that phi keeps for reuse, and its owners the memory that
/// finished ops had borrowed. It may wait for the GPUs.
PHI_API void release_gpu_memory();

}  // namespace phi
