#pragma once

// What generated wrappers call.

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "phi/api/attribute.h"
#include "phi/api/op_def.h"
#include "phi/api/tensor.h"
#include "phi/core/export.h"
#include "phi/core/meta_tensor.h"

namespace phi::detail {

/// Where one result of a call goes.
class Output {
 public:
  /// A new tensor, or a list of them, is assigned to the handle.
  Output(Tensor* tensor) : handle_(tensor) {}
  Output(std::vector<Tensor>* list) : handle_(list) {}

  /// The result is written into a tensor that exists, and that errors call `name`.
  static Output Into(Tensor& target, const char* name) { return {&target, name}; }
  static Output Into(std::vector<Tensor>& targets, const char* name) { return {&targets, name}; }
  /// Without a target, the result is dropped.
  static Output Into(std::optional<Tensor>& target, const char* name) {
    return target ? Into(*target, name) : Unwanted();
  }

  /// A written kernel gets null for the result.
  static Output Unwanted() { return {nullptr, nullptr}; }

  bool is_wanted() const { return handle_ != nullptr; }
  bool is_target() const { return target_name_ != nullptr; }
  const char* target_name() const { return target_name_; }
  Tensor& tensor() const { return *static_cast<Tensor*>(handle_); }
  std::vector<Tensor>& list() const { return *static_cast<std::vector<Tensor>*>(handle_); }

 private:
  Output(void* handle, const char* target_name) : handle_(handle), target_name_(target_name) {}

  void* handle_;
  const char* target_name_ = nullptr;
};

/// Runs `op`. There is a pointer for each parameter, to a value of its `ArgumentType`, and an
/// output for each result.
PHI_API void Call(const OpDef& op, const void* const* arguments, const Output* outputs);

inline void Call(const OpDef& op, std::initializer_list<const void*> arguments,
                 std::initializer_list<Output> outputs) {
  Call(op, arguments.begin(), outputs.begin());
}

/// The body of an op that a trimmed build has left out.
[[noreturn]] PHI_API void FailLeftOut(const Frame& frame);

/// The optional argument `name`; an error if it was not given.
PHI_API const Tensor& Given(const std::optional<Tensor>& tensor, const char* name);

/// `x.dtype()`; an error if a program has yet to settle it.
PHI_API DataType SettledDtype(const Tensor& x);

inline std::vector<int64_t> Widen(const std::vector<int>& list) {
  return {list.begin(), list.end()};
}

/// An error if an int cannot hold `value`.
PHI_API int Narrow(int64_t value);

/// `number` as a tensor of rank 0 that promotes with `partner` as a number does. A formula computes
/// with the number itself, even if that dtype cannot hold it: float16 0.5 times 70000 is finite.
PHI_API Tensor NumberFor(const Tensor& partner, const Scalar& number);

/// The same for a comparison, where an integer that the partner's dtype cannot hold must not wrap.
PHI_API Tensor ComparandFor(const Tensor& partner, const Scalar& number);

}  // namespace phi::detail
