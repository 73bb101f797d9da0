#include <algorithm>
#include <forward_list>
#include <utility>

#include "phi/api/call_memo.h"
#include "phi/api/invocation.h"
#include "phi/api/new_tensor.h"
#include "phi/api/on_place.h"
#include "phi/api/replacement.h"
#include "phi/api/target.h"
#include "phi/backends/copy.h"
#include "phi/backends/cpu/pointwise.h"
#include "phi/core/overlap.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

// Room for a formula's operands. Unlike std::array, it constructs only those that there are.
template <typename T>
class OperandList {
 public:
  OperandList() {}  // NOLINT(modernize-use-equals-default): that would be deleted.

  void push_back(const T& item) { new (&items_[size_++]) T(item); }
  std::span<T> items() { return {items_, size_}; }

 private:
  union {
    T items_[kMaxFormulaOperands];
  };
  size_t size_ = 0;
};

Scalar NumberAt(const Invocation& call, size_t position) {
  switch (call.op.parameters[position].type) {
    case ArgumentType::kBool:
      return call.get<bool>(position);
    case ArgumentType::kInt:
      return call.get<int>(position);
    case ArgumentType::kInt64:
      return call.get<int64_t>(position);
    case ArgumentType::kDouble:
      return call.get<double>(position);
    default:
      return call.get<Scalar>(position);
  }
}

// Paddle's defaults are floats such as 1.0, so a whole number leaves an integer tensor as it is.
NumberKind KindNeeded(const Scalar& number) {
  return number.kind() == NumberKind::kFloating && number.is_whole() ? NumberKind::kInteger
                                                                     : number.kind();
}

// Whether an integer dtype holds `number`.
bool Holds(DataType dtype, const Scalar& number) {
  return VisitDataType(dtype, [whole = number.to<int64_t>()]<typename T>(T) {
    return Convert<int64_t>(Convert<T>(whole)) == whole;
  });
}

// The arguments of a call, sorted by kind, and the dtype that they promote to.
struct Operands {
  Operands(const Invocation& call, const Formula& formula) {
    NumberKind numbers = NumberKind::kBool;
    for (size_t position = 0; position < call.op.parameters.size(); ++position) {
      const Parameter& parameter = call.op.parameters[position];
      if (!parameter.is_tensor()) {
        attributes.push_back(NumberAt(call, position));
        if (parameter.sets_dtype)
          numbers = std::max(numbers, KindNeeded(attributes.items().back()));
        continue;
      }
      const auto& tensor = call.get<Tensor>(position).as<DenseTensor>();
      const std::optional<Scalar>& number = call.get<Tensor>(position).exact_number();
      inputs.push_back({&tensor, number ? &*number : nullptr, !parameter.sets_dtype});
      metas.push_back(MetaTensor(tensor.meta(), parameter.name));
      if (parameter.sets_dtype) {
        dtype = PromoteTypes(dtype, tensor.dtype());
      } else if (tensor.dtype() != DataType::BOOL) {
        Fail(parameter.name, " is ", tensor.dtype(), "; a condition must be bool");
      }
    }
    if (numbers <= KindOf(dtype)) return;
    // If neither will do, the refusal names the dtype that was given.
    const DataType promoted = PromoteTypes(dtype, numbers);
    const auto is_taken = [&](DataType type) {
      return formula.Has(Backend::CPU, type) || formula.Has(Backend::GPU, type);
    };
    if (is_taken(promoted) || is_taken(dtype)) dtype = promoted;
  }

  OperandList<FormulaInput> inputs;
  OperandList<MetaTensor> metas;
  OperandList<Scalar> attributes;
  DataType dtype = DataType::BOOL;
};

// A call whose arguments have passed their checks.
struct Evaluation {
  Evaluation(const Formula& of, Operands& operands)
      : formula(of),
        inputs(operands.inputs.items()),
        attributes(operands.attributes.items()),
        dtype(operands.dtype) {}

  const Formula& formula;
  std::span<const FormulaInput> inputs;
  std::span<const Scalar> attributes;
  DataType dtype;

  // With a number too large for their dtype, integers are computed in int64 and wrap at the end.
  DataType compute_type(Backend backend) const {
    const auto fits = [this](const Scalar& number) { return Holds(dtype, number); };
    const bool widens = KindOf(dtype) == NumberKind::kInteger &&
                        (std::ranges::any_of(inputs, &FormulaInput::number) ||
                         !std::ranges::all_of(attributes, fits)) &&
                        formula.Has(backend, DataType::INT64);
    return widens ? DataType::INT64 : ComputeType(dtype);
  }

  // Each element is read before it is written, so an input may be the target itself.
  bool CanRunInto(const DenseTensor& target) const {
    return std::ranges::all_of(inputs, [&](const FormulaInput& input) {
      return !MayOverlap(*input.tensor, target) || IsSameView(*input.tensor, target);
    });
  }

  void Run(const CPUContext& ctx, DenseTensor* out) const {
    const DataType type = compute_type(Backend::CPU);
    OperandList<cpu::PointwiseInput> operands;
    std::forward_list<DenseTensor> numbers;
    for (const FormulaInput& input : inputs) {
      if (input.number != nullptr)
        Fill(ctx, *input.number, &numbers.emplace_front(ctx.Empty({}, type)));
      operands.push_back({input.number != nullptr ? &numbers.front() : input.tensor,
                          input.is_condition ? DataType::BOOL : type});
    }
    cpu::RunPointwise(ctx,
                      {formula.find_loop(type), operands.items(), attributes.data(),
                       formula.gives_bool ? DataType::BOOL : type, formula.cost},
                      out);
  }

  void Run([[maybe_unused]] const GPUContext& ctx, [[maybe_unused]] DenseTensor* out) const {
    if constexpr (kWithCuda) {
      gpu::RunFormula(ctx,
                      {formula.find_launcher, inputs, attributes.data(), dtype,
                       compute_type(Backend::GPU), formula.gives_bool},
                      out);
    }
  }
};

// A plug-in's kernel is a plain loop: it gets its tensors contiguous, promoted and broadcast.
template <typename DeviceContext>
void RunReplacement(const DeviceContext& ctx, const Invocation& call,
                    const Replacement& replacement, std::span<const FormulaInput> inputs,
                    DenseTensor* out) {
  std::vector<const void*> arguments(call.arguments, call.arguments + call.op.parameters.size());
  std::forward_list<DenseTensor> copies;
  for (size_t position = 0, next = 0; position < arguments.size(); ++position) {
    if (!call.op.parameters[position].is_tensor()) continue;
    const auto& [x, number, is_condition] = inputs[next++];
    const DataType dtype = is_condition ? DataType::BOOL : replacement.dtype;
    arguments[position] = x;
    if (x->dtype() == dtype && x->dims() == out->dims() && x->is_contiguous()) continue;
    DenseTensor& copy = copies.emplace_front(ctx.Empty(out->dims(), dtype));
    number != nullptr ? Fill(ctx, *number, &copy) : Copy(ctx, *x, &copy);
    arguments[position] = &copy;
  }
  void* const output = out;
  replacement.kernel({arguments.data(), &output, &ctx});
}

}  // namespace

FormulaTyping TypingOf(const Invocation& call, const Formula& formula, Backend backend) {
  Operands operands(call, formula);
  const std::span<const Scalar> attributes = operands.attributes.items();
  return {operands.dtype,
          Evaluation(formula, operands).compute_type(backend),
          {attributes.begin(), attributes.end()}};
}

void RunFormula(const Invocation& call, const Formula& formula) {
  Operands operands(call, formula);
  const DataType dtype = operands.dtype;
  const Place place = call.CommonPlace();
  const Replacement* replacement = FindReplacement(call.op, nullptr, place.backend(), dtype);
  if (replacement == nullptr && !formula.Has(place.backend(), dtype)) {
    call.RequireFallback(place, dtype, [&](Backend backend, DataType offered) {
      return formula.Has(backend, offered);
    });
    return FallBackToCpu(call, place, dtype);
  }

  NewTensor result;
  DenseTensor& out = result.dense();
  if (call.memo != nullptr && call.memo->Fits({})) {
    call.memo->Restore({}, 0, 0, result);
  } else {
    try {
      MetaTensor meta(&out.mutable_meta());
      InferBroadcast(operands.metas.items(), &meta);
      meta.set_dtype(formula.gives_bool ? DataType::BOOL : dtype);
    } catch (const Error& error) {
      call.FailRule(error.what());
    }
    if (call.memo != nullptr)
      call.memo->Save({}, 1, [&](size_t /*result*/) { return std::span(&result, 1); });
  }

  if (call.metadata_only) {
    if (place.is_gpu()) out.mutable_meta().place = place;
    call.outputs[0].tensor() = std::move(result).Finish();
    return;
  }

  OnPlace on(place, call.op.name);
  if (place.is_gpu()) call.ForEachOperand([&](const Tensor& used) { on.Use(used); });
  const Evaluation evaluation(formula, operands);
  const auto run_into = [&](DenseTensor* into) {
    on.Visit([&](const auto& ctx) {
      replacement == nullptr ? evaluation.Run(ctx, into)
                             : RunReplacement(ctx, call, *replacement, evaluation.inputs, into);
    });
  };
  const Output& output = call.outputs[0];
  if (output.is_target()) {
    CheckTarget(output.tensor(), output.target_name(), out.meta(), place);
    auto& target = const_cast<DenseTensor&>(output.tensor().as<DenseTensor>());
    if (replacement == nullptr && evaluation.CanRunInto(target)) {
      run_into(&target);
      return MarkWritten(output.tensor(), out.meta());
    }
  }
  on.context().Alloc(&out);
  run_into(&out);
  if (output.is_target()) return Deliver(std::move(result).Finish(), output.tensor());
  output.tensor() = std::move(result).Finish();
}

}  // namespace phi
