#include "phi/api/tape.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "phi/api/gradient.h"
#include "phi/api/new_tensor.h"
#include "phi/api/placeholder.h"
#include "phi/api/recorder.h"

namespace phi {
namespace {

std::span<const Tensor> TensorsOf(const Invocation& call, size_t i) {
  const Output& output = call.outputs[i];
  if (!output.is_wanted()) return {};
  if (call.op.results[i].is_list) return output.list();
  return {&output.tensor(), output.tensor().defined() ? 1U : 0U};
}

std::vector<Tensor> PlaceholdersLike(std::span<const Tensor> tensors) {
  std::vector<Tensor> placeholders;
  for (const Tensor& tensor : tensors)
    placeholders.push_back(tensor.is_symbolic() ? tensor : placeholder_like(tensor));
  return placeholders;
}

// For each result of an op that works only in place, the tensors that it is written into.
TensorLists StateOf(Arguments& arguments) {
  TensorLists state;
  for (const Result& result : arguments.op().results) {
    std::vector<Tensor>& targets = state.emplace_back();
    if (!arguments.op().only_in_place() || result.updates < 0) continue;
    for (const Tensor& tensor : arguments.tensors(result.updates)) targets.push_back(tensor);
  }
  return state;
}

bool IsMadeOfParts(const OpDef& op) {
  const auto* composite = std::get_if<Composite>(&op.implementation);
  return composite != nullptr && !composite->is_opaque &&
         (op.gradient == nullptr ||
          std::get<Gradient>(op.gradient->implementation).body == nullptr);
}

}  // namespace

// Follows the tensors that depend on a wanted input, and writes a node for each call that uses one.
class Tape::Writer final : public Recorder {
 public:
  explicit Writer(Tape& tape) : tape_(tape) {}

  /// A handle of its own keeps a tensor apart from the same one passed for another argument.
  Tensor Adopt(const Tensor& tensor) {
    if (outer_ == nullptr) outer_ = tensor.recorded().recorder.get();
    NewTensor handle(tensor);
    handle.set_recorded(tensor.recorded());
    return std::move(handle).Finish();
  }

  Slot Follow(const Tensor& tensor) {
    if (!IsDifferentiable(tensor)) return kNoSlot;
    followed_.insert_or_assign(&tensor.meta(), Followed{tensor, tape_.num_slots_});
    return tape_.num_slots_++;
  }

  std::vector<Slot> SlotsOf(std::span<const Tensor> tensors) const {
    std::vector<Slot> slots;
    for (const Tensor& tensor : tensors) {
      const auto found = followed_.find(&tensor.meta());
      slots.push_back(found == followed_.end() ? kNoSlot : found->second.slot);
    }
    return slots;
  }

  void Record(const Invocation& call) override {
    if (IsMadeOfParts(call.op)) return Execute(call);
    const RecorderScope direct(outer_);
    outer_ != nullptr ? outer_->Record(call) : Execute(call);
    if (call.op.gradient != nullptr) return AddNode(call);
    for (size_t position = 0; position < call.op.parameters.size(); ++position) {
      if (call.op.parameters[position].metadata_only || !AnySlot(SlotsOf(call.tensors(position))))
        continue;
      for (size_t i = 0; i < call.op.results.size(); ++i) {
        if (std::ranges::any_of(TensorsOf(call, i), IsDifferentiable)) {
          Fail("the op has no gradient; its spec needs 'grad' or 'backward'");
        }
      }
    }
  }

 private:
  // Tensors are told apart by their handles, which are held so that no address is used twice.
  struct Followed {
    Tensor handle;
    Slot slot;
  };

  static bool AnySlot(const std::vector<Slot>& slots) {
    return std::ranges::any_of(slots, [](Slot slot) { return slot != kNoSlot; });
  }

  void AddNode(const Invocation& call) {
    Node node{Arguments(*call.op.gradient), {}, {}, {}};
    bool any_wanted = false;
    uint64_t reads = 0;
    for (const InputGradient& input : std::get<Gradient>(call.op.gradient->implementation).inputs) {
      if (!AnySlot(node.inputs.emplace_back(SlotsOf(call.tensors(input.parameter))))) continue;
      any_wanted = true;
      reads |= input.reads;
    }
    if (!any_wanted) return;

    const auto save = [&](size_t parameter, std::span<const Tensor> tensors) {
      if ((reads >> parameter & 1U) == 0) {
        return node.arguments.SetTensors(parameter, PlaceholdersLike(tensors));
      }
      node.arguments.SetTensors(parameter, {tensors.begin(), tensors.end()});
      for (const Tensor& tensor : tensors) {
        const Ref<Storage>& storage = tensor.elements().storage();
        if (storage) node.kept.push_back({parameter, storage, storage->version()});
      }
    };
    const GradientLayout layout(call.op);
    Arguments given(call);
    for (size_t position = 0; position < call.op.parameters.size(); ++position) {
      if (call.op.parameters[position].is_tensor()) {
        save(layout.argument(position), call.tensors(position));
      } else {
        node.arguments[layout.argument(position)] = std::move(given[position]);
      }
    }
    for (size_t i = 0; i < call.op.results.size(); ++i) {
      save(layout.result(i), TensorsOf(call, i));
      std::vector<Slot>& slots = node.outputs.emplace_back();
      for (const Tensor& tensor : TensorsOf(call, i)) slots.push_back(Follow(tensor));
    }
    tape_.nodes_.push_back(std::move(node));
  }

  Tape& tape_;
  Recorder* outer_ = thread_state.recorder;  // The program that the calls go to, if any.
  std::unordered_map<const TensorMeta*, Followed> followed_;
};

Tape::Tape(Arguments arguments, const std::vector<bool>& wanted, TensorLists& outputs)
    : op_(arguments.op()) {
  Writer writer(*this);
  TensorLists state = StateOf(arguments);  // By the caller's handles, which are not followed.
  for (size_t position = 0; position < op_.parameters.size(); ++position) {
    if (!op_.parameters[position].is_tensor()) continue;
    const bool is_wanted = wanted.empty() || wanted[input_slots_.size()];
    std::vector<Slot>& slots = input_slots_.emplace_back();
    for (Tensor& tensor : arguments.tensors(position)) {
      if (!tensor.defined()) Fail(op_.name, ": ", op_.parameters[position].name, " is undefined");
      tensor = writer.Adopt(tensor);
      const bool is_complex = KindOf(tensor.dtype()) == NumberKind::kComplex;
      if (is_wanted && is_complex) {
        Fail(op_.name, ": ", op_.parameters[position].name, " is ", tensor.dtype(),
             ", and only floating tensors have gradients");
      }
      slots.push_back(is_wanted ? writer.Follow(tensor) : kNoSlot);
    }
  }
  const RecorderScope scope(&writer);
  outputs = Returned(op_, Run(arguments, std::move(state)));
  for (const std::vector<Tensor>& tensors : outputs) {
    output_slots_.push_back(writer.SlotsOf(tensors));
    outputs_.push_back(PlaceholdersLike(tensors));
  }
}

TensorLists Tape::Backward(const TensorLists& output_grads) const try {
  if (output_grads.size() != outputs_.size()) {
    Fail(output_grads.size(), " lists of gradients were given, and the op has ", outputs_.size(),
         outputs_.size() == 1 ? " output" : " outputs");
  }
  std::vector<Tensor> grads(num_slots_);
  for (size_t i = 0; i < outputs_.size(); ++i) {
    const std::vector<Tensor>& given = output_grads[i];
    if (!given.empty() && given.size() != outputs_[i].size()) {
      Fail(given.size(), " gradients were given for output ", i, ", which holds ",
           outputs_[i].size(), " tensors");
    }
    for (size_t item = 0; item < outputs_[i].size(); ++item) {
      const Slot slot = output_slots_[i][item];
      if (slot == kNoSlot) continue;
      const Tensor grad = given.empty() ? Tensor() : given[item];
      grads[slot] = Accumulate(grads[slot], FitToOutput(grad, outputs_[i][item], "the gradient"));
    }
  }
  std::for_each(nodes_.rbegin(), nodes_.rend(), [&](const Node& node) { Pull(node, grads); });
  TensorLists input_grads;
  for (const std::vector<Slot>& slots : input_slots_) {
    std::vector<Tensor>& list = input_grads.emplace_back();
    for (const Slot slot : slots) list.push_back(slot == kNoSlot ? Tensor() : grads[slot]);
  }
  return input_grads;
} catch (const Error& error) {
  Fail("the pullback of ", op_.name, ": ", error.what());
}

bool Tape::Keeps(const Storage* storage) const {
  return std::ranges::any_of(nodes_, [&](const Node& node) {
    return std::ranges::any_of(node.kept,
                               [&](const Kept& kept) { return kept.storage.get() == storage; });
  });
}

void Tape::Pull(const Node& node, std::vector<Tensor>& grads) {
  const OpDef& gradient_op = node.arguments.op();
  const OpDef& forward = *std::get<Gradient>(gradient_op.implementation).forward;
  Arguments arguments = node.arguments;
  bool reached = false;
  for (size_t i = 0; i < node.outputs.size(); ++i) {
    if (forward.results[i].is_intermediate) continue;
    std::vector<Tensor> arrived;
    for (const Slot slot : node.outputs[i]) {
      arrived.push_back(slot == kNoSlot ? Tensor() : std::exchange(grads[slot], {}));
      reached |= arrived.back().defined();
    }
    arguments.SetTensors(GradientLayout(forward).result_grad(i), std::move(arrived));
  }
  if (!reached) return;
  for (const auto& [parameter, storage, version] : node.kept) {
    if (storage->version() == version) continue;
    Fail("the gradient of ", forward.name, " needs ", gradient_op.parameters[parameter].name,
         ", which has since been changed in place");
  }

  TensorLists made(node.inputs.size());
  std::vector<Output> outputs;
  for (size_t i = 0; i < made.size(); ++i) {
    const std::vector<Slot>& slots = node.inputs[i];
    const bool is_wanted = std::ranges::count(slots, kNoSlot) < std::ssize(slots);
    outputs.push_back(OutputInto(made[i], gradient_op.results[i], is_wanted));
  }
  Call(gradient_op, arguments.pointers().data(), outputs.data());
  for (size_t i = 0; i < made.size(); ++i) {
    for (size_t item = 0; item < made[i].size(); ++item) {
      const Slot slot = node.inputs[i][item];
      if (slot != kNoSlot) grads[slot] = Accumulate(grads[slot], made[i][item]);
    }
  }
}

}  // namespace phi
