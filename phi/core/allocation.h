#pragma once

#include <cstddef>
#include <new>

#include "phi/core/allocator.h"
#include "phi/core/data_type.h"
#include "phi/core/error.h"
#include "phi/core/place.h"
#include "phi/core/shape.h"

namespace phi {

/// A block of an allocator of memory at `place`. An error if it has none, however it says so.
inline std::byte* AllocateFrom(Allocator& allocator, size_t bytes, Place place) {
  void* block = nullptr;
  try {
    block = allocator.allocate(bytes);
  } catch (const std::bad_alloc&) {
    block = nullptr;
  }
  if (block == nullptr) Fail("out of memory: ", bytes, " bytes cannot be had on ", place);
  return static_cast<std::byte*>(block);
}

/// An error unless int64 would hold the bytes of an empty tensor if each 0 of its shape were 1, as
/// in NumPy. Its strides and the bytes of its rows then fit too, and kernels need not check them.
inline void RequireEmptyShapeFits(const Shape& shape, DataType dtype) {
  int64_t bytes = SizeOf(dtype);
  for (const int64_t size : shape) {
    if (size != 0 && __builtin_mul_overflow(bytes, size, &bytes)) {
      Fail("the shape ", shape, " is too large for ", dtype, ": its strides overflow int64");
    }
  }
}

}  // namespace phi
