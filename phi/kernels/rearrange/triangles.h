#pragma once

// What each back end does for a triangle. Tensors are contiguous, and not empty.

#include "phi/core/dense_tensor.h"
#include "phi/infermeta/diagonals.h"

namespace phi {

class CPUContext;
class GPUContext;

/// Copies that triangle of each matrix of `x`, and writes zeros elsewhere.
void KeepTriangle(const CPUContext& ctx, const Triangle& triangle, const DenseTensor& x,
                  DenseTensor* out);
void KeepTriangle(const GPUContext& ctx, const Triangle& triangle, const DenseTensor& x,
                  DenseTensor* out);

/// Writes the rows of its elements, and then their columns, as int32 or int64.
void ListTriangle(const CPUContext& ctx, const Triangle& triangle, DenseTensor* out);
void ListTriangle(const GPUContext& ctx, const Triangle& triangle, DenseTensor* out);

}  // namespace phi
