#pragma once

// What a program is made of. Values and nodes refer to each other by number.

#include <cstdint>
#include <string>
#include <vector>

#include "phi/api/machinery.h"

namespace phi::program {

using ValueLists = std::vector<std::vector<int>>;

inline constexpr int kNone = -1;

/// A bit for each dtype.
using DtypeBits = uint16_t;
inline constexpr DtypeBits kAnyDtype = (1U << kNumDataTypes) - 2;  // All but `UNDEFINED`.
constexpr DtypeBits BitOf(DataType dtype) { return 1U << static_cast<unsigned>(dtype); }

/// An input, a captured tensor, or a result of a node.
struct Value {
  /// A placeholder whose dims may hold symbols. Its dtype counts only once `dtypes` has one bit.
  Tensor meta;
  DtypeBits dtypes;  // Those that it may have.
  int producer = kNone;
  /// A real tensor, or a placeholder that was passed for its metadata.
  Tensor captured = {};
  /// Of a captured tensor: the values that it has after each copy into it.
  std::vector<int> rewrites = {};
  /// Whether the user has it, and not just a composite.
  bool is_visible = false;

  /// Undefined while it is open.
  DataType dtype() const;
};

/// One call of an op.
struct Node {
  /// A composite with a gradient of its own is run as its parts and differentiated whole.
  enum class Role : uint8_t { kPlain, kPart, kWhole };

  Arguments attributes;  // Its tensor arguments are not set.
  ValueLists inputs;     // For each parameter.
  ValueLists outputs;    // For each result.
  uint64_t wanted = 0;   // A bit for each result.
  /// A bit for each result that is written into the input that it updates.
  uint64_t written = 0;
  Role role = Role::kPlain;

  const OpDef& op() const { return attributes.op(); }
  bool wants(size_t result) const { return (wanted >> result & 1U) != 0; }
  bool writes(size_t result) const { return (written >> result & 1U) != 0; }
};

struct NamedInput {
  std::string name;
  int value;
  bool takes_any_index_dtype;
};

/// Calls `visit(value)` for each in the lists. `Lists` may be const.
template <typename Lists, typename Visitor>
void ForEachValue(Lists& lists, const Visitor& visit) {
  for (auto& list : lists) {
    for (auto& value : list) visit(value);
  }
}

/// Runs the node's op on `tensor_of(value)` for its inputs, without running a kernel.
TensorLists InferNode(const Node& node, FunctionRef<Tensor(int)> tensor_of);

}  // namespace phi::program
