#pragma once

// Runs a formula on inputs that are small and all alike, where the general way would take longer
// than the arithmetic. It is a header so that it shares its one caller's frame.

#include <array>
#include <utility>

#include "phi/api/invocation.h"
#include "phi/api/new_tensor.h"
#include "phi/api/spare_tensors.h"

namespace phi::small_formula {

// Told nothing, the compiler takes the code after so many tests for rare, and makes it small and
// slow.
inline bool Rarely(bool condition) {
  return __builtin_expect_with_probability(condition, false, 0.999);
}

// Null unless it is contiguous on the CPU, and has no LoD.
inline const DenseTensor* AsPlain(const Tensor& tensor) {
  const auto* x = tensor.as_if<DenseTensor>();
  if (Rarely(x == nullptr) || Rarely(!x->initialized()) || Rarely(!x->is_contiguous()))
    return nullptr;
  if (Rarely(!x->lod().empty()) || Rarely(tensor.exact_number().has_value())) return nullptr;
  return Rarely(x->storage()->place().is_gpu()) ? nullptr : x;
}

inline bool AreAlike(const DenseTensor& a, const DenseTensor& b) {
  return !Rarely(a.dtype() != b.dtype()) && !Rarely(a.layout() != b.layout()) &&
         !Rarely(a.dims() != b.dims());
}

[[gnu::noinline]] inline Tensor NewResultLike(const DenseTensor& x, DataType dtype,
                                              const CPUContext& ctx) {
  NewTensor result;
  result.meta() = x.meta();
  result.meta().dtype = dtype;
  result.dense().SetStorage(ctx.NewStorage(x.numel(), SizeOf(dtype)), x.numel());
  return std::move(result).Finish();
}

/// Returns false, having done nothing, for any other call.
[[gnu::always_inline]] inline bool TryRun(const Invocation& call, const Formula& formula,
                                          const CPUContext& ctx, SpareTensors& spares) {
  constexpr int64_t kSmall = 2048;
  std::array<const void*, kMaxFormulaOperands> inputs;
  const DenseTensor* first = nullptr;
  for (size_t i = 0; i < call.op.parameters.size(); ++i) {
    const Parameter& parameter = call.op.parameters[i];
    if (Rarely(!parameter.is_tensor()) || Rarely(!parameter.sets_dtype)) return false;
    const DenseTensor* x = AsPlain(call.get<Tensor>(i));
    if (x == nullptr || (i > 0 && !AreAlike(*x, *first))) return false;
    if (i == 0) first = x;
    inputs[i] = x->bytes();
  }
  if (Rarely(first == nullptr) || Rarely(first->numel() > kSmall) ||
      Rarely(IsHalf(first->dtype())) || Rarely(!formula.dtypes.contains(first->dtype())) ||
      Rarely(call.outputs[0].is_target())) {
    return false;
  }
  const int64_t count = first->numel();
  const DataType dtype = formula.gives_bool ? DataType::BOOL : first->dtype();
  const cpu::PointwiseLoop loop = formula.find_loop(first->dtype());
  Tensor result = Rarely(!ctx.keeps_inline(count * SizeOf(dtype)))
                      ? Tensor()
                      : spares.Take(first->meta(), dtype, count);
  if (Rarely(!result.defined())) result = NewResultLike(*first, dtype, ctx);
  loop(result.as_if<DenseTensor>()->storage()->data(), inputs.data(), nullptr, count);
  call.outputs[0].tensor() = std::move(result);
  return true;
}

}  // namespace phi::small_formula
