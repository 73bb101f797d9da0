#pragma once

// The reduction engine. Results are pairwise on every axis, the same at any thread count, and NaN
// if an operand is. A new reduction needs `Terms`, or a `Reducer` with its loops in `FindFoldLoop`.

#include "phi/backends/cpu/context.h"
#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/infermeta/axes.h"
#include "phi/kernels/cpu/blocks.h"
#include "phi/kernels/cpu/fold.h"

namespace phi::cpu {

/// The dtype in which `reducer` combines elements for a result of `dtype`.
DataType AccumulatorType(Reducer reducer, DataType dtype);

/// What is reduced in place of the elements: a function of each, in the accumulator type.
struct Terms {
  PointwiseLoop loop = nullptr;
  Scalar attribute;
};

/// Reduces `x` over `axes`, in the accumulator type for the dtype of `out`. Both are contiguous,
/// and only the number of elements of `out` matters. `x` is complex only if `out` has the same
/// dtype. Only a sum may be over no elements, and a sum of squares must be over several.
void Reduce(const CPUContext& ctx, Reducer reducer, const DenseTensor& x, AxisSet axes,
            DenseTensor* out, const Terms& terms = {});

/// Gives the integer `out` the first index along `split` at which `x` has its `kMax` or `kMin`. A
/// NaN counts as either. Both are contiguous, and the axis is not empty.
void ArgReduce(const CPUContext& ctx, Reducer reducer, const DenseTensor& x, const AxisSplit& split,
               DenseTensor* out);

}  // namespace phi::cpu
