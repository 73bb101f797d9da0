#pragma once

#include "phi/kernels/window/correlation.h"

namespace phi::window::cpu {

/// Does what `Correlate` does if the window is 3 x 3 and there is enough work to pay for the
/// transforms, and returns whether it has. For float and double. It may spoil `out` either way.
template <typename T>
bool TryWinograd(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                 const DenseTensor& filter, DenseTensor* out);

}  // namespace phi::window::cpu
