// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x == y
namespace phi::op_defs::equal {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Equal(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::equal

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::equal::Definition, phi::simd::kIsa>(phi::DataType);

// not_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x != y
namespace phi::op_defs::not_equal {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return NotEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::not_equal

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::not_equal::Definition, phi::simd::kIsa>(phi::DataType);

// less_than(Tensor x, Tensor y) -> Tensor(out)
// formula: x < y
namespace phi::op_defs::less_than {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Less(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::less_than

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::less_than::Definition, phi::simd::kIsa>(phi::DataType);

// less_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x <= y
namespace phi::op_defs::less_equal {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return LessEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::less_equal

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::less_equal::Definition, phi::simd::kIsa>(phi::DataType);

// greater_than(Tensor x, Tensor y) -> Tensor(out)
// formula: x > y
namespace phi::op_defs::greater_than {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Greater(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::greater_than

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::greater_than::Definition, phi::simd::kIsa>(phi::DataType);

// greater_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x >= y
namespace phi::op_defs::greater_equal {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return GreaterEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::greater_equal

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::greater_equal::Definition, phi::simd::kIsa>(phi::DataType);

// isnan(Tensor x) -> Tensor(out)
// formula: x != x
namespace phi::op_defs::isnan {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return NotEqual(at.input(0), at.input(0));
  }
};
}  // namespace phi::op_defs::isnan

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::isnan::Definition, phi::simd::kIsa>(phi::DataType);
