// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// bitwise_and(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_and(x, y)
namespace phi::op_defs::bitwise_and {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return BitwiseAnd(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_and

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_and::Definition, phi::simd::kIsa>(phi::DataType);

// bitwise_or(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_or(x, y)
namespace phi::op_defs::bitwise_or {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return BitwiseOr(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_or

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_or::Definition, phi::simd::kIsa>(phi::DataType);

// bitwise_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_xor(x, y)
namespace phi::op_defs::bitwise_xor {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return BitwiseXor(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_xor

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_xor::Definition, phi::simd::kIsa>(phi::DataType);

// bitwise_not(Tensor x) -> Tensor(out)
// formula: bitwise_xor(x, -1)
namespace phi::op_defs::bitwise_not {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return BitwiseXor(at.input(0), at.constant(-1));
  }
};
}  // namespace phi::op_defs::bitwise_not

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_not::Definition, phi::simd::kIsa>(phi::DataType);

// bitwise_left_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_left(x, y)
namespace phi::op_defs::bitwise_left_shift {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return ShiftLeft(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_left_shift

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_left_shift::Definition, phi::simd::kIsa>(phi::DataType);

// bitwise_right_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_right(x, y) if is_arithmetic else shift_right_logical(x, y)
namespace phi::op_defs::bitwise_right_shift {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    if (at.flag(0)) {
      return ShiftRight(at.input(0), at.input(1));
    }
    return ShiftRightLogical(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_right_shift

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bitwise_right_shift::Definition, phi::simd::kIsa>(phi::DataType);
