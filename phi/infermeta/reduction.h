#pragma once

#include "phi/core/data_type.h"
#include "phi/core/meta_tensor.h"
#include "phi/infermeta/axes.h"

namespace phi {

inline constexpr char kNothingToChoose[] = "an axis of size 0 has no element to choose";

/// The dtype of a sum for which none was asked.
inline DataType SumDtype(DataType dtype) {
  const bool widens = dtype != DataType::UNDEFINED && KindOf(dtype) <= NumberKind::kInteger;
  return widens ? DataType::INT64 : dtype;
}

/// The axes of an op that has a flag for reducing them all.
inline AxisSet ReducedAxes(const IntArray& axis, bool reduce_all, int rank) {
  return reduce_all ? AxisSet().set() : ReducedAxes(axis, rank);
}

/// `x` without `axes` or, with `keepdim`, with a 1 for each.
void InferReduced(const MetaTensor& x, AxisSet axes, bool keepdim, MetaTensor* out);

/// Demands that none of `axes` be empty.
void RequireElements(const MetaTensor& x, AxisSet axes);

/// Demands that `dtype` be int32 or int64, and hold each index into `size` elements.
void RequireIndicesFit(DataType dtype, Dim size);

}  // namespace phi
