#include "phi/program/fused_op.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "phi/api/new_tensor.h"
#include "phi/api/placeholder.h"
#include "phi/core/fork_safety.h"
#include "phi/program/schedule.h"

namespace phi {
namespace {

using program::Graph;

// Placeholders that mean the same outside the current table.
std::vector<Tensor> Detached(const std::vector<int>& numbers, const auto& values) {
  std::vector<Tensor> tensors;
  for (const int number : numbers) {
    NewTensor tensor(values[number].meta);
    tensor.meta().dtype = values[number].dtype();
    Dims& dims = tensor.meta().dims;
    for (int axis = 0; axis < dims.size(); ++axis) {
      const Dim size = SymbolTable::Current()->Resolve(dims[axis]);
      dims.set(axis, size.is_nameless_symbol() ? Dim::Open() : size);
    }
    tensors.push_back(std::move(tensor).Finish());
  }
  return tensors;
}

void Demand(Graph& graph, int value, const Tensor& known, size_t position) {
  const Dims dims = graph.values()[value].meta.dims();
  const std::string rule =
      Concat("outputs[", position, "] has shape ", known.dims(), " and the ops give ", dims);
  Require(dims.size() == known.rank(), rule);
  for (int axis = 0; axis < dims.size(); ++axis) {
    if (!known.dims()[axis].is_nameless_symbol()) Unify(dims[axis], known.dims()[axis], rule);
  }
  if (known.dtype() != DataType::UNDEFINED) graph.RequireDtype(value, known.dtype());
}

}  // namespace

bool FusedOp::Signature::has_unknown() const {
  const auto is_open = [](const Tensor& x) {
    for (int axis = 0; axis < x.rank(); ++axis) {
      if (x.dims()[axis].is_nameless_symbol()) return true;
    }
    return x.dtype() == DataType::UNDEFINED;
  };
  return std::ranges::any_of(inputs, is_open) || std::ranges::any_of(outputs, is_open);
}

std::vector<std::string> FusedOp::ops() const {
  std::vector<std::string> names;
  names.reserve(step_->nodes.size());
  for (const int node : step_->nodes) names.emplace_back(schedule_->nodes[node].op().name);
  return names;
}

FusedOp::Signature FusedOp::signature() const {
  const ForkSafeLock lock(schedule_->symbols_mutex);
  const SymbolTable::Scope scope(schedule_->symbols);
  return {Detached(step_->inputs, schedule_->values), Detached(step_->outputs, schedule_->values)};
}

// It records the ops again, in a program of their own.
FusedOp::Signature FusedOp::infer(const Signature& known) const try {
  Require(known.inputs.size() == step_->inputs.size(), known.inputs.size(),
          " inputs were given, and it has ", step_->inputs.size());
  Require(known.outputs.empty() || known.outputs.size() == step_->outputs.size(),
          known.outputs.size(), " outputs were given, and it has ", step_->outputs.size());
  const auto graph = std::make_shared<Graph>();
  const Graph::Change change(*graph);
  std::unordered_map<int, Tensor> replayed;
  std::vector<int> inputs;
  for (const int value : step_->inputs) {
    replayed[value] = graph->AddInput({std::to_string(inputs.size()), program::kNone, true},
                                      known.inputs[inputs.size()]);
    inputs.push_back(graph->Find(replayed[value]));
  }
  for (const int number : step_->nodes) {
    const program::Node& node = schedule_->nodes[number];
    Arguments arguments = node.attributes;
    for (size_t position = 0; position < node.inputs.size(); ++position) {
      for (const int value : node.inputs[position]) arguments[position] = replayed[value];
    }
    replayed[node.outputs[0][0]] = Run(arguments)[0][0];
  }
  std::vector<int> outputs;
  outputs.reserve(step_->outputs.size());
  for (const int value : step_->outputs) outputs.push_back(graph->Find(replayed[value]));
  for (size_t i = 0; i < known.outputs.size(); ++i) Demand(*graph, outputs[i], known.outputs[i], i);
  return {Detached(inputs, graph->values()), Detached(outputs, graph->values())};
} catch (const Error& error) {
  Fail(schedule_->NameOf(*step_), ": ", error.what());
}

}  // namespace phi
