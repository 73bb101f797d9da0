#pragma once

// The leaf loops of reductions that fold a function of the elements, for float32 and float64.

#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/kernels/cpu/fold.h"

namespace phi::cpu {

/// |x|^order, with `order` as its attribute. The order 0 gives `x != 0`, and an infinite one |x|.
template <Isa isa>
PointwiseLoop FindPowerLoop(double order, DataType dtype);

/// The first input over the second.
template <Isa isa>
PointwiseLoop FindQuotientLoop(DataType dtype);

/// For blocks of at most `kMaxBufferedBlockBytes`.
template <Isa isa>
FoldLoop FindLogSumExpLoop(DataType dtype);

}  // namespace phi::cpu
