#pragma once

// Runs a contiguous loop over tensors of any strides and dtypes, on the context's threads.

#include <span>

#include "phi/backends/cpu/context.h"
#include "phi/backends/cpu/pointwise_loop.h"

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
void RunPointwise(const CPUContext& ctx, const PointwiseWork& work, DenseTensor* out);

/// Copies `source` into `target`, broadcasting and converting it. They must not overlap.
void Copy(const CPUContext& ctx, const DenseTensor& source, DenseTensor* target);

/// Sets every element of `target`.
void Fill(const CPUContext& ctx, const Scalar& value, DenseTensor* target);

/// A contiguous copy of `x` in `dtype`, with its layout and LoD.
DenseTensor Clone(const CPUContext& ctx, const DenseTensor& x, DataType dtype);

/// `x` itself if it is contiguous and of `dtype`, else its `Clone`.
DenseTensor Contiguous(const CPUContext& ctx, const DenseTensor& x, DataType dtype);

}  // namespace phi::cpu
