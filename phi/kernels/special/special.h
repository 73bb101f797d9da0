#pragma once

// The special functions. They are seldom hot, so each is written once, in double, for all dtypes
// and both back ends.

#include <cstdint>

#include "phi/core/dense_tensor.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::special {

enum class Function : uint8_t { kErfinv, kLgamma, kPolygamma, kBessel, kScaledBessel };

/// `order` is that of a derivative or of a Bessel function. The tensors are contiguous, and alike.
void Apply(const CPUContext& ctx, Function function, int order, const DenseTensor& x,
           DenseTensor* out);
void Apply(const GPUContext& ctx, Function function, int order, const DenseTensor& x,
           DenseTensor* out);

}  // namespace phi::special
