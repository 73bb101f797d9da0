#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "phi/core/allocator.h"
#include "phi/core/export.h"
#include "phi/core/place.h"
#include "phi/core/ref.h"

namespace phi {

/// Called once with the pointer, when the last tensor over borrowed memory is gone.
using Deleter = std::function<void(void*)>;

/// The memory that a tensor and its views share.
class PHI_API Storage : public RefCounted {
 public:
  /// Internal: the most data that fits beside the record itself.
  static constexpr size_t kInlineBytes = detail::kSmallBlockBytes - 2 * kCacheLineBytes;

  /// Internal: up to `kInlineBytes` of CPU memory, with no allocator.
  explicit Storage(size_t bytes);
  /// Internal.
  Storage(size_t bytes, Place place, std::shared_ptr<Allocator> allocator);
  /// Internal: somebody else's memory. `deleter` may be empty.
  Storage(void* data, size_t bytes, Place place, Deleter deleter);
  ~Storage();

  std::byte* data() const { return data_; }
  size_t bytes() const { return bytes_; }
  Place place() const { return place_; }
  /// Null for memory that came from none.
  const Allocator* allocator() const { return allocator_.get(); }

  bool is_read_only() const { return read_only_; }
  /// For good. Call it before the storage is shared between threads.
  void MakeReadOnly() { read_only_ = true; }

  /// Rises whenever an op writes into memory that already held a tensor.
  uint64_t version() const { return version_.load(std::memory_order_relaxed); }
  void BumpVersion() { version_.fetch_add(1, std::memory_order_relaxed); }

  /// Internal.
  bool is_inline() const { return data_ == inline_data_; }
  /// Internal: for inline data that nobody else has.
  void ResizeInline(size_t bytes) { bytes_ = bytes; }

 private:
  std::byte* data_;
  size_t bytes_;
  Place place_ = CPUPlace();
  bool read_only_ = false;
  std::atomic<uint64_t> version_ = 0;
  std::shared_ptr<Allocator> allocator_;
  Deleter deleter_;
  alignas(kCacheLineBytes) std::byte inline_data_[kInlineBytes];
};

}  // namespace phi
