#pragma once

#include <cstdint>

#include "phi/kernels/stand_in.h"

namespace phi::gates {

/// Contiguous tensors that hold gates and values. Without `y`, each row of `x` holds a row of gates
/// and then one of values.
struct Pairs {
  DenseTensor x;
  DenseTensor y;
};

/// How those are laid out: as `rows` rows of `width`, which is not 0.
struct PairLayout {
  PairLayout(const Pairs& pairs, const DenseTensor& out)
      : is_packed(!pairs.y.initialized()),
        width(is_packed ? out.dims().back() : out.numel()),
        rows(out.numel() / width) {}

  template <typename T>
  T* Values(const Pairs& pairs) const {
    return is_packed ? DataOrNull<T>(pairs.x) + width : DataOrNull<T>(pairs.y);
  }

  /// From a row of gates, or of values, to the next.
  constexpr int64_t step() const { return is_packed ? 2 * width : width; }

  bool is_packed;
  int64_t width;
  int64_t rows;
};

/// `out` is not empty.
void Swiglu(const CPUContext& ctx, const Pairs& pairs, DenseTensor* out);
void Swiglu(const GPUContext& ctx, const Pairs& pairs, DenseTensor* out);

/// At least one of the gradients is wanted.
void SwigluGrad(const CPUContext& ctx, const Pairs& pairs, const DenseTensor& out_grad,
                DenseTensor* x_grad, DenseTensor* y_grad);
void SwigluGrad(const GPUContext& ctx, const Pairs& pairs, const DenseTensor& out_grad,
                DenseTensor* x_grad, DenseTensor* y_grad);

}  // namespace phi::gates
