#pragma once

// Vector-Jacobian products: what a host framework's autograd tape is made of.

#include <memory>
#include <string_view>
#include <vector>

#include "phi/api/registry.h"
#include "phi/core/export.h"

namespace phi {

class Tape;

/// The backward pass of one call. It keeps alive only the tensors whose elements the wanted
/// gradients read. It may be called any number of times, from any thread.
class PHI_API Pullback {
 public:
  /// Internal.
  explicit Pullback(std::shared_ptr<const Tape> tape) : tape_(std::move(tape)) {}

  /// From a gradient for each output tensor to one for each input tensor, of that input's shape and
  /// dtype, and on its pattern if it is sparse. An undefined tensor, or an empty list, stands for
  /// zeros on the way in. On the way out, an undefined tensor means that the input has no gradient
  /// or was not wanted. A gradient may share memory with one that came in.
  ///
  /// It is an error if an op has since written into a tensor that was kept.
  TensorLists operator()(const TensorLists& output_grads) const;

  /// Whether it keeps the memory of `tensor`, an input or output of the call. A host that also
  /// writes into tensors by its own means must see that those stay as they are.
  bool keeps(const Tensor& tensor) const;

 private:
  std::shared_ptr<const Tape> tape_;
};

struct Vjp {
  TensorLists outputs;
  Pullback pullback;
};

/// Runs an op, and returns its outputs with their pullback. `wanted` has a flag for each tensor
/// argument; if it is empty, all gradients are wanted. Only floating tensors have gradients.
PHI_API Vjp vjp(const Op& op, const TensorLists& inputs, const Attributes& attributes = {},
                const std::vector<bool>& wanted = {});

inline Vjp vjp(std::string_view name, const TensorLists& inputs, const Attributes& attributes = {},
               const std::vector<bool>& wanted = {}) {
  return vjp(find_op(name), inputs, attributes, wanted);
}

}  // namespace phi
