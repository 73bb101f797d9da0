#pragma once

// The products that sum nothing, on each back end. Their tensors have one dtype.

#include <cstdint>

#include "phi/backends/scalar_primitives.h"
#include "phi/core/dense_tensor.h"

namespace phi {
class CPUContext;
class GPUContext;
}  // namespace phi

namespace phi::products {

/// x and y broadcast to `out`, which is not empty. Any strides will do. The dtype is int32, int64,
/// floating or complex.
void MultiplyElements(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      DenseTensor* out);
void MultiplyElements(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      DenseTensor* out);

/// The cross product of the vectors that start at `first`, and whose elements are `step` apart.
template <typename T>
constexpr void CrossAt(const T* x, const T* y, T* out, int64_t first, int64_t step) {
  using Number = Compute<T>;
  const auto determinant = [=](int64_t i, int64_t j) {
    const auto product = [=](int64_t of_x, int64_t of_y) {
      return scalar::Multiply(static_cast<Number>(x[first + of_x * step]),
                              static_cast<Number>(y[first + of_y * step]));
    };
    return static_cast<T>(scalar::Subtract(product(i, j), product(j, i)));
  };
  const T results[] = {determinant(1, 2), determinant(2, 0), determinant(0, 1)};
  for (int i = 0; i < 3; ++i) out[first + i * step] = results[i];
}

}  // namespace phi::products
