#pragma once

// `Pack<T, N>`: N vectors of float or double that go through each step of a formula together, so
// that a long chain of dependent instructions has N independent copies to overlap.

#include <array>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "phi/backends/cpu/simd/target.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T, int N>
struct Pack {
  using Element = T;

  Pack() = default;
  HWY_INLINE Pack(T value) : Pack(hn::Set(Tag<T>{}, value), std::make_index_sequence<N>()) {}

  Vec<T> part[N];

 private:
  template <size_t... i>
  HWY_INLINE Pack(Vec<T> vector, std::index_sequence<i...> /*parts*/)
      : part{(void(i), vector)...} {}
};

/// The outcome of comparing packs.
template <typename T, int N>
struct PackMask {
  hn::Mask<Tag<T>> part[N];
};

// Not a loop: the compiler would unroll that late, and until then keep every pack in memory, which
// doubles the time that a formula takes to compile.
template <int i, typename Result, typename Step, typename... Operands>
HWY_INLINE void EachFrom(Result& result, Step& step, const Operands&... operands) {
  result.part[i] = step(operands.part[i]...);
  if constexpr (i + 1 < std::extent_v<decltype(result.part)>)
    EachFrom<i + 1>(result, step, operands...);
}

/// `step` applied to the corresponding vectors of the operands.
template <typename Result, typename Step, typename... Operands>
HWY_INLINE Result Each(Step step, const Operands&... operands) {
  Result result;
  EachFrom<0>(result, step, operands...);
  return result;
}

// Defines `Name` on packs as Highway's `Step` on each vector. A macro, because Highway's functions
// are overload sets and cannot be passed as arguments.
// NOLINTBEGIN(bugprone-macro-parentheses): its arguments are the names of templates.
#define PHI_LIFT(Name, Step, Result, Operand)                                              \
  template <typename T, int N, typename... Rest>                                           \
  HWY_INLINE Result<T, N> Name(const Operand<T, N>& first, const Rest&... rest) {          \
    return Each<Result<T, N>>([](auto... vectors) { return hn::Step(vectors...); }, first, \
                              static_cast<const Operand<T, N>&>(rest)...);                 \
  }
// NOLINTEND(bugprone-macro-parentheses)

PHI_LIFT(Add, Add, Pack, Pack)
PHI_LIFT(Subtract, Sub, Pack, Pack)
PHI_LIFT(Multiply, Mul, Pack, Pack)
PHI_LIFT(Divide, Div, Pack, Pack)
PHI_LIFT(Negate, Neg, Pack, Pack)
PHI_LIFT(Abs, Abs, Pack, Pack)
PHI_LIFT(Sqrt, Sqrt, Pack, Pack)
PHI_LIFT(Floor, Floor, Pack, Pack)
PHI_LIFT(CopySign, CopySign, Pack, Pack)
// a * b + c, fused where the ISA can. It serves polynomials, never a formula's own arithmetic.
PHI_LIFT(MulAdd, MulAdd, Pack, Pack)
PHI_LIFT(Equal, Eq, PackMask, Pack)
PHI_LIFT(Less, Lt, PackMask, Pack)
PHI_LIFT(LessEqual, Le, PackMask, Pack)
PHI_LIFT(Greater, Gt, PackMask, Pack)
PHI_LIFT(GreaterEqual, Ge, PackMask, Pack)
PHI_LIFT(IsNan, IsNaN, PackMask, Pack)
PHI_LIFT(And, And, PackMask, PackMask)
PHI_LIFT(Or, Or, PackMask, PackMask)
PHI_LIFT(Not, Not, PackMask, PackMask)

#undef PHI_LIFT

// Highway's own `Ne` is false for NaN on some targets.
template <typename T, int N>
HWY_INLINE PackMask<T, N> NotEqual(const Pack<T, N>& a, const Pack<T, N>& b) {
  return Not(Equal(a, b));
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Where(const PackMask<T, N>& mask, const std::type_identity_t<Pack<T, N>>& yes,
                            const std::type_identity_t<Pack<T, N>>& no) {
  return Each<Pack<T, N>>([](auto m, auto y, auto n) { return hn::IfThenElse(m, y, n); }, mask, yes,
                          no);
}

template <typename T, int N>
HWY_INLINE bool AllTrue(const PackMask<T, N>& mask) {
  hn::Mask<Tag<T>> all = mask.part[0];
#pragma GCC unroll 8
  for (int i = 1; i < N; ++i) all = hn::And(all, mask.part[i]);
  return hn::AllTrue(Tag<T>{}, all);
}

/// Whether `MulAdd` rounds once.
constexpr bool kIsFused = HWY_NATIVE_FMA != 0;

/// `function` of the operands, a lane at a time and in double: the slow way, for rare arguments.
template <typename Function, typename T, int N, typename... Rest>
[[gnu::noinline]] Pack<T, N> EachLane(Function function, Pack<T, N> first, Rest... rest) {
  const auto lanes = [](Vec<T> vector) {
    std::array<T, kLanes<T>> stored;
    hn::StoreU(vector, Tag<T>{}, stored.data());
    return stored;
  };
  const auto apply = [&](auto results, const auto&... others) {
    for (int64_t i = 0; i < kLanes<T>; ++i) {
      results[i] = static_cast<T>(function(double{results[i]}, double{others[i]}...));
    }
    return hn::LoadU(Tag<T>{}, results.data());
  };
  return Each<Pack<T, N>>([&](auto... vectors) { return apply(lanes(vectors)...); }, first,
                          rest...);
}

/// NaN if either is.
template <typename T, int N>
HWY_INLINE Pack<T, N> Maximum(const Pack<T, N>& a, const Pack<T, N>& b) {
  return Where(Or(Greater(a, b), IsNan(a)), a, b);
}

template <typename T, int N>
HWY_INLINE Pack<T, N> Minimum(const Pack<T, N>& a, const Pack<T, N>& b) {
  return Where(Or(Less(a, b), IsNan(a)), a, b);
}

}  // namespace PHI_ISA
}  // namespace phi::simd
