#pragma once

// Internal: runs a contiguous loop over tensors of any strides and dtypes, on the context's
// threads.

#include <span>

#include "phi/backends/copy.h"
#include "phi/backends/cpu/context.h"
#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/core/export.h"

namespace phi::cpu {

struct PointwiseInput {
  const DenseTensor* tensor;
  DataType loop_dtype;  // What the loop reads.
};

struct PointwiseWork {
  PointwiseLoop loop;
  std::span<const PointwiseInput> inputs;
  const Scalar* attributes;
  DataType loop_dtype;  // What the loop writes.
  /// The time that an element takes, in additions. It decides when threads pay.
  int cost = 1;
};

/// Fills `out`, to whose dims the inputs broadcast. An input may be the same view as `out`, and
/// must not overlap it otherwise.
PHI_API void RunPointwise(const CPUContext& ctx, const PointwiseWork& work, DenseTensor* out);

}  // namespace phi::cpu
