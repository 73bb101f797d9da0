#pragma once

// Reverse-mode differentiation of any op in phi's registry. No op has code of its own here.

#include <phi/phi.h>

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace mini {

/// A value, and its gradient once a tape has worked that out. Copies share both.
class Variable {
 public:
  explicit Variable(phi::Tensor value, bool needs_grad = false)
      : state_(std::make_shared<State>(State{std::move(value), {}, needs_grad})) {}

  const phi::Tensor& value() const { return state_->value; }
  bool needs_grad() const { return state_->needs_grad; }

  /// The sum of the gradients since the last call. It is undefined if there were none.
  phi::Tensor TakeGrad() const { return std::exchange(state_->grad, {}); }
  void AddGrad(const phi::Tensor& grad) const;

 private:
  struct State {
    phi::Tensor value;
    phi::Tensor grad;
    bool needs_grad;
  };

  std::shared_ptr<State> state_;
};

/// A list for each tensor argument of an op, or for each of its outputs, as in `phi::TensorLists`.
using VariableLists = std::vector<std::vector<Variable>>;

class Tape {
 public:
  /// Runs an op, and remembers the call if an input needs a gradient.
  VariableLists Apply(std::string_view op_name, const VariableLists& inputs,
                      const phi::Attributes& attributes = {});

  /// The same for an op that gives one tensor.
  Variable operator()(std::string_view op_name, const VariableLists& inputs,
                      const phi::Attributes& attributes = {}) {
    return Apply(op_name, inputs, attributes)[0][0];
  }

  /// Adds the gradient of the sum of `loss` to the variables that it came from, and empties the
  /// tape.
  void Backward(const Variable& loss);

 private:
  struct Call {
    VariableLists inputs;
    VariableLists outputs;
    phi::Pullback pullback;
  };

  std::vector<Call> calls_;
};

}  // namespace mini
