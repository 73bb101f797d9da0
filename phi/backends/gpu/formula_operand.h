#pragma once

// What a formula's kernel is passed besides tensors.

#include <cstddef>

#include "phi/backends/gpu/context.h"
#include "phi/core/export.h"
#include "phi/core/scalar.h"

namespace phi::gpu {

/// Room for one element of any dtype.
struct alignas(complex128) AnyElement {
  std::byte bytes[sizeof(complex128)];
};

/// `number` in the type that the kernel for `dtype` computes in.
PHI_API AnyElement AsOperand(const Scalar& number, DataType dtype);

PHI_API Fault DivisionByZero(const GPUContext& ctx);

}  // namespace phi::gpu
