#pragma once

#include "phi/backends/cpu/context.h"

namespace phi::cpu {

/// `Copy`, for tensors whose memory runs along different axes, as a transposed view's and its
/// copy's do. It goes tile by tile, so that both sides use whole cache lines. For any other pair,
/// and for small ones, it does nothing and returns false.
bool TryTiledCopy(const CPUContext& ctx, const DenseTensor& source, DenseTensor* target);

}  // namespace phi::cpu
