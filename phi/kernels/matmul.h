#pragma once

#include "phi/core/dense_tensor.h"

namespace phi {

class CPUContext;
class GPUContext;

/// `matmul`, for the kernels of other ops. x and y may have any strides, and are converted to the
/// numeric dtype of `out`, which is contiguous.
void MultiplyMatrices(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      bool transpose_x, bool transpose_y, DenseTensor* out);
void MultiplyMatrices(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      bool transpose_x, bool transpose_y, DenseTensor* out);

/// The same, where the tensors are known to be floating.
template <typename DeviceContext>
void MultiplyFloating(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      bool transpose_x, bool transpose_y, DenseTensor* out) {
  MultiplyMatrices(ctx, x, y, transpose_x, transpose_y, out);
}

}  // namespace phi
