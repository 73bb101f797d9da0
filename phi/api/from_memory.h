#pragma once

// Tensors from the caller's memory: copied by `tensor`, borrowed by `from_blob`.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {
namespace detail {
/// An uninitialised CPU tensor; an error unless `shape` has `count` elements.
PHI_API Tensor TensorFor(size_t count, const Shape& shape, DataType dtype);
}  // namespace detail

/// A CPU tensor with a copy of `values`, which are in row-major order.
template <Element T>
Tensor tensor(const std::vector<T>& values, const Shape& shape) {
  Tensor result = detail::TensorFor(values.size(), shape, kDataTypeOf<T>);
  std::copy(values.begin(), values.end(), result.data<T>());
  return result;
}

/// The same with one axis.
template <Element T>
Tensor tensor(const std::vector<T>& values) {
  return tensor<T>(values, {static_cast<int64_t>(values.size())});
}

/// A pointer for `from_blob`. Over `const` memory the tensor is read-only, and no op writes it.
struct Blob {
  Blob(void* address) : address(address) {}
  Blob(const void* address) : address(const_cast<void*>(address)), read_only(true) {}
  Blob(std::nullptr_t) {}

  void* address = nullptr;
  bool read_only = false;
};

/// A contiguous tensor over memory that is not copied. `deleter` is called with `data` once the
/// tensor and all its views are gone; without one, the memory must outlive them. If this throws,
/// the memory is still the caller's.
PHI_API Tensor from_blob(Blob data, const Shape& shape, DataType dtype, Place place = CPUPlace(),
                         Deleter deleter = nullptr);

/// The same with strides, in elements. `data` points at the first element.
PHI_API Tensor from_blob(Blob data, const Shape& shape, const Shape& strides, DataType dtype,
                         Place place = CPUPlace(), Deleter deleter = nullptr);

}  // namespace phi
