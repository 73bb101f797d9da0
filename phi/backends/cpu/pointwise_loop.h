#pragma once

// Internal: the innermost level of a pointwise op: a loop over contiguous elements of one compute
// type.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/backends/formula_input.h"
#include "phi/core/data_type.h"
#include "phi/core/export.h"
#include "phi/core/scalar.h"

namespace phi::cpu {

/// Computes `count` elements. `out` may be exactly one of the inputs, and overlaps none otherwise.
using PointwiseLoop = void (*)(void* out, const void* const* inputs, const Scalar* attributes,
                               int64_t count);

/// The loop of a generated formula for a compute type that it has. See simd/formula_loop.h.
template <typename Formula, Isa isa>
PointwiseLoop FormulaLoop(DataType dtype);

template <typename Formula>
PointwiseLoop FindFormulaLoop(DataType dtype) {
  return VisitIsa([dtype](auto isa) { return FormulaLoop<Formula, isa>(dtype); });
}

/// Converts `count` elements, as `Convert` does. The two ranges do not overlap.
template <Isa isa>
PHI_API void ConvertLoop(void* target, DataType to, const void* source, DataType from,
                         int64_t count);

inline void ConvertElements(void* target, DataType to, const void* source, DataType from,
                            int64_t count) {
  VisitIsa([&](auto isa) { ConvertLoop<isa>(target, to, source, from, count); });
}

}  // namespace phi::cpu
