#pragma once

#include <span>
#include <string>
#include <vector>

#include "phi/api/machinery.h"
#include "phi/core/function_ref.h"

namespace phi {

struct CallMemo;

/// One call of an op, as the three kinds of implementation get it.
struct Invocation {
  const OpDef& op;
  const void* const* arguments;
  const Output* outputs;
  /// No kernel runs, and the results are placeholders.
  bool metadata_only = false;
  /// If set, it is of an earlier call with the same attributes and metadata, or is empty.
  CallMemo* memo = nullptr;

  template <typename T>
  const T& get(size_t position) const {
    return *static_cast<const T*>(arguments[position]);
  }

  /// The tensors that were passed for a parameter: none, one or several.
  std::span<const Tensor> tensors(size_t position) const {
    switch (op.parameters[position].type) {
      case ArgumentType::kTensor:
        return {&get<Tensor>(position), 1};
      case ArgumentType::kOptionalTensor: {
        const auto& optional = get<std::optional<Tensor>>(position);
        return optional ? std::span(&*optional, 1) : std::span<const Tensor>();
      }
      case ArgumentType::kTensorList:
        return get<std::vector<Tensor>>(position);
      default:
        return {};
    }
  }

  /// The tensors of the caller's that a result is written into: none, one or several.
  std::span<Tensor> targets(size_t result) const {
    const Output& output = outputs[result];
    if (!output.is_target()) return {};
    return op.results[result].is_list ? std::span(output.list()) : std::span(&output.tensor(), 1);
  }

  /// Calls `visit(tensor, position, item)` for each tensor that was passed.
  template <typename Visitor>
  void ForEachInput(const Visitor& visit) const {
    for (size_t position = 0; position < op.parameters.size(); ++position) {
      const std::span<const Tensor> given = tensors(position);
      for (size_t item = 0; item < given.size(); ++item) visit(given[item], position, item);
    }
  }

  /// Calls `visit(tensor)` for each input, and each tensor of the caller's that is written.
  void ForEachOperand(FunctionRef<void(const Tensor&)> visit) const;

  /// "x", or "xs[2]" in a list.
  std::string NameOf(size_t position, size_t item) const;

  /// Where the inputs are, or the CPU if none says; an error if they are in two places. A dense
  /// input whose elements are not read counts only if no other does.
  Place CommonPlace() const;

  /// Fails with `rule`, after saying what the shapes of the inputs are.
  [[noreturn]] void FailRule(const char* rule) const;

  /// Fails because sparse inputs were given to an op that takes only dense ones.
  [[noreturn]] void FailSparseInput() const;

  /// For when there is no kernel for `dtype` at `place`. It returns if the call may fall back to
  /// the CPU, and else fails and lists the kernels that there are.
  void RequireFallback(Place place, DataType dtype,
                       FunctionRef<bool(Backend, DataType)> has_kernel) const;
};

/// What a formula computes in, for the operands of a call.
struct FormulaTyping {
  DataType dtype;  // What they promote to.
  DataType compute_type;
  std::vector<Scalar> attributes;
};
FormulaTyping TypingOf(const Invocation& call, const Formula& formula, Backend backend);

/// For `used_ops`.
void NoteFirstCall(const OpDef& op);

/// Runs the call by its op's implementation.
void Execute(const Invocation& call);

void RunKernel(const Invocation& call, const WrittenKernels& kernels);
void RunFormula(const Invocation& call, const Formula& formula);
void RunComposite(const Invocation& call, const Composite& composite);

/// Runs a call whose inputs are at `place` on CPU copies of them, and moves the results back.
void FallBackToCpu(const Invocation& call, Place place, DataType dtype);

/// A result that was computed away from its `Output`.
struct PendingResult {
  Tensor tensor;
  std::vector<Tensor> list;

  std::span<Tensor> tensors(const Result& result) {
    return result.is_list ? std::span(list) : std::span(&tensor, 1);
  }
  /// What a `Frame` holds for it.
  void* handle(const Result& result) {
    return result.is_list ? static_cast<void*>(&list) : &tensor;
  }
};

/// An output into `results` for each that the call wants.
std::vector<Output> OutputsInto(std::span<PendingResult> results, const Invocation& call);

/// An output that leaves the result's tensors in `made`, which is empty.
inline Output OutputInto(std::vector<Tensor>& made, const Result& result, bool is_wanted) {
  if (!is_wanted) return Output::Unwanted();
  return result.is_list ? Output(&made) : Output(&made.emplace_back());
}

/// Hands the results over. No target is written unless all of them fit.
void DeliverResults(const Invocation& call, std::span<PendingResult> results);

}  // namespace phi
