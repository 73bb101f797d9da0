// One call of a gradient op. Its body gets output gradients that are like the outputs, and what it
// returns is made like the inputs, so no author undoes broadcasting or promotion.

#include <algorithm>
#include <utility>

#include "phi/api/context.h"
#include "phi/api/gradient.h"
#include "phi/api/machinery.h"
#include "phi/api/sparse_operands.h"
#include "phi/api/vjp.h"

namespace phi {
namespace {

// The gradient of the sparse op that the forward op hands these inputs to, if it does.
const OpDef* SparseGradient(const Invocation& call, const OpDef& forward) {
  const OpDef* namesake = forward.sparse_namesake;
  if (namesake == nullptr || !namesake->same_as_dense || FillsIn(forward, call)) return nullptr;
  for (size_t position = 0; position < GradientLayout(forward).result(0); ++position) {
    for (const Tensor& input : call.tensors(position)) {
      if (!input.is_sparse()) continue;
      if (namesake->gradient == nullptr) Fail(namesake->name, " has no gradient");
      return namesake->gradient;
    }
  }
  return nullptr;
}

void FitOutputGradients(Arguments& arguments, const OpDef& forward) {
  const GradientLayout layout(forward);
  for (size_t i = 0; i < forward.results.size(); ++i) {
    if (forward.results[i].is_intermediate) continue;
    const std::string_view name = arguments.op().parameters[layout.result_grad(i)].name;
    const std::span<const Tensor> outputs = arguments.tensors(layout.result(i));
    const std::span<const Tensor> given = arguments.tensors(layout.result_grad(i));
    if (!given.empty() && given.size() != outputs.size()) {
      Fail(name, " holds ", given.size(), " tensors and its output holds ", outputs.size());
    }
    std::vector<Tensor> fitted(outputs.size());
    for (size_t item = 0; item < outputs.size(); ++item) {
      if (!IsDifferentiable(outputs[item])) continue;
      fitted[item] = FitToOutput(given.empty() ? Tensor() : given[item], outputs[item], name);
    }
    arguments.SetTensors(layout.result_grad(i), std::move(fitted));
  }
}

// For a composite, whose gradient is that of its parts: runs it again on a tape.
void RunOnTape(const Arguments& arguments, const Gradient& gradient,
               std::span<void* const> handles) {
  const OpDef& forward = *gradient.forward;
  const GradientLayout layout(forward);
  Arguments replayed(forward);
  for (size_t position = 0; position < forward.parameters.size(); ++position) {
    replayed[position] = arguments[layout.argument(position)];
  }
  std::vector<bool> wanted(layout.result(0));
  for (size_t i = 0; i < handles.size(); ++i) {
    wanted[layout.argument(gradient.inputs[i].parameter)] = handles[i] != nullptr;
  }
  TensorLists output_grads;
  for (size_t i = 0; i < forward.results.size(); ++i) {
    const std::span<const Tensor> grads = arguments.tensors(layout.result_grad(i));
    output_grads.emplace_back(grads.begin(), grads.end());
  }
  const Context watched = Context::current().with_seed(0);
  const ContextGuard guard(watched);
  const Pullback pullback = RunVjp(replayed, wanted).pullback;
  if (watched.generator().offset() != 0) {
    Fail("the op draws random numbers, so running it again does not give its gradient; use vjp");
  }
  TensorLists grads = pullback(output_grads);
  for (size_t i = 0; i < handles.size(); ++i) {
    if (handles[i] == nullptr) continue;
    std::vector<Tensor>& made = grads[layout.argument(gradient.inputs[i].parameter)];
    if (arguments.op().results[i].is_list) {
      *static_cast<std::vector<Tensor>*>(handles[i]) = std::move(made);
    } else {
      *static_cast<Tensor*>(handles[i]) = std::move(made[0]);
    }
  }
}

}  // namespace

void detail::RunGradient(const Invocation& call, const Gradient& gradient) {
  const OpDef& forward = *gradient.forward;
  if (const OpDef* other = SparseGradient(call, forward)) {
    return Call(*other, call.arguments, call.outputs);
  }
  Arguments arguments(call);
  FitOutputGradients(arguments, forward);

  const auto inputs_of = [&](size_t i) {
    return call.tensors(GradientLayout(forward).argument(gradient.inputs[i].parameter));
  };
  std::vector<PendingResult> results(gradient.inputs.size());
  std::vector<void*> handles(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    if (!call.outputs[i].is_wanted() || std::ranges::none_of(inputs_of(i), IsDifferentiable))
      continue;
    handles[i] = results[i].handle(call.op.results[i]);
  }
  if (std::ranges::any_of(handles, [](const void* handle) { return handle != nullptr; })) {
    gradient.body != nullptr ? gradient.body({arguments.pointers().data(), handles.data()})
                             : RunOnTape(arguments, gradient, handles);
  }

  for (size_t i = 0; i < results.size(); ++i) {
    const std::span<const Tensor> inputs = inputs_of(i);
    const bool is_list = call.op.results[i].is_list;
    if (is_list && handles[i] == nullptr) results[i].list.resize(inputs.size());
    if (handles[i] == nullptr) continue;
    const std::span<Tensor> grads = results[i].tensors(call.op.results[i]);
    if (grads.size() != inputs.size()) {
      Fail(call.op.results[i].name, " has ", grads.size(), " tensors for ", inputs.size(),
           " inputs");
    }
    for (size_t item = 0; item < inputs.size(); ++item) {
      const bool exists = grads[item].defined() && IsDifferentiable(inputs[item]);
      grads[item] = exists ? FitToInput(std::move(grads[item]), inputs[item]) : Tensor();
    }
  }
  DeliverResults(call, results);
}

}  // namespace phi
