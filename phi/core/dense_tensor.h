#pragma once

#include <cstddef>
#include <cstdint>

#include "phi/core/export.h"
#include "phi/core/storage.h"
#include "phi/core/tensor_meta.h"

namespace phi {

/// A strided view of a `Storage`, as kernels see it. Copies share the storage.
class PHI_API DenseTensor {
 public:
  static constexpr Format kFormat = Format::DENSE;

  DenseTensor() {}  // NOLINT(modernize-use-equals-default): see Shape.

  /// Without storage yet: see `DeviceContext::Alloc`.
  DenseTensor(const Shape& dims, DataType dtype) : meta_(dims, dtype) {}

  const DenseTensorMeta& meta() const { return meta_; }
  DenseTensorMeta& mutable_meta() { return meta_; }

  const Shape& dims() const { return meta_.dims.sizes(); }
  int rank() const { return meta_.dims.size(); }
  int64_t numel() const { return numel_; }
  DataType dtype() const { return meta_.dtype; }
  DataLayout layout() const { return meta_.layout; }
  const LoD& lod() const { return meta_.lod; }
  Place place() const { return storage_ ? storage_->place() : meta_.place; }

  /// Row-major, without gaps.
  bool is_contiguous() const { return meta_.strides.empty(); }
  /// In elements.
  Shape strides() const { return is_contiguous() ? ContiguousStrides(dims()) : meta_.strides; }

  /// Whether it has storage. An output whose size InferMeta left open has none.
  bool initialized() const { return static_cast<bool>(storage_); }
  const Ref<Storage>& storage() const { return storage_; }

  /// The first element. It is an error if `T` is not the dtype.
  template <Element T>
  const T* data() const {
    if (kDataTypeOf<T> != dtype() || !storage_) FailAccess(kDataTypeOf<T>);
    return reinterpret_cast<const T*>(bytes());
  }
  template <Element T>
  T* data() {
    return const_cast<T*>(static_cast<const DenseTensor&>(*this).data<T>());
  }

  /// The first element, whatever its type. The tensor must be initialised.
  const std::byte* bytes() const { return storage_->data() + meta_.offset; }
  std::byte* bytes() { return storage_->data() + meta_.offset; }

  /// Sets the sizes of an output and lets go of its storage; `DeviceContext::Alloc` comes next.
  DenseTensor& Resize(const Shape& dims);

  /// Makes this a contiguous tensor at the start of `storage`, which holds `numel` elements.
  void SetStorage(Ref<Storage> storage, int64_t numel) {
    storage_ = std::move(storage);
    numel_ = numel;
  }

  /// Internal: gives the inline storage that it has, and that nobody else has, `numel` elements.
  void ReuseInlineStorage(int64_t numel) {
    storage_->ResizeInline(numel * SizeOf(dtype()));
    numel_ = numel;
  }

  /// Makes this, with the dims and dtype that it has, a view of `storage`. `offset` is in bytes.
  /// It is an error if the view would reach outside the storage.
  void SetView(Ref<Storage> storage, const Shape& strides, int64_t offset);

  /// Makes this, with the dims that it has, a view of `base`. `offset` is in elements, from the
  /// first element of `base`.
  void ViewOf(const DenseTensor& base, const Shape& strides, int64_t offset = 0) {
    SetView(base.storage_, strides, base.meta_.offset + offset * SizeOf(dtype()));
  }

  /// A view with other dims and strides, the default layout and no LoD.
  DenseTensor Strided(const Shape& dims, const Shape& strides, int64_t offset = 0) const;

 private:
  [[noreturn]] void FailAccess(DataType asked) const;

  DenseTensorMeta meta_;
  Ref<Storage> storage_;
  int64_t numel_ = 0;
};

/// A view of `x` with its last two axes swapped.
PHI_API DenseTensor MatrixTransposed(const DenseTensor& x);

/// The elements that a strided view spans, relative to its first: from `low` up to `high`.
struct Extent {
  int64_t low;
  int64_t high;
};
PHI_API Extent ExtentOf(const Shape& dims, const Shape& strides);

}  // namespace phi
