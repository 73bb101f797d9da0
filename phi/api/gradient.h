#pragma once

// What running a gradient op and taping its forward op have in common.

#include <cstddef>

#include "phi/api/machinery.h"
#include "phi/api/tensor.h"

namespace phi {

/// Where things are among the parameters of an op's gradient: first the op's tensor arguments, then
/// its results, then a gradient for each result that is not intermediate, then its attributes.
class GradientLayout {
 public:
  explicit GradientLayout(const OpDef& forward) : forward_(forward) {}

  size_t argument(size_t position) const {
    const size_t tensors_before = TensorsBefore(position);
    return forward_.parameters[position].is_tensor()
               ? tensors_before
               : result_grad(forward_.results.size()) + position - tensors_before;
  }

  size_t result(size_t i) const { return TensorsBefore(forward_.parameters.size()) + i; }

  size_t result_grad(size_t i) const {
    size_t position = result(forward_.results.size());
    for (const Result& earlier : forward_.results.first(i))
      position += earlier.is_intermediate ? 0 : 1;
    return position;
  }

 private:
  size_t TensorsBefore(size_t position) const {
    size_t count = 0;
    for (const Parameter& earlier : forward_.parameters.first(position))
      count += earlier.is_tensor() ? 1 : 0;
    return count;
  }

  const OpDef& forward_;
};

/// Whether `x` has a gradient at all. Complex tensors are an error.
bool IsDifferentiable(const Tensor& x);

/// `grad`, the gradient of `output`, in its dtype and format and on its pattern; zeros if `grad` is
/// undefined. It is an error, which calls the gradient `name`, if the shapes or places differ.
Tensor FitToOutput(const Tensor& grad, const Tensor& output, std::string_view name);

/// `grad` with broadcasting and promotion undone, and on the pattern of a sparse `input`.
Tensor FitToInput(Tensor grad, const Tensor& input);

/// The sum of two gradients that were fitted to the same tensor. Either may be undefined.
Tensor Accumulate(const Tensor& a, const Tensor& b);

}  // namespace phi
