#pragma once

// Internal: cuBLAS and cuSPARSE take long to load and much memory, so nothing links them. Their
// functions are looked up on first use.

#include <mutex>
#include <utility>
#include <vector>

#include "phi/core/export.h"

namespace phi::gpu {

/// Loads the library if it must. An error if it, or the function, cannot be found.
PHI_API void* FindLibraryFunction(const char* soname, const char* name);

/// Converts to a pointer to any function, for a table of them:
/// `decltype(&cusparseSpMV) SpMV = LibraryFunction(kSoname, "cusparseSpMV");`
class LibraryFunction {
 public:
  LibraryFunction(const char* soname, const char* name)
      : address_(FindLibraryFunction(soname, name)) {}

  template <typename Function>
  operator Function*() const {
    return reinterpret_cast<Function*>(address_);
  }

 private:
  void* address_;
};

/// A library's handles. One is slow to make and serves one device and one thread at a time, so each
/// is lent for a call and kept for the next. None is ever destroyed: at exit, the library may be
/// gone.
template <typename Handle>
class HandlePool {
 public:
  class Lease {
   public:
    Lease(HandlePool* pool, int device, Handle handle)
        : pool_(pool), device_(device), handle_(handle) {}
    ~Lease() {
      if (pool_ == nullptr) return;
      const std::lock_guard lock(pool_->mutex_);
      pool_->idle_.emplace_back(device_, handle_);
    }
    Lease(Lease&& other) noexcept
        : pool_(std::exchange(other.pool_, nullptr)),
          device_(other.device_),
          handle_(other.handle_) {}
    Lease& operator=(Lease&&) = delete;

    operator Handle() const { return handle_; }

   private:
    HandlePool* pool_;
    int device_;
    Handle handle_;
  };

  /// `create()` makes a handle for the current device, which is `device`, if none is idle.
  template <typename Create>
  Lease Take(int device, const Create& create) {
    std::unique_lock lock(mutex_);
    for (auto idle = idle_.begin(); idle != idle_.end(); ++idle) {
      if (idle->first != device) continue;
      const Handle handle = idle->second;
      idle_.erase(idle);
      return {this, device, handle};
    }
    lock.unlock();
    return {this, device, create()};
  }

 private:
  std::mutex mutex_;
  std::vector<std::pair<int, Handle>> idle_;
};

}  // namespace phi::gpu
