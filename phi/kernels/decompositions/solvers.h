#pragma once

#include "phi/backends/cpu/context.h"

namespace phi::linalg {

/// `inverse`, for the kernels of other ops. Both tensors are contiguous.
void Invert(const CPUContext& ctx, const DenseTensor& x, DenseTensor* out);

}  // namespace phi::linalg
