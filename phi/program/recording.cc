// How a call becomes nodes of a graph.

#include <utility>

#include "phi/api/new_tensor.h"
#include "phi/api/placeholder.h"
#include "phi/api/recorded_methods.h"
#include "phi/program/graph.h"
#include "phi/program/shared_patterns.h"

namespace phi::program {
namespace {

bool IsMadeOfParts(const OpDef& op) {
  const auto* composite = std::get_if<Composite>(&op.implementation);
  return composite != nullptr ? !composite->is_opaque
                              : std::holds_alternative<Gradient>(op.implementation);
}

// Only an op without another form runs in place. Any other is run apart, and then copied.
bool WritesInPlace(const Invocation& call, size_t i) {
  const int updated = call.op.results[i].updates;
  if (!call.op.only_in_place() || updated < 0 || IsMadeOfParts(call.op)) return false;
  const std::span<const Tensor> inputs = call.tensors(updated);
  return !inputs.empty() && !inputs[0].is_sparse() &&
         (call.outputs[i].is_target() || &call.op == &methods::kCopy);
}

void RequireRecordable(const Tensor& target, std::string_view name) {
  if (!target.defined() || target.is_symbolic()) return;
  Require(!target.is_sparse(), name,
          " is a real sparse tensor, which a program cannot rebind; write into its `values`");
  Require(!target.is_read_only(), name, " is read-only");
}

void RequireFit(const Tensor& target, std::string_view name, const Tensor& result) {
  RequireRecordable(target, name);
  if (result.is_sparse() && (!target.defined() || target.is_sparse())) return;
  Require(target.defined(), name, " is undefined; it must have the result's shape ", result.dims());
  Require(target.format() == result.format(), name, " is ", target.format(), " and the result is ",
          result.format(), "; both must be dense, or both sparse");
  Unify(target.dims(), result.dims(),
        Concat(name, " has shape ", target.dims(), " and the result has shape ", result.dims(),
               "; they must be equal"));
  Require(target.dtype() == result.dtype(), name, " is ", target.dtype(), " and the result is ",
          result.dtype(), "; they must be equal");
  Require(target.place() == result.place(), name, " is on ", target.place(), " and the result on ",
          result.place());
}

}  // namespace

void Graph::Atomically(FunctionRef<void()> calls) {
  const Change change(*this);
  calls();
}

void Graph::Record(const Invocation& call) {
  const Change change(*this);
  if (&call.op == &methods::kCopy) RequireRecordable(call.get<Tensor>(1), "the target");
  std::vector<PendingResult> results(1);
  results[0].tensor = ArithmeticOnValues(call, *this);
  if (!results[0].tensor.defined()) {
    results = IsMadeOfParts(call.op) ? RecordParts(call) : RecordNode(call);
  }
  Deliver(call, results);
}

Node Graph::NewNode(const Invocation& call) {
  Node node{Arguments(call), ValueLists(call.op.parameters.size()),
            ValueLists(call.op.results.size())};
  call.ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    if (input.is_placeholder() && !input.is_symbolic() &&
        (input.is_sparse() || !call.op.parameters[position].metadata_only)) {
      Fail(call.NameOf(position, item),
           " is a placeholder, and will have no elements; use an input");
    }
    node.inputs[position].push_back(ValueOf(input));
  });
  for (size_t position = 0; position < node.inputs.size(); ++position) {
    if (call.op.parameters[position].is_tensor()) node.attributes[position] = std::monostate();
  }
  for (size_t i = 0; i < node.outputs.size(); ++i) {
    node.wanted |= uint64_t{call.outputs[i].is_wanted()} << i;
    node.written |= uint64_t{WritesInPlace(call, i)} << i;
  }
  return node;
}

std::vector<PendingResult> Graph::RecordNode(const Invocation& call) {
  const auto number = static_cast<int>(nodes_.size());
  Node& node = nodes_.emplace_back(NewNode(call));
  if (is_inside_whole_) node.role = Node::Role::kPart;
  const OpenDtypes::Inferred inferred = open_dtypes_.Infer(node);
  std::vector<PendingResult> results(node.outputs.size());
  for (size_t i = 0, count = 0; i < results.size(); ++i) {
    for (const Tensor& made : inferred.results[i]) {
      const int value = AddValue(WithCoalescedLabel(node, values_, placeholder_like(made)),
                                 inferred.dtypes[count++]);
      values_[value].producer = number;
      node.outputs[i].push_back(value);
      (call.op.results[i].is_list ? results[i].list.emplace_back() : results[i].tensor) =
          Handle(value);
    }
  }
  open_dtypes_.Watch(number);
  if (&call.op == &methods::kCopy && !call.get<Tensor>(1).is_symbolic()) {
    values_[rewritten_.emplace_back(captures_.at(&call.get<Tensor>(1).meta()))].rewrites.push_back(
        node.outputs[0][0]);
  }
  return results;
}

std::vector<PendingResult> Graph::RecordParts(const Invocation& call) {
  const auto* gradient = std::get_if<Gradient>(&call.op.implementation);
  if (gradient != nullptr && gradient->body == nullptr) {
    Fail("it would have to run ", gradient->forward->name, " again; in a program, use `gradients`");
  }
  const bool is_whole = call.op.gradient != nullptr && !is_inside_whole_ &&
                        std::get<Gradient>(call.op.gradient->implementation).body != nullptr;
  const auto first_value = static_cast<int>(values_.size());
  is_inside_whole_ |= is_whole;
  std::vector<PendingResult> results(call.op.results.size());
  const std::vector<Output> outputs = OutputsInto(results, call);
  Execute({call.op, call.arguments, outputs.data()});
  if (!is_whole) return results;

  Node whole = NewNode(call);
  whole.role = Node::Role::kWhole;
  for (size_t i = 0; i < results.size(); ++i) {
    for (Tensor& result : results[i].tensors(call.op.results[i])) {
      if (!result.defined()) continue;
      // An input that is passed through needs a value of its own, for its gradient to arrive at.
      if (Find(result) < first_value) result = methods::WithLayout(result, result.layout());
      whole.outputs[i].push_back(Find(result));
    }
  }
  nodes_.push_back(std::move(whole));
  is_inside_whole_ = false;
  return results;
}

// No handle of the caller's is rebound until nothing can fail.
void Graph::Deliver(const Invocation& call, std::vector<PendingResult>& results) {
  for (size_t i = 0; i < results.size(); ++i) {
    const std::span<Tensor> made = results[i].tensors(call.op.results[i]);
    const std::span<Tensor> targets = call.targets(i);
    if (!call.outputs[i].is_target() || WritesInPlace(call, i)) continue;
    const char* name = call.outputs[i].target_name();
    Require(made.size() == targets.size(), name, " holds ", targets.size(),
            " tensors and the result has ", made.size());
    for (size_t item = 0; item < made.size(); ++item) {
      Tensor target = targets[item];
      if (made[item].defined()) RequireFit(target, name, made[item]);
      if (!made[item].defined() || !made[item].is_sparse()) {
        made[item] = made[item].defined() ? methods::Copy(target, made[item]) : target;
      }
    }
  }
  for (size_t i = 0; i < results.size(); ++i) {
    const Output& output = call.outputs[i];
    if (!output.is_wanted() || (output.is_target() && WritesInPlace(call, i))) continue;
    for (const Tensor& made : results[i].tensors(call.op.results[i])) {
      if (depth_ == 1 && made.is_symbolic()) values_[Find(made)].is_visible = true;
    }
    if (call.op.results[i].is_list) {
      output.list() = std::move(results[i].list);
    } else {
      output.tensor() = std::move(results[i].tensor);
    }
  }
}

}  // namespace phi::program
