#pragma once

// Copies within one place, for kernels of either back end. Tensors may have any strides.

#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"
#include "phi/core/scalar.h"

namespace phi {

class CPUContext;
class GPUContext;

/// Copies `source` into `target`, broadcasting and converting it. They must not overlap.
PHI_API void Copy(const CPUContext& ctx, const DenseTensor& source, DenseTensor* target);
PHI_API void Copy(const GPUContext& ctx, const DenseTensor& source, DenseTensor* target);

/// Sets every element of `target`.
PHI_API void Fill(const CPUContext& ctx, const Scalar& value, DenseTensor* target);
PHI_API void Fill(const GPUContext& ctx, const Scalar& value, DenseTensor* target);

/// A contiguous copy of `x` in `dtype`, with its layout and LoD.
template <typename DeviceContext>
DenseTensor Clone(const DeviceContext& ctx, const DenseTensor& x, DataType dtype) {
  DenseTensor copy = ctx.Empty(x.dims(), dtype);
  copy.mutable_meta().layout = x.layout();
  copy.mutable_meta().lod = x.lod();
  Copy(ctx, x, &copy);
  return copy;
}

/// `x` itself if it is contiguous and of `dtype`, else its `Clone`.
template <typename DeviceContext>
DenseTensor Contiguous(const DeviceContext& ctx, const DenseTensor& x, DataType dtype) {
  return x.is_contiguous() && x.dtype() == dtype ? x : Clone(ctx, x, dtype);
}

}  // namespace phi
