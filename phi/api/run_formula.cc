#include <array>
#include <forward_list>
#include <utility>

#include "phi/api/context.h"
#include "phi/api/invocation.h"
#include "phi/api/new_tensor.h"
#include "phi/api/target.h"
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
    T items_[cpu::kMaxFormulaOperands];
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

// Returns the type to compute in. An input that stands for a number too large or too fine for
// `dtype` is replaced by one in `wide`, and integers are then computed in int64 and wrap at the
// end.
DataType UseExactNumbers(const Invocation& call, const Formula& formula, DataType dtype,
                         std::span<cpu::PointwiseInput> inputs,
                         std::forward_list<DenseTensor>& wide) {
  DataType compute_type = ComputeType(dtype);
  auto input = inputs.begin();
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    if (!call.op.parameters[position].is_tensor()) continue;
    if (const std::optional<Scalar>& number = call.get<Tensor>(position).exact_number()) {
      if (KindOf(dtype) == NumberKind::kInteger && formula.dtypes.contains(DataType::INT64)) {
        compute_type = DataType::INT64;
      }
      const CPUContext& ctx = Context::current().cpu();
      input->tensor = &wide.emplace_front(ctx.Empty({}, compute_type));
      cpu::Fill(ctx, *number, &wide.front());
    }
    ++input;
  }
  return compute_type;
}

// The loop reads each element before it writes it, so an input may be the target itself.
bool CanRunInto(const DenseTensor& target, std::span<const cpu::PointwiseInput> inputs) {
  for (const cpu::PointwiseInput& input : inputs) {
    if (MayOverlap(*input.tensor, target) && !IsSameView(*input.tensor, target)) return false;
  }
  return true;
}

}  // namespace

[[gnu::flatten]] bool TryRunSmallFormula(const Invocation& call, const Formula& formula,
                                         const CPUContext& ctx) {
  constexpr int64_t kSmall = 2048;
  std::array<const void*, cpu::kMaxFormulaOperands> inputs;
  const DenseTensor* first = nullptr;
  for (size_t i = 0; i < call.op.parameters.size(); ++i) {
    const Parameter& parameter = call.op.parameters[i];
    if (!parameter.is_tensor() || !parameter.sets_dtype) return false;
    const auto* x = call.get<Tensor>(i).as_if<DenseTensor>();
    if (x == nullptr || !x->initialized() || !x->is_contiguous() || !x->lod().empty()) return false;
    if (call.get<Tensor>(i).exact_number()) return false;
    if (i == 0) first = x;
    if (x->dtype() != first->dtype() || x->layout() != first->layout()) return false;
    if (i > 0 && x->dims() != first->dims()) return false;
    inputs[i] = x->bytes();
  }
  if (first == nullptr || first->numel() > kSmall || IsHalf(first->dtype()) ||
      !formula.dtypes.contains(first->dtype()) || call.outputs[0].is_target()) {
    return false;
  }
  NewTensor result;
  DenseTensor& out = result.dense();
  static_cast<TensorMeta&>(out.mutable_meta()) = first->meta();
  if (formula.gives_bool) out.mutable_meta().dtype = DataType::BOOL;
  const int64_t count = first->numel();
  out.SetStorage(ctx.NewStorage(count, SizeOf(out.dtype())), count);
  formula.find_loop(first->dtype())(out.bytes(), inputs.data(), nullptr, count);
  call.outputs[0].tensor() = std::move(result).Finish();
  return true;
}

void RunFormula(const Invocation& call, const Formula& formula) {
  OperandList<cpu::PointwiseInput> inputs;
  OperandList<MetaTensor> metas;
  OperandList<Scalar> attributes;
  DataType dtype = DataType::BOOL;
  NumberKind numbers = NumberKind::kBool;
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    const Parameter& parameter = call.op.parameters[position];
    if (!parameter.is_tensor()) {
      attributes.push_back(NumberAt(call, position));
      if (parameter.sets_dtype) numbers = std::max(numbers, KindNeeded(attributes.items().back()));
      continue;
    }
    const auto& tensor = call.get<Tensor>(position).as<DenseTensor>();
    inputs.push_back({&tensor, parameter.sets_dtype ? DataType::UNDEFINED : DataType::BOOL});
    metas.push_back(MetaTensor(tensor.meta(), parameter.name));
    if (parameter.sets_dtype) {
      dtype = PromoteTypes(dtype, tensor.dtype());
    } else if (tensor.dtype() != DataType::BOOL) {
      Fail(parameter.name, " is ", tensor.dtype(), "; a condition must be bool");
    }
  }
  if (numbers > KindOf(dtype)) dtype = PromoteTypes(dtype, numbers);
  if (!formula.dtypes.contains(dtype)) {
    call.FailNoKernel(Backend::CPU, dtype, [&](Backend backend, DataType offered) {
      return backend == Backend::CPU && formula.dtypes.contains(offered);
    });
  }

  NewTensor result;
  DenseTensor& out = result.dense();
  try {
    MetaTensor meta(&out.mutable_meta());
    InferBroadcast(metas.items(), &meta);
    meta.set_dtype(formula.gives_bool ? DataType::BOOL : dtype);
  } catch (const Error& error) {
    call.FailRule(error.what());
  }

  if (call.metadata_only) {
    call.outputs[0].tensor() = std::move(result).Finish();
    return;
  }

  const CPUContext& ctx = Context::current().cpu();
  std::forward_list<DenseTensor> wide_numbers;
  const DataType compute_type = UseExactNumbers(call, formula, dtype, inputs.items(), wide_numbers);
  for (cpu::PointwiseInput& input : inputs.items()) {
    if (input.loop_dtype == DataType::UNDEFINED) input.loop_dtype = compute_type;
  }
  const cpu::PointwiseWork work{formula.find_loop(compute_type), inputs.items(),
                                attributes.items().data(),
                                formula.gives_bool ? DataType::BOOL : compute_type, formula.cost};
  const Output& output = call.outputs[0];
  if (output.is_target()) {
    CheckTarget(output.tensor(), output.target_name(), out.meta(), CPUContext::place());
    auto& target = const_cast<DenseTensor&>(output.tensor().as<DenseTensor>());
    if (CanRunInto(target, inputs.items())) {
      cpu::RunPointwise(ctx, work, &target);
      return MarkWritten(output.tensor(), out.meta());
    }
  }
  ctx.Alloc(&out);
  cpu::RunPointwise(ctx, work, &out);
  if (output.is_target()) return Deliver(std::move(result).Finish(), output.tensor());
  output.tensor() = std::move(result).Finish();
}

}  // namespace phi
