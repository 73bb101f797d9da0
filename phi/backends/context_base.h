#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <utility>

#include "phi/backends/generator.h"
#include "phi/core/allocator.h"
#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"

namespace phi {

/// An uninitialised array from a context's allocator: a kernel's scratch, or part of a cache entry.
template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(Ref<Storage> storage, int64_t size)
      : storage_(std::move(storage)), data_(reinterpret_cast<T*>(storage_->data())), size_(size) {}

  int64_t size() const { return size_; }
  T* data() const { return data_; }
  T* begin() const { return data_; }
  T* end() const { return data_ + size_; }
  T& operator[](int64_t index) const { return data_[index]; }

 private:
  Ref<Storage> storage_;
  T* data_ = nullptr;
  int64_t size_ = 0;
};

/// What a kernel of any back end gets its memory and random numbers from.
class PHI_API ContextBase {
 public:
  Place place() const { return place_; }
  const std::shared_ptr<Allocator>& allocator() const { return allocator_; }
  Generator& generator() const { return *generator_; }

  /// Gives `tensor` storage for its dims and dtype, unless it has some.
  void Alloc(DenseTensor* tensor) const;

  /// The same for elements of type `T`; returns the first.
  template <Element T>
  T* Alloc(DenseTensor* tensor) const {
    if (!tensor->initialized()) tensor->mutable_meta().dtype = kDataTypeOf<T>;
    Alloc(tensor);
    return tensor->data<T>();
  }

  /// A contiguous, uninitialised tensor.
  DenseTensor Empty(const Shape& dims, DataType dtype) const;

  template <typename T>
  Buffer<T> Scratch(int64_t count) const {
    return {NewStorage(count, sizeof(T)), count};
  }

  Ref<Storage> NewStorage(int64_t count, int64_t element_bytes) const {
    const auto bytes = static_cast<size_t>(CheckedMultiply(count, element_bytes));
    if (keeps_inline(bytes)) return Ref<Storage>::Make(bytes);
    return Ref<Storage>::Make(bytes, place_, allocator_);
  }

  /// Internal.
  bool keeps_inline(size_t bytes) const { return bytes < inline_below_; }

 protected:
  /// Data of fewer than `inline_below` bytes lives beside its storage record, in CPU memory.
  ContextBase(Place place, std::shared_ptr<Allocator> allocator,
              std::shared_ptr<Generator> generator, size_t inline_below);

 private:
  Place place_;
  std::shared_ptr<Allocator> allocator_;
  std::shared_ptr<Generator> generator_;
  size_t inline_below_;
};

}  // namespace phi
