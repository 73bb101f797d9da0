#include "phi/api/vjp.h"

#include <utility>

#include "phi/api/gradient.h"
#include "phi/api/tape.h"

namespace phi {

TensorLists Pullback::operator()(const TensorLists& output_grads) const {
  return tape_->Backward(output_grads);
}

bool Pullback::keeps(const Tensor& tensor) const {
  return tape_->Keeps(tensor.elements().storage().get());
}

Vjp vjp(const Op& op, const TensorLists& inputs, const Attributes& attributes,
        const std::vector<bool>& wanted) {
  return RunVjp(Arguments(op.definition(), inputs, attributes), wanted);
}

Vjp detail::RunVjp(const Arguments& arguments, const std::vector<bool>& wanted) {
  const OpDef& op = arguments.op();
  if (op.only_in_place() && op.gradient == nullptr) {
    Fail(op.name, ": the op works in place, and has no gradient");
  }
  const size_t num_tensors = GradientLayout(op).result(0);
  if (!wanted.empty() && wanted.size() != num_tensors) {
    Fail(op.name, ": wanted has ", wanted.size(), " flags, and the op has ", num_tensors,
         " tensor arguments");
  }
  TensorLists outputs;
  auto tape = std::make_shared<const Tape>(arguments, wanted, outputs);
  return {std::move(outputs), Pullback(std::move(tape))};
}

}  // namespace phi
