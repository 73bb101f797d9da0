// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// logical_and(Tensor x, Tensor y) -> Tensor(out)
// formula: x and y
namespace phi::op_defs::logical_and {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    return And(t0, t1);
  }
};
}  // namespace phi::op_defs::logical_and

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logical_and::Definition, phi::simd::kIsa>(phi::DataType);

// logical_or(Tensor x, Tensor y) -> Tensor(out)
// formula: x or y
namespace phi::op_defs::logical_or {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    return Or(t0, t1);
  }
};
}  // namespace phi::op_defs::logical_or

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logical_or::Definition, phi::simd::kIsa>(phi::DataType);

// logical_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: x and not y or y and not x
namespace phi::op_defs::logical_xor {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    const auto t2 = Not(t1);
    const auto t3 = And(t0, t2);
    const auto t4 = Not(t0);
    const auto t5 = And(t1, t4);
    return Or(t3, t5);
  }
};
}  // namespace phi::op_defs::logical_xor

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logical_xor::Definition, phi::simd::kIsa>(phi::DataType);
