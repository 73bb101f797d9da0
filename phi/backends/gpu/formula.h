#pragma once

// Internal: runs a generated formula on tensors of any strides and dtypes.

#include <span>

#include "phi/backends/formula_input.h"
#include "phi/core/dense_tensor.h"
#include "phi/core/export.h"
#include "phi/core/scalar.h"

namespace phi {
class GPUContext;
}

namespace phi::gpu {

/// Queues the formula for one dtype, which every input has that is no number or condition.
using FormulaLauncher = void (*)(const GPUContext& ctx, std::span<const FormulaInput> inputs,
                                 const Scalar* attributes, DenseTensor* out);

/// The launcher of a generated formula for a dtype that it has. See formula_kernel.cuh.
template <typename Formula>
FormulaLauncher FindFormulaLauncher(DataType dtype);

struct FormulaWork {
  FormulaLauncher (*find_launcher)(DataType dtype);
  std::span<const FormulaInput> inputs;
  const Scalar* attributes;
  DataType dtype;  // What the inputs promote to.
  DataType compute_type;
  bool gives_bool;
};

/// Fills `out`, to whose dims the inputs broadcast. An input may be the same view as `out`, and
/// must not overlap it otherwise. Inputs of another dtype are converted first, in a pass of their
/// own.
PHI_API void RunFormula(const GPUContext& ctx, const FormulaWork& work, DenseTensor* out);

}  // namespace phi::gpu
