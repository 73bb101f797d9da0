#pragma once

// Turns a generated formula into kernels. A formula is a struct with
//
//   kInputs, kAttributes    how many tensors and numbers it takes
//   kConditions             a bit for each tensor that is a condition, and so bool
//   kIsCostly               optional: whether it does much more than move elements
//   Types                   the element types to build kernels for
//   Apply(at)               its value at one element, as for the CPU's loops
//
// Each type gets a kernel that moves 16 bytes at a time, and one for any strides and alignment. The
// two halves share theirs. A costly formula has the first kind only for what is computed in float.

#include <array>
#include <bit>
#include <concepts>
#include <type_traits>

#include "phi/backends/gpu/formula.h"
#include "phi/backends/gpu/formula_operand.h"
#include "phi/backends/gpu/launch.cuh"
#include "phi/backends/gpu/pack.cuh"
#include "phi/backends/gpu/primitives.cuh"
#include "phi/backends/gpu/walk.h"

namespace phi::gpu {

template <typename... T>
struct TypeList {};

namespace formula {

// Bools are read as bytes, which forgives values other than 1.
template <typename T>
using Stored = std::conditional_t<std::same_as<T, bool>, uint8_t, T>;

/// The element of a kernel that serves float16 and bfloat16.
struct AnyHalf {
  uint16_t bits;
};

// The same for all formulas with `K` inputs, so that the host's part is compiled once for each `K`.
template <int K>
struct Operands {
  Walk<K + 1> walk;  // The output is first.
  void* out;
  const void* inputs[K];  // Null for a number.
  bool repeats[K];        // Whether its rows are constant.
  AnyElement numbers[K];
  AnyElement attributes[kMaxFormulaOperands];
  bool flags[kMaxFormulaOperands];
  bool is_bfloat16;
  Fault by_zero;
};

template <typename T>
__device__ T As(const AnyElement& element) {
  return *reinterpret_cast<const Pack<T, 1>*>(&element)->items;
}

/// The inputs at `N` neighbouring elements, and one of those.
template <typename Formula, typename T, int N>
struct At {
  using Number = std::conditional_t<std::same_as<T, AnyHalf>, float, T>;

  const Operands<Formula::kInputs>& operands;
  Pack<Stored<T>, N> values[Formula::kInputs];
  Pack<uint8_t, N> conditions[Formula::kInputs];
  int lane;
  mutable bool divided_by_zero = false;

  __device__ Number input(int i) const {
    return operands.inputs[i] == nullptr ? As<Number>(operands.numbers[i]) : Widen(values[i][lane]);
  }
  __device__ bool condition(int i) const { return conditions[i][lane] != 0; }
  __device__ Number attribute(int i) const { return As<Number>(operands.attributes[i]); }
  __device__ bool flag(int i) const { return operands.flags[i]; }
  __device__ bool& by_zero() const { return divided_by_zero; }
  template <typename Constant>
  __device__ Number constant(Constant value) const {
    return Convert<Number>(value);
  }

  __device__ Number Widen(Stored<T> value) const {
    if constexpr (std::same_as<T, AnyHalf>) {
      return operands.is_bfloat16 ? float{std::bit_cast<bfloat16>(value)}
                                  : float{std::bit_cast<float16>(value)};
    } else {
      return static_cast<Number>(value);
    }
  }

  template <typename U>
  __device__ void Fetch(int i, int64_t offset, Pack<U, N>& pack) const {
    if (operands.inputs[i] == nullptr) return;
    const U* first = static_cast<const U*>(operands.inputs[i]) + offset;
    if (N > 1 && operands.repeats[i]) {
      const U value = *first;
#pragma unroll
      for (U& item : pack.items) item = value;
    } else {
      pack = Load<N>(first);
    }
  }
};

template <Half H, int N>
__device__ void StoreRounded(const Pack<float, N>& results, void* out, int64_t offset) {
  Pack<H, N> rounded;
#pragma unroll
  for (int lane = 0; lane < N; ++lane) rounded[lane] = results[lane];
  Store(rounded, static_cast<H*>(out) + offset);
}

template <typename Formula, typename T, int N>
static __global__ void __launch_bounds__(kThreads)
    Evaluate(const __grid_constant__ Operands<Formula::kInputs> operands, int64_t first,
             int64_t count) {
  for (const int64_t position : GridRange(count)) {
    const auto offsets = operands.walk.OffsetsAt(first + position);
    At<Formula, T, N> at{operands, {}, {}, 0};
#pragma unroll
    for (int i = 0; i < Formula::kInputs; ++i) {
      (Formula::kConditions >> i & 1) != 0 ? at.Fetch(i, offsets[i + 1], at.conditions[i])
                                           : at.Fetch(i, offsets[i + 1], at.values[i]);
    }
    using Result = std::conditional_t<std::same_as<decltype(Formula::Apply(at)), bool>, bool,
                                      typename decltype(at)::Number>;
    Pack<Result, N> results;
#pragma unroll
    for (int lane = 0; lane < N; ++lane) {
      at.lane = lane;
      results[lane] = Formula::Apply(at);
    }
    if constexpr (!std::same_as<T, AnyHalf> || std::same_as<Result, bool>) {
      Store(results, static_cast<Result*>(operands.out) + offsets[0]);
    } else if (operands.is_bfloat16) {
      StoreRounded<bfloat16>(results, operands.out, offsets[0]);
    } else {
      StoreRounded<float16>(results, operands.out, offsets[0]);
    }
    if (at.divided_by_zero) Raise(operands.by_zero);
  }
}

template <int K>
using Kernel = void (*)(Operands<K> operands, int64_t first, int64_t count);

template <int K>
[[gnu::noinline]] static void LaunchKernels(const GPUContext& ctx, Kernel<K> for_packs,
                                            Kernel<K> for_elements, DataType dtype,
                                            std::span<const FormulaInput> inputs,
                                            std::span<const Scalar> attributes, DenseTensor* out) {
  std::array<const DenseTensor*, K + 1> tensors{out};
  for (int i = 0; i < K; ++i) tensors[i + 1] = inputs[i].tensor;
  const MergedAxes axes(tensors);

  Operands<K> operands{};
  operands.out = out->bytes();
  for (int i = 0; i < K; ++i) {
    const Scalar* number = inputs[i].is_condition ? nullptr : inputs[i].number;
    operands.inputs[i] = number != nullptr ? nullptr : inputs[i].tensor->bytes();
    operands.repeats[i] = axes.row_stride(i + 1) == 0;
    if (number != nullptr) operands.numbers[i] = AsOperand(*number, dtype);
  }
  for (size_t i = 0; i < attributes.size(); ++i) {
    operands.attributes[i] = AsOperand(attributes[i], dtype);
    operands.flags[i] = attributes[i].to<bool>();
  }
  operands.is_bfloat16 = dtype == DataType::BFLOAT16;
  if (KindOf(dtype) <= NumberKind::kInteger) operands.by_zero = DivisionByZero(ctx);

  const auto width = static_cast<int>(kPackBytes / SizeOf(dtype));
  const int64_t packed = for_packs != for_elements ? CountInPacks(axes, tensors, width) : 0;
  if (const int64_t packs = packed / width; packs > 0) {
    operands.walk = Walk<K + 1>(axes, width);
    launch(ctx, GridFor(ctx, packs), for_packs, operands, 0, packs);
  }
  if (const int64_t rest = out->numel() - packed; rest > 0) {
    operands.walk = Walk<K + 1>(axes);
    launch(ctx, GridFor(ctx, rest), for_elements, operands, packed, rest);
  }
}

template <typename Formula>
concept Costly = Formula::kIsCostly;

template <typename Formula, typename T>
void Launch(const GPUContext& ctx, std::span<const FormulaInput> inputs, const Scalar* attributes,
            DenseTensor* out) {
  using Moved = std::conditional_t<Half<T>, AnyHalf, T>;
  constexpr int kWidth = Costly<Formula> && !std::same_as<Compute<T>, float> ? 1 : kPackSize<T>;
  LaunchKernels<Formula::kInputs>(ctx, Evaluate<Formula, Moved, kWidth>,
                                  Evaluate<Formula, Moved, 1>, kDataTypeOf<T>, inputs,
                                  {attributes, size_t{Formula::kAttributes}}, out);
}

template <typename Formula, typename... T>
FormulaLauncher PickLauncher(DataType dtype, TypeList<T...> /*types*/) {
  FormulaLauncher launcher = nullptr;
  ((launcher = dtype == kDataTypeOf<T> ? &Launch<Formula, T> : launcher), ...);
  return launcher;
}

}  // namespace formula

template <typename Formula>
FormulaLauncher FindFormulaLauncher(DataType dtype) {
  return formula::PickLauncher<Formula>(dtype, typename Formula::Types{});
}

}  // namespace phi::gpu
