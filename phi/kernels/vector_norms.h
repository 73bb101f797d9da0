#pragma once

// What each back end does for the norms of vectors. Tensors are contiguous and floating, and of a
// reduction's result only the dtype and the number of elements matter.

#include <cmath>

#include "phi/kernels/reduction.h"

namespace phi::reduction {

/// The sums of |x|^order over `axes`. For the order 0 they count what is not 0, and for an infinite
/// one they are the extremes of |x|. `x` is not empty, and `totals` has its compute type.
void SumPowers(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, double order,
               DenseTensor* totals);
void SumPowers(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, double order,
               DenseTensor* totals);

/// The step from such a sum to a norm. It is constexpr so that device code may call it.
struct Root {
  double order;
  double epsilon = 0;  // Is added under the root.
  double limit = 0;    // If it is set, the result is what divides the norm down to at most this.

  constexpr double operator()(double total) const {
    total += epsilon;
    double norm = total;
    if (order == 2) {
      norm = std::sqrt(total);
    } else if (order != 0 && order != 1 && 1 / order != 0) {
      norm = std::pow(total, 1 / order);
    }
    if (limit == 0) return norm;
    return norm <= limit ? 1 : norm / limit;
  }
};

/// Replaces each of the float32 or float64 `totals`.
void TakeRoots(const CPUContext& ctx, const Root& root, DenseTensor* totals);
void TakeRoots(const GPUContext& ctx, const Root& root, DenseTensor* totals);

/// Divides each line of the non-empty `x` by its element of `divisors`, of the compute type.
void DivideLines(const CPUContext& ctx, const DenseTensor& x, const AxisSplit& split,
                 const DenseTensor& divisors, DenseTensor* out);
void DivideLines(const GPUContext& ctx, const DenseTensor& x, const AxisSplit& split,
                 const DenseTensor& divisors, DenseTensor* out);

}  // namespace phi::reduction
