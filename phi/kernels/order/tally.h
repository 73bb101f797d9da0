#pragma once

#include "phi/core/dense_tensor.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::order {

/// Sets each element of the vector `out` to the sum of the `weights` whose int32 or int64 `bins`
/// are its index, as all are of some element. `weights` and `out` are both float32 or both float64.
/// Without weights, the int64 `out` counts.
void Tally(const CPUContext& ctx, const DenseTensor& bins, const DenseTensor* weights,
           DenseTensor* out);
void Tally(const GPUContext& ctx, const DenseTensor& bins, const DenseTensor* weights,
           DenseTensor* out);

}  // namespace phi::order
