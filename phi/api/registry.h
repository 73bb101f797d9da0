#pragma once

// Ops by name, for frameworks that have no code for each op.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "phi/api/attribute.h"
#include "phi/api/op_def.h"
#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {

/// A list for each tensor argument, or for each output, in the spec's order. It holds one tensor
/// for a `Tensor`, one or none for an optional one, and any number for a `Tensor[]`.
using TensorLists = std::vector<std::vector<Tensor>>;

struct ArgumentSchema {
  std::string name;
  ArgumentType type;
  std::optional<Attribute> default_value;
  /// It may be left out: an optional tensor or list, or an attribute with a default.
  bool is_optional;
  bool has_grad;

  bool is_tensor() const { return type <= ArgumentType::kTensorList; }
};

struct OutputSchema {
  std::string name;
  bool is_list;
  bool is_optional;
  /// The argument that the op's in-place form writes it into; empty if there is none.
  std::string inplace_argument;
};

/// What the spec says of an op.
struct Schema {
  std::string name;
  std::string doc;
  std::vector<ArgumentSchema> args;
  /// Without the intermediate ones.
  std::vector<OutputSchema> outputs;
  /// As the spec declares them, whether or not this build has them.
  std::vector<Backend> backends;
  bool has_grad;
};

/// The ops of one `phi_add_ops` project.
using OpDefinitions = std::span<const detail::OpDef* const>;

/// A handle to an op. It is cheap to copy, and valid until the process ends.
class PHI_API Op {
 public:
  const Schema& schema() const { return *schema_; }
  const std::string& name() const { return schema_->name; }

  /// Runs the op. Optional inputs at the end may be left out. An op whose name ends in `_` updates
  /// its inputs.
  TensorLists call(const TensorLists& inputs, const Attributes& attributes = {}) const;

  /// The `_out` form.
  void call_out(TensorLists& outputs, const TensorLists& inputs,
                const Attributes& attributes = {}) const;

  /// The outputs' metadata, as placeholders, without running a kernel. The inputs may be
  /// placeholders too. A size that only the data can tell stays unknown.
  TensorLists infer(const TensorLists& inputs, const Attributes& attributes = {}) const;

  /// Internal.
  const detail::OpDef& definition() const { return *definition_; }

 private:
  friend class Registry;
  Op(const detail::OpDef& definition, const Schema& schema)
      : definition_(&definition), schema_(&schema) {}

  const detail::OpDef* definition_;
  const Schema* schema_;
};

/// "abs", ..., "my.swish_beta", ..., "sparse.matmul", ..., sorted.
PHI_API std::vector<std::string> op_names();

PHI_API bool has_op(std::string_view name);

/// An error, which suggests a near name, if there is no such op.
PHI_API Op find_op(std::string_view name);

namespace detail {
/// What a generated `register_ops()` calls. Registering the same ops again does nothing; if another
/// op has one of the names, it is an error and none is added.
PHI_API void RegisterOps(OpDefinitions ops);
}  // namespace detail

}  // namespace phi
