#include "phi/api/context.h"

#include <map>
#include <mutex>
#include <utility>

#include "phi/api/new_tensor.h"
#include "phi/api/on_place.h"
#include "phi/api/thread_state.h"
#include "phi/backends/gpu/caching_allocator.h"
#include "phi/backends/gpu/stream.h"

namespace phi {
namespace {

[[noreturn, maybe_unused]] void FailWithoutCuda(Place place) {
  Fail(place, " cannot be used: this build of phi has no CUDA back end (see PHI_WITH_CUDA)");
}

}  // namespace

constinit thread_local ThreadState thread_state{};

// Made on first use, so that a program that stays on the CPU never starts CUDA.
struct Context::Gpus {
  std::shared_ptr<Allocator> allocator;
  std::shared_ptr<Generator> generator;
  std::optional<Context> origin;  // Of `with_seed`. Its `synchronize` covers this one's ops.
  std::mutex mutex;
  std::map<int, GPUContext> by_device;
};

Context::Context(ContextOptions options)
    : Context(options, options.seed ? std::make_shared<Generator>(*options.seed)
                                    : std::make_shared<Generator>()) {}

Context::Context(ContextOptions& options, std::shared_ptr<Generator> generator)
    : cpu_(options.allocator, std::move(options.thread_pool), generator),
      stream_(options.stream),
      gpus_(std::make_shared<Gpus>()) {
  gpus_->allocator = std::move(options.gpu_allocator);
  gpus_->generator = std::move(generator);
}

const Context& Context::current() {
  const Context* guarded = thread_state.context;
  return guarded != nullptr ? *guarded : DefaultContext();
}

const GPUContext& Context::gpu(int device) const {
  if constexpr (kWithCuda) {
    const std::lock_guard lock(gpus_->mutex);
    auto found = gpus_->by_device.find(device);
    if (found == gpus_->by_device.end()) {
      const GPUContext made(device, stream_, gpus_->allocator, gpus_->generator);
      if (gpus_->origin) gpus_->origin->gpu(device);
      found = gpus_->by_device.emplace(device, made).first;
    }
    return found->second;
  } else {
    FailWithoutCuda(GPUPlace(device));
  }
}

Context Context::with_seed(uint64_t value) const {
  Context derived({.allocator = allocator(),
                   .thread_pool = thread_pool(),
                   .stream = stream_,
                   .seed = value,
                   .gpu_allocator = gpus_->allocator});
  derived.gpus_->origin = *this;
  return derived;
}

Context Context::with_stream(void* stream) const {
  ContextOptions options{.allocator = allocator(), .thread_pool = thread_pool(), .stream = stream};
  return {options, gpus_->generator};
}

Context Context::with_allocator(const std::shared_ptr<Allocator>& allocator) const {
  Context derived = *this;
  derived.cpu_ = CPUContext(allocator, thread_pool(), gpus_->generator);
  return derived;
}

Context Context::with_thread_pool(std::shared_ptr<ThreadPool> thread_pool) const {
  Context derived = *this;
  derived.cpu_ = CPUContext(allocator(), std::move(thread_pool), gpus_->generator);
  return derived;
}

void Context::synchronize() const {
  if constexpr (kWithCuda) {
    std::unique_lock lock(gpus_->mutex);
    const std::map<int, GPUContext> used = gpus_->by_device;
    lock.unlock();
    for (const auto& [device, ctx] : used) ctx.Wait();
  }
}

void Context::make_stream_wait([[maybe_unused]] void* stream, Place place) const {
  if (!place.is_gpu()) return;
  [[maybe_unused]] const GPUContext& ctx = gpu(place.device());
  if constexpr (kWithCuda) ctx.state().Precede(place.device(), static_cast<CUstream_st*>(stream));
}

const Context& DefaultContext() {
  // Never destroyed: global destructors may still run ops.
  static const auto* const default_context = new Context;
  return *default_context;
}

ContextGuard::ContextGuard(Context context)
    : context_(std::move(context)), outer_(std::exchange(thread_state.context, &context_)) {}

ContextGuard::~ContextGuard() { thread_state.context = outer_; }

int gpu_count() {
  if constexpr (kWithCuda) return gpu::DeviceCount();
  return 0;
}

void release_gpu_memory() {
  if constexpr (kWithCuda) gpu::ReleaseAllCached();
}

void RequireBackend(Place place) {
  if (!place.defined()) Fail("the place is undefined");
  if (!place.is_gpu()) return;
  if constexpr (kWithCuda) {
    gpu::RequireDevice(place.device());
  } else {
    FailWithoutCuda(place);
  }
}

}  // namespace phi
