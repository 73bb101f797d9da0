#pragma once

#include <atomic>
#include <cstddef>
#include <utility>

#include "phi/core/small_block.h"

namespace phi {

/// Internal: the base of objects that live in a small block and are shared through `Ref`.
class RefCounted {
 public:
  RefCounted(const RefCounted&) = delete;
  RefCounted& operator=(const RefCounted&) = delete;

  static void* operator new(size_t /*bytes*/) { return detail::AllocateSmallBlock(); }
  static void operator delete(void* block) { detail::FreeSmallBlock(block); }

 protected:
  RefCounted() = default;
  ~RefCounted() = default;

 private:
  template <typename T>
  friend class Ref;

  std::atomic<size_t> owners_ = 1;
};

/// A shared pointer whose count is inside the object.
template <typename T>
class Ref {
 public:
  /// Internal.
  template <typename... Args>
  static Ref Make(Args&&... args) {
    static_assert(sizeof(T) <= detail::kSmallBlockBytes);
    Ref ref;
    ref.object_ = new T(std::forward<Args>(args)...);
    return ref;
  }

  /// Internal: takes over an object that `T::Retire` was given.
  static Ref Revive(T* object) {
    object->owners_.store(1, std::memory_order_relaxed);
    Ref ref;
    ref.object_ = object;
    return ref;
  }

  Ref() = default;
  Ref(const Ref& other) noexcept : object_(other.object_) {
    if (object_ != nullptr) object_->owners_.fetch_add(1, std::memory_order_relaxed);
  }
  Ref(Ref&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Ref& operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() {
    if (object_ != nullptr) Release();
  }

  explicit operator bool() const { return object_ != nullptr; }
  /// Internal.
  bool is_sole_owner() const { return object_->owners_.load(std::memory_order_acquire) == 1; }
  T* get() const { return object_; }
  T* operator->() const { return object_; }
  T& operator*() const { return *object_; }

 private:
  [[gnu::noinline]] void Release() {
    // A sole owner has nobody to race with, and saves the atomic write.
    if (!is_sole_owner() && object_->owners_.fetch_sub(1, std::memory_order_acq_rel) > 1) return;
    if constexpr (requires { T::Retire(object_); }) {
      T::Retire(object_);
    } else {
      delete object_;
    }
  }

  T* object_ = nullptr;
};

}  // namespace phi
