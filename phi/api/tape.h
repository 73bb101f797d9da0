#pragma once

#include <cstdint>
#include <vector>

#include "phi/api/machinery.h"

namespace phi {

/// The calls that one op came down to, each with what its gradient needs. An op with a gradient of
/// its own is one call; a composite is the calls of its parts.
class Tape {
 public:
  /// Runs the call, with gradients wanted for the flagged tensor arguments, and sets `outputs`.
  Tape(Arguments arguments, const std::vector<bool>& wanted, TensorLists& outputs);

  TensorLists Backward(const TensorLists& output_grads) const;

  bool Keeps(const Storage* storage) const;

 private:
  class Writer;

  /// Where a tensor's gradient is summed during `Backward`.
  using Slot = int;
  using Slots = std::vector<std::vector<Slot>>;
  static constexpr Slot kNoSlot = -1;

  /// A tensor whose elements a gradient reads.
  struct Kept {
    size_t parameter;
    Ref<Storage> storage;
    uint64_t version;
  };

  struct Node {
    Arguments arguments;  // Of the gradient op, but for the output gradients.
    Slots inputs;         // For each result of the gradient op.
    Slots outputs;        // For each result of the forward op.
    std::vector<Kept> kept;
  };

  static void Pull(const Node& node, std::vector<Tensor>& grads);

  const OpDef& op_;
  std::vector<Node> nodes_;
  Slot num_slots_ = 0;
  Slots input_slots_;
  Slots output_slots_;
  TensorLists outputs_;  // Placeholders.
};

}  // namespace phi
