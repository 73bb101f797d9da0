#pragma once

// What each back end does for the reductions. Tensors are contiguous, and of a reduction's `out`
// only the dtype and the number of elements matter.

#include <cstdint>

#include "phi/core/dense_tensor.h"
#include "phi/kernels/reduction_axes.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::reduction {

/// The sum of `x` cast to the dtype of `out`.
void Sum(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);
void Sum(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);

inline constexpr char kMeanOfNoIntegers[] = "an integer mean of no elements would divide by zero";

/// `out` is not empty, and neither is an integer `x`.
void Mean(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);
void Mean(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);

/// Divides each element of the floating or complex `x` by a count.
void Divide(const CPUContext& ctx, const DenseTensor& x, int64_t divisor, DenseTensor* out);
void Divide(const GPUContext& ctx, const DenseTensor& x, int64_t divisor, DenseTensor* out);

/// The sparse spec passes these by number.
enum class Extreme : uint8_t { kMax = 0, kMin = 1 };

/// NaN if an element is. None of `axes` is empty.
void FindExtreme(const CPUContext& ctx, Extreme which, const DenseTensor& x, AxisSet axes,
                 DenseTensor* out);
void FindExtreme(const GPUContext& ctx, Extreme which, const DenseTensor& x, AxisSet axes,
                 DenseTensor* out);

/// The first index of the extreme element, or of a NaN.
void LocateExtreme(const CPUContext& ctx, Extreme which, const DenseTensor& x,
                   const AxisSplit& split, DenseTensor* out);
void LocateExtreme(const GPUContext& ctx, Extreme which, const DenseTensor& x,
                   const AxisSplit& split, DenseTensor* out);

/// In 64 bits, and then rounded or wrapped. `x` has more elements than `out`.
void Product(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);
void Product(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);

/// `x` has more elements than `out`.
void LogSumExp(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);
void LogSumExp(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out);

/// Sets the one bool of `out` to false if any elements differ. `x` and `y` are alike.
void NoteDifference(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    DenseTensor* out);
void NoteDifference(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    DenseTensor* out);

/// Elements that tie for the extreme share its gradient evenly. If it is NaN, none equals it, and
/// all get 0 times the infinite share: NaN. `extreme` and `gradient` have a 1 for each of `axes`.
void ExtremeGrad(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& extreme,
                 const DenseTensor& gradient, AxisSet axes, DenseTensor* x_grad);
void ExtremeGrad(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& extreme,
                 const DenseTensor& gradient, AxisSet axes, DenseTensor* x_grad);

}  // namespace phi::reduction
