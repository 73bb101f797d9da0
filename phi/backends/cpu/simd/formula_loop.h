#pragma once

// Turns a generated formula into loops. A formula is a struct with
//
//   kInputs, kAttributes    how many tensors and numbers it takes
//   kIsCostly               whether it does much more than move elements
//   Types                   the compute types to build loops for
//   Apply(at)               its value at one position: `at.input(i)`, `at.condition(i)`,
//                           `at.attribute(i)` and `at.constant(c)` give the operands
//
// A position is one element or, for float and double, a pack of vectors.

#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/backends/cpu/pointwise_loop.h"
#include "phi/backends/cpu/simd/exact.h"
#include "phi/backends/cpu/simd/gaussian.h"
#include "phi/backends/cpu/simd/hyperbolic.h"
#include "phi/backends/cpu/simd/math.h"
#include "phi/backends/cpu/simd/power.h"
#include "phi/backends/cpu/simd/trigonometric.h"
#include "phi/backends/formula_scalars.h"

namespace phi::simd {
inline namespace PHI_ISA {

/// What generated formulas call. Packs find their overloads by argument-dependent lookup.
namespace primitives {
using namespace phi::scalar;
using phi::simd::Exp;
using phi::simd::Log;
using phi::simd::Sigmoid;
using phi::simd::Sqrt;
using phi::simd::Tanh;
}  // namespace primitives

template <typename... T>
struct TypeList {};

// Only `Loop` depends on the formula, so that the formulas of a family share the compiler's work on
// the rest.

/// The arguments of one run of a loop, copied to where no store can change them.
template <typename T>
struct Operands {
  const void* inputs[kMaxFormulaOperands];
  T attributes[kMaxFormulaOperands];
  bool flags[kMaxFormulaOperands];
};

template <typename T>
HWY_INLINE T AsOperand(const Scalar& number) {
  // An integer loop gets only whole numbers, and -1.0 must wrap as -1 does, not saturate.
  return std::integral<T> ? Convert<T>(number.to<int64_t>()) : number.to<T>();
}

template <typename T>
struct AtElement {
  const Operands<T>& operands;
  int64_t index;

  HWY_INLINE T input(int i) const { return Read<T>(i); }
  HWY_INLINE bool condition(int i) const { return Read<bool>(i); }
  HWY_INLINE T attribute(int i) const { return operands.attributes[i]; }
  HWY_INLINE bool flag(int i) const { return operands.flags[i]; }
  HWY_INLINE T constant(auto value) const { return Convert<T>(value); }

 private:
  // Bools are read as bytes, which compilers vectorise and which forgives values other than 1.
  template <typename U>
  HWY_INLINE U Read(int i) const {
    using Stored = std::conditional_t<std::same_as<U, bool>, uint8_t, U>;
    return static_cast<U>(static_cast<const Stored*>(operands.inputs[i])[index]);
  }
};

// A loop needs these once at most, and inlined they would be most of its code.
template <typename D, typename T>
[[gnu::noinline]] hn::Vec<D> LoadTail(D d, const T* source, int64_t count) {
  return LoadFirst(d, source, count);
}

template <typename D, typename T>
[[gnu::noinline]] void StoreTail(hn::Vec<D> vector, D d, T* target, int64_t count) {
  StoreFirst(vector, d, target, count);
}

/// The whole vectors `p...` or, if `partial`, one vector of which at most `count` lanes are used.
template <typename T, bool partial, int... p>
struct AtPack {
  static constexpr int N = sizeof...(p);
  using Bytes = hn::Rebind<uint8_t, Tag<T>>;
  using Words = hn::Rebind<int32_t, Tag<T>>;

  const Operands<T>& operands;
  int64_t index;
  int64_t count = kLanes<T>;

  HWY_INLINE Pack<T, N> input(int i) const {
    Pack<T, N> pack;
    ((pack.part[p] = Load(Tag<T>{}, operands.inputs[i], p)), ...);
    return pack;
  }

  HWY_INLINE PackMask<T, N> condition(int i) const {
    Pack<T, N> pack;
    ((pack.part[p] = Widen(Load(Bytes{}, operands.inputs[i], p))), ...);
    return Greater(pack, T{0});
  }

  HWY_INLINE Pack<T, N> attribute(int i) const { return operands.attributes[i]; }
  HWY_INLINE bool flag(int i) const { return operands.flags[i]; }
  HWY_INLINE Pack<T, N> constant(auto value) const { return Convert<T>(value); }

  HWY_INLINE void Put(const Pack<T, N>& pack, void* out) const {
    (Store(pack.part[p], Tag<T>{}, out, p), ...);
  }

  HWY_INLINE void Put(const PackMask<T, N>& mask, void* out) const {
    (Store(Narrow(mask.part[p]), Bytes{}, out, p), ...);
  }

 private:
  static HWY_INLINE Vec<T> Widen(hn::Vec<Bytes> bytes) {
    if constexpr (std::same_as<T, float>) {
      return hn::ConvertTo(Tag<T>{}, hn::PromoteTo(Words{}, bytes));
    } else {
      return hn::PromoteTo(Tag<T>{}, hn::PromoteTo(Words{}, bytes));
    }
  }

  static HWY_INLINE hn::Vec<Bytes> Narrow(hn::Mask<Tag<T>> mask) {
    const hn::RebindToUnsigned<Tag<T>> bits;
    return hn::TruncateTo(Bytes{},
                          hn::IfThenElseZero(hn::RebindMask(bits, mask), hn::Set(bits, 1)));
  }

  HWY_INLINE bool is_short() const { return partial && count < kLanes<T>; }

  template <typename D>
  HWY_INLINE hn::Vec<D> Load(D d, const void* array, int part) const {
    const auto* first = static_cast<const hn::TFromD<D>*>(array) + index + part * kLanes<T>;
    return is_short() ? LoadTail(d, first, count) : hn::LoadU(d, first);
  }

  template <typename D>
  HWY_INLINE void Store(hn::Vec<D> vector, D d, void* array, int part) const {
    auto* first = static_cast<hn::TFromD<D>*>(array) + index + part * kLanes<T>;
    is_short() ? StoreTail(vector, d, first, count) : hn::StoreU(vector, d, first);
  }
};

template <typename Formula, typename T>
[[gnu::flatten]] void Loop(void* out, const void* const* inputs, const Scalar* attributes,
                           int64_t count) {
  Operands<T> operands;
  for (int i = 0; i < Formula::kInputs; ++i) operands.inputs[i] = inputs[i];
  for (int i = 0; i < Formula::kAttributes; ++i) {
    operands.attributes[i] = AsOperand<T>(attributes[i]);
    operands.flags[i] = attributes[i].to<bool>();
  }
  if constexpr (std::floating_point<T>) {
    int64_t i = 0;
    // Each vector of a step is a copy of the formula to compile, so a costly formula gets four only
    // where its speed counts the most.
    if constexpr (!Formula::kIsCostly || kIsFused) {
      using At = std::conditional_t<Formula::kIsCostly && std::same_as<T, double>,
                                    AtPack<T, false, 0, 1>, AtPack<T, false, 0, 1, 2, 3>>;
      for (; i + At::N * kLanes<T> <= count; i += At::N * kLanes<T>) {
        const At at{operands, i};
        at.Put(Formula::Apply(at), out);
      }
    }
#pragma GCC unroll 1
    for (; i < count; i += kLanes<T>) {
      const AtPack<T, true, 0> at{operands, i, count - i};
      at.Put(Formula::Apply(at), out);
    }
  } else {
    using Result = decltype(Formula::Apply(AtElement<T>{operands, 0}));
    for (int64_t i = 0; i < count; ++i) {
      static_cast<Result*>(out)[i] = Formula::Apply(AtElement<T>{operands, i});
    }
  }
}

template <typename Formula, typename... T>
HWY_INLINE cpu::PointwiseLoop PickLoop(DataType dtype, TypeList<T...> /*types*/) {
  cpu::PointwiseLoop loop = nullptr;
  ((loop = dtype == kDataTypeOf<T> ? &Loop<Formula, T> : loop), ...);
  return loop;
}

}  // namespace PHI_ISA
}  // namespace phi::simd

template <typename Formula, phi::Isa isa>
phi::cpu::PointwiseLoop phi::cpu::FormulaLoop(DataType dtype) {
  return simd::PickLoop<Formula>(dtype, typename Formula::Types{});
}
