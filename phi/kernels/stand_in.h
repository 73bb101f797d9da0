#pragma once

// Tensors in the dtype that a kernel computes in, for arguments that may have another. A tensor
// without storage stands for an argument that is absent.

#include "phi/backends/copy.h"

namespace phi {

/// `x`, contiguous and in `dtype`.
template <typename DeviceContext>
DenseTensor Converted(const DeviceContext& ctx, const DenseTensor* x, DataType dtype) {
  return x == nullptr ? DenseTensor() : Contiguous(ctx, *x, dtype);
}

/// Where to compute the output `out` in `dtype`. `Deliver` comes next.
template <typename DeviceContext>
DenseTensor StandIn(const DeviceContext& ctx, DenseTensor* out, DataType dtype) {
  if (out == nullptr) return {};
  return out->dtype() == dtype ? *out : ctx.Empty(out->dims(), dtype);
}

template <typename DeviceContext>
void Deliver(const DeviceContext& ctx, const DenseTensor& stand_in, DenseTensor* out) {
  if (out != nullptr && out->dtype() != stand_in.dtype()) Copy(ctx, stand_in, out);
}

/// The contiguous `x` under other dims.
inline DenseTensor Reshaped(const DenseTensor& x, const Shape& dims) {
  return x.Strided(dims, ContiguousStrides(dims));
}

/// The first element of `x`, or null if it is absent. A handle's being const says nothing of them.
template <typename T>
T* DataOrNull(const DenseTensor& x) {
  return x.initialized() ? const_cast<T*>(x.data<T>()) : nullptr;
}

/// Calls `visit(float{})` or `visit(double{})`, whichever the floating `dtype` is computed in.
template <typename Visitor>
void VisitComputeType(DataType dtype, const Visitor& visit) {
  dtype == DataType::FLOAT64 ? visit(double{}) : visit(float{});
}

}  // namespace phi
