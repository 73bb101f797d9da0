#pragma once

// For phi's Python binding, which converts each argument itself.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "phi/api/call.h"
#include "phi/api/registry.h"
#include "phi/api/vjp.h"
#include "phi/core/export.h"

namespace phi::detail {

/// The arguments of one call, owned, each in the C++ type of its parameter.
class PHI_API Arguments {
 public:
  /// After "not set", one alternative for each `ArgumentType`, in the same order.
  using Value = std::variant<std::monostate, Tensor, std::optional<Tensor>, std::vector<Tensor>,
                             bool, int, int64_t, double, std::string, Scalar, DataType, DataLayout,
                             Place, std::vector<bool>, std::vector<int>, std::vector<int64_t>,
                             std::vector<double>, std::vector<std::string>, std::vector<Scalar>>;

  /// None is set yet.
  explicit Arguments(const OpDef& op) : op_(&op), values_(op.parameters.size()) {}
  Arguments(const OpDef& op, const TensorLists& inputs, const Attributes& attributes);
  /// A copy of what a call was given.
  explicit Arguments(const Invocation& call);

  const OpDef& op() const { return *op_; }

  /// These check the count or the type. Their errors name the op and the argument.
  void SetTensors(size_t position, std::vector<Tensor> tensors);
  void SetAttribute(size_t position, const Attribute& attribute);
  /// Gives the arguments that are not set their defaults; an error if one has none.
  void SetDefaults();

  Value& operator[](size_t position) { return values_[position]; }
  const Value& operator[](size_t position) const { return values_[position]; }

  /// The tensors of an argument: none for an attribute.
  std::span<Tensor> tensors(size_t position);
  std::span<const Tensor> tensors(size_t position) const {
    return const_cast<Arguments&>(*this).tensors(position);
  }

  /// What `Call` takes. Every argument must be set.
  std::vector<const void*> pointers() const;

 private:
  const OpDef* op_;
  std::vector<Value> values_;
};

/// Calls the op. Returns a list for each of its results, the intermediate ones too; it is empty for
/// an optional result that was not made. `targets`, if given, has an entry for each result, and a
/// result is written into the tensors that its entry holds, if any.
PHI_API TensorLists Run(const Arguments& arguments, TensorLists targets = {});

/// `results` without the intermediate ones.
PHI_API TensorLists Returned(const OpDef& op, TensorLists results);

/// `vjp` for arguments that are checked already.
PHI_API Vjp RunVjp(const Arguments& arguments, const std::vector<bool>& wanted = {});

}  // namespace phi::detail
