#pragma once

// Includes no CUDA header, so any source may name a GPUContext.

#include <cstddef>
#include <cstdint>
#include <memory>

#include "phi/backends/context_base.h"
#include "phi/backends/gpu/fault.h"
#include "phi/core/export.h"

struct CUstream_st;  // A cudaStream_t points to one.

namespace phi {
namespace gpu {
class Stream;
}

/// What a GPU kernel gets its stream, memory and random numbers from. While a kernel runs, the
/// context's device is the current one.
///
/// Memory is ordered on the stream: a tensor or a `Scratch` buffer may be dropped as soon as the
/// work that uses it is queued.
class PHI_API GPUContext : public ContextBase {
 public:
  /// A null `stream` is CUDA's legacy default stream. Other nulls are as for `CPUContext`.
  explicit GPUContext(int device, void* stream = nullptr,
                      std::shared_ptr<Allocator> allocator = nullptr,
                      std::shared_ptr<Generator> generator = nullptr);

  CUstream_st* stream() const;
  int num_multiprocessors() const;

  /// The key for entries of a `PatternCache` that hold device memory. Each stream builds its own,
  /// so none reads what another has yet to write.
  uint64_t cache_key() const;

  /// Waits for the stream, and throws the first fault that a kernel on it has raised.
  void Wait() const;

  /// Queues a copy. The host's memory may change once this returns.
  void Upload(void* device, const void* host, size_t bytes) const;
  /// Copies, and waits.
  void Download(void* host, const void* device, size_t bytes) const;
  /// Queues the setting of `bytes` bytes to 0.
  void Zero(void* device, size_t bytes) const;

  /// One value from the device. It waits, so it is only for values that decide a size.
  template <typename T>
  T Read(const T* device) const {
    T value;
    Download(&value, device, sizeof(T));
    return value;
  }

  /// For a kernel to report bad values with. `describe` makes the message later, on the host.
  gpu::Fault NewFault(gpu::DescribeFault describe) const;

  /// Internal.
  gpu::Stream& state() const { return *stream_; }

 private:
  GPUContext(std::shared_ptr<gpu::Stream> stream, std::shared_ptr<Allocator> allocator,
             std::shared_ptr<Generator> generator);

  std::shared_ptr<gpu::Stream> stream_;
};

}  // namespace phi
