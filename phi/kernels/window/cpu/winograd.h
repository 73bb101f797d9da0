#pragma once

#include "phi/kernels/window/correlation.h"

namespace phi::window::cpu {

/// Whether the window is 3 x 3, and there is enough work to pay for the transforms.
bool WinogradPays(const Window& window, int64_t batch, const Shape& filter);

/// Does what `Correlate` does for such a window, in float or double. Returns false, having spoilt
/// `out`, if a result is not finite.
template <typename T>
bool TryWinograd(const CPUContext& ctx, const Window& window, const DenseTensor& x,
                 const DenseTensor& filter, DenseTensor* out);

}  // namespace phi::window::cpu
