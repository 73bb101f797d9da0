#include "autograd.h"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>

namespace mini {
namespace {

template <typename Item, typename Convert>
auto MapLists(const std::vector<std::vector<Item>>& lists, const Convert& convert) {
  using Converted = std::decay_t<std::invoke_result_t<Convert, const Item&>>;
  std::vector<std::vector<Converted>> converted(lists.size());
  for (size_t i = 0; i < lists.size(); ++i) {
    std::ranges::transform(lists[i], std::back_inserter(converted[i]), convert);
  }
  return converted;
}

// A flag for each tensor argument. Optional ones at the end may be missing from `inputs`.
std::vector<bool> WantedGradients(const phi::Op& op, const VariableLists& inputs) {
  std::vector<bool> wanted;
  for (const phi::ArgumentSchema& arg : op.schema().args) {
    if (!arg.is_tensor()) continue;
    wanted.push_back(wanted.size() < inputs.size() &&
                     std::ranges::any_of(inputs[wanted.size()], &Variable::needs_grad));
  }
  return wanted;
}

}  // namespace

// Never in place: a gradient may share memory with another.
void Variable::AddGrad(const phi::Tensor& grad) const {
  if (!needs_grad() || !grad.defined()) return;
  state_->grad = state_->grad.defined() ? state_->grad + grad : grad;
}

VariableLists Tape::Apply(std::string_view op_name, const VariableLists& inputs,
                          const phi::Attributes& attributes) {
  const phi::Op op = phi::find_op(op_name);
  const phi::TensorLists values = MapLists(inputs, &Variable::value);
  const std::vector<bool> wanted = WantedGradients(op, inputs);
  if (std::ranges::none_of(wanted, std::identity())) {
    return MapLists(op.call(values, attributes), [](const phi::Tensor& x) { return Variable(x); });
  }
  auto [results, pullback] = phi::vjp(op, values, attributes, wanted);
  VariableLists outputs = MapLists(results, [](const phi::Tensor& x) {
    return Variable(x, phi::KindOf(x.dtype()) == phi::NumberKind::kFloating);
  });
  calls_.push_back({inputs, outputs, std::move(pullback)});
  return outputs;
}

void Tape::Backward(const Variable& loss) {
  loss.AddGrad(phi::full_like(loss.value(), 1));
  for (; !calls_.empty(); calls_.pop_back()) {
    const auto& [inputs, outputs, pullback] = calls_.back();
    const phi::TensorLists grads = pullback(MapLists(outputs, &Variable::TakeGrad));
    for (size_t i = 0; i < inputs.size(); ++i) {
      for (size_t item = 0; item < inputs[i].size(); ++item)
        inputs[i][item].AddGrad(grads[i][item]);
    }
  }
}

}  // namespace mini
