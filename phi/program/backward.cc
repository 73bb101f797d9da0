#include "phi/program/backward.h"

#include <unordered_set>
#include <utility>

#include "phi/api/gradient.h"
#include "phi/ops/creation.h"
#include "phi/ops/sparse/pointwise.h"
#include "phi/program/dependence.h"

namespace phi::program {
namespace {

// One sweep from the last node to the first.
class Backward {
 public:
  Backward(Graph& graph, int y, const std::vector<Tensor>& xs)
      : graph_(graph),
        end_(static_cast<int>(graph.nodes().size())),
        writes_(graph.nodes(), graph.values()),
        dependence_(graph, writes_, y, xs),
        grads_(graph.values().size()) {}

  void Run(int y, const Tensor& y_grad) {
    Add(y, y_grad);
    for (int number = end_ - 1; number >= 0; --number) {
      const Node& node = graph_.nodes()[number];
      bool is_reached = false;
      ForEachValue(node.outputs, [&](int value) { is_reached |= grads_[value].defined(); });
      if (!is_reached || node.role == Node::Role::kPart || !dependence_.ReadsFollower(node))
        continue;
      ForEachValue(node.inputs, [&](int value) { RequireSettled(value); });
      node.op().gradient != nullptr ? Pull(node, number) : PassOn(node);
    }
  }

  Tensor GradientOf(size_t x) {
    const std::vector<int>& sources = dependence_.SourcesOf(x);
    RequireSettled(sources[0]);
    const Tensor like = graph_.Handle(sources[0]);
    if (!IsDifferentiable(like)) return {};
    Tensor sum;
    for (const int value : sources) sum = Accumulate(sum, grads_[value]);
    return sum.defined() ? sum : FitToOutput({}, like, "");
  }

 private:
  void RequireSettled(int value) const {
    if (graph_.values()[value].dtype() == DataType::UNDEFINED) {
      Fail("the dtype of ", graph_.NameOf(value), " is still open");
    }
  }

  void Add(int value, const Tensor& grad) {
    if (dependence_.Follows(value)) grads_[value] = Accumulate(grads_[value], grad);
  }

  // The functions that are not ops copy or relabel their first argument.
  void PassOn(const Node& node) {
    if (!std::holds_alternative<Composite>(node.op().implementation)) {
      Fail(node.op().name, " has no gradient; its spec needs 'grad' or 'backward'");
    }
    const Tensor source = graph_.Handle(node.inputs[0][0]);
    Add(node.inputs[0][0], FitToInput(grads_[node.outputs[0][0]].to(source.place()), source));
  }

  void Pull(const Node& node, int number) {
    const OpDef& op = *node.op().gradient;
    const std::span<const InputGradient> inputs = std::get<Gradient>(op.implementation).inputs;
    uint64_t reads = 0;
    TensorLists made(inputs.size());
    std::vector<Output> outputs;
    for (size_t i = 0; i < inputs.size(); ++i) {
      const bool is_wanted = dependence_.AnyFollows(node.inputs[inputs[i].parameter]);
      reads |= is_wanted ? inputs[i].reads : 0;
      outputs.push_back(OutputInto(made[i], op.results[i], is_wanted));
    }
    Call(op, ArgumentsFor(node, number, reads).pointers().data(), outputs.data());
    for (size_t i = 0; i < made.size(); ++i) {
      for (size_t item = 0; item < made[i].size(); ++item) {
        Add(node.inputs[inputs[i].parameter][item], made[i][item]);
      }
    }
  }

  Arguments ArgumentsFor(const Node& node, int number, uint64_t reads) {
    const OpDef& forward = node.op();
    const GradientLayout layout(forward);
    Arguments arguments(*forward.gradient);
    const auto pass = [&](size_t parameter, const std::vector<int>& values) {
      std::vector<Tensor> tensors;
      for (const int value : values) {
        if ((reads >> parameter & 1U) != 0 && !writes_.Between(value, number, end_).empty()) {
          Fail("the gradient of ", forward.name, " needs ",
               arguments.op().parameters[parameter].name, ", ", graph_.NameOf(value),
               ", which has since been changed in place");
        }
        tensors.push_back(graph_.Handle(value));
      }
      arguments.SetTensors(parameter, std::move(tensors));
    };
    for (size_t position = 0; position < forward.parameters.size(); ++position) {
      if (forward.parameters[position].is_tensor()) {
        pass(layout.argument(position), node.inputs[position]);
      } else {
        arguments[layout.argument(position)] = node.attributes[position];
      }
    }
    for (size_t i = 0; i < forward.results.size(); ++i) {
      pass(layout.result(i), node.outputs[i]);
      if (forward.results[i].is_intermediate) continue;
      std::vector<Tensor> arrived;
      for (const int value : node.outputs[i]) arrived.push_back(grads_[value]);
      arguments.SetTensors(layout.result_grad(i), std::move(arrived));
    }
    return arguments;
  }

  Graph& graph_;
  int end_;  // Of the forward nodes.
  Writes writes_;
  Dependence dependence_;
  std::vector<Tensor> grads_;
};

Tensor OnesLike(const Tensor& y) {
  return y.is_sparse() ? sparse::full_like(y, 1) : full_like(y, 1);
}

// Each gradient gets memory of its own, so that it may be changed in place.
void Separate(Graph& graph, std::vector<Tensor>& grads) {
  const Writes writes(graph.nodes(), graph.values());
  std::unordered_set<int> taken;
  for (Tensor& grad : grads) {
    if (!grad.defined()) continue;
    const int value = graph.Find(grad);
    if (writes.IsExternal(value) || !taken.insert(writes.MemoryOf(value)).second)
      grad = grad.clone();
  }
}

}  // namespace

std::vector<Tensor> AppendBackward(Graph& graph, const Tensor& y, const std::vector<Tensor>& xs,
                                   const Tensor& y_grad) {
  Require(
      y.is_symbolic(),
      "y is not a tensor of the program; to record ops on real tensors, call them in its scope");
  const int target = graph.ValueOf(y);
  Require(KindOf(y.dtype()) == NumberKind::kFloating, "y is ", y.dtype(),
          ", and only floating tensors have gradients");
  Backward backward(graph, target, xs);
  const Tensor seed = y_grad.defined() ? graph.Handle(graph.ValueOf(y_grad)) : OnesLike(y);
  backward.Run(target, FitToOutput(seed, y, "y_grad"));
  std::vector<Tensor> grads;
  grads.reserve(xs.size());
  for (size_t x = 0; x < xs.size(); ++x) grads.push_back(backward.GradientOf(x));
  Separate(graph, grads);
  return grads;
}

}  // namespace phi::program
