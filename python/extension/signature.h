#pragma once

// From the arguments of a Python call to those of an op.

#include <span>
#include <string>
#include <vector>

#include "phi/api/machinery.h"
#include "python/extension/errors.h"

namespace phi::python {

/// How one form of an op is called from Python.
class Signature {
 public:
  /// A value for each parameter; an invalid handle where none was given.
  using Given = std::vector<nb::handle>;

  /// An op that exists only in place has that form, whatever `in_place` says.
  explicit Signature(Op op, bool in_place = false);

  const Op& op() const { return op_; }
  bool in_place() const { return in_place_; }
  /// "sparse.relu_"
  const std::string& name() const { return name_; }

  /// The position of the parameter that `keyword` names, or -1.
  int Find(nb::handle keyword) const;

  Given Positional(std::span<PyObject* const> values) const;
  void SetKeyword(Given& given, nb::handle keyword, nb::handle value) const;

  /// Converts the values, and fills in the defaults.
  Arguments Convert(const Given& given) const;

 private:
  bool Updates(size_t position) const;
  std::vector<Tensor> ToTensors(size_t position, nb::handle value) const;

  Op op_;
  bool in_place_;
  std::string name_;
  Arguments defaults_;  // Of the attributes that have one.
};

/// Whether the op has tensor inputs, and all are small.
bool IsSmall(const Arguments& arguments);

/// The items of `value`, which must be a list or a tuple.
nb::tuple TensorItems(nb::handle value, const Subject& subject);

/// One output: a list, a tensor, or None.
nb::object WrapOutput(std::span<const Tensor> tensors, bool is_list);

/// What a call returns: its only output, or else a tuple of them.
nb::object Returning(const nb::list& outputs);

}  // namespace phi::python
