// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// remainder(Tensor x, Tensor y) -> Tensor(out)
// formula: left = fmod(x, y); left + y if left < 0 and y > 0 or left > 0 and y < 0 else left
namespace phi::op_defs::remainder {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Fmod(at.input(0), at.input(1));
    const auto t1 = Less(t0, at.constant(0));
    const auto t2 = Greater(at.input(1), at.constant(0));
    const auto t3 = And(t1, t2);
    const auto t4 = Greater(t0, at.constant(0));
    const auto t5 = Less(at.input(1), at.constant(0));
    const auto t6 = And(t4, t5);
    const auto t7 = Or(t3, t6);
    const auto t8 = Add(t0, at.input(1));
    return Where(t7, t8, t0);
  }
};
}  // namespace phi::op_defs::remainder

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::remainder::Definition, phi::simd::kIsa>(phi::DataType);

// remainder_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::remainder_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(2));
    const auto t1 = Equal(at.input(1), at.constant(0));
    const auto t2 = Fmod(at.input(0), at.input(1));
    const auto t3 = Subtract(at.input(0), t2);
    const auto t4 = Where(t1, at.input(0), t3);
    const auto t5 = Divide(t4, at.input(1));
    const auto t6 = Floor(t5);
    const auto t7 = Subtract(t5, t6);
    const auto t8 = Multiply(at.constant(2), t7);
    const auto t9 = Greater(t8, at.constant(1));
    const auto t10 = Where(t9, at.constant(1), at.constant(0));
    const auto t11 = Add(t6, t10);
    const auto t12 = Less(t2, at.constant(0));
    const auto t13 = Greater(at.input(1), at.constant(0));
    const auto t14 = And(t12, t13);
    const auto t15 = Greater(t2, at.constant(0));
    const auto t16 = Less(at.input(1), at.constant(0));
    const auto t17 = And(t15, t16);
    const auto t18 = Or(t14, t17);
    const auto t19 = Where(t18, at.constant(1), at.constant(0));
    const auto t20 = Subtract(t11, t19);
    return Multiply(t0, t20);
  }
};
}  // namespace phi::op_defs::remainder_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::remainder_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// floor_divide(Tensor x, Tensor y) -> Tensor(out)
// formula: left = fmod(x, y); quotient = (x if y == 0 else x - left) / y; whole = floor(quotient)
// + (2 * (quotient - floor(quotient)) > 1); whole - (left < 0 and y > 0 or left > 0 and y < 0)
namespace phi::op_defs::floor_divide {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(1), at.constant(0));
    const auto t1 = Fmod(at.input(0), at.input(1));
    const auto t2 = Subtract(at.input(0), t1);
    const auto t3 = Where(t0, at.input(0), t2);
    const auto t4 = Divide(t3, at.input(1));
    const auto t5 = Floor(t4);
    const auto t6 = Subtract(t4, t5);
    const auto t7 = Multiply(at.constant(2), t6);
    const auto t8 = Greater(t7, at.constant(1));
    const auto t9 = Where(t8, at.constant(1), at.constant(0));
    const auto t10 = Add(t5, t9);
    const auto t11 = Less(t1, at.constant(0));
    const auto t12 = Greater(at.input(1), at.constant(0));
    const auto t13 = And(t11, t12);
    const auto t14 = Greater(t1, at.constant(0));
    const auto t15 = Less(at.input(1), at.constant(0));
    const auto t16 = And(t14, t15);
    const auto t17 = Or(t13, t16);
    const auto t18 = Where(t17, at.constant(1), at.constant(0));
    return Subtract(t10, t18);
  }
};
}  // namespace phi::op_defs::floor_divide

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::floor_divide::Definition, phi::simd::kIsa>(phi::DataType);

// reciprocal(Tensor x) -> Tensor(out)
// formula: 1 / x
namespace phi::op_defs::reciprocal {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Divide(at.constant(1), at.input(0));
  }
};
}  // namespace phi::op_defs::reciprocal

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::reciprocal::Definition, phi::simd::kIsa>(phi::DataType);

// reciprocal_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::reciprocal_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(1));
    const auto t1 = Multiply(t0, at.input(0));
    return Multiply(t1, at.input(0));
  }
};
}  // namespace phi::op_defs::reciprocal_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::reciprocal_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// rsqrt(Tensor x) -> Tensor(out)
// formula: 1 / sqrt(x)
namespace phi::op_defs::rsqrt {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Sqrt(at.input(0));
    return Divide(at.constant(1), t0);
  }
};
}  // namespace phi::op_defs::rsqrt

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::rsqrt::Definition, phi::simd::kIsa>(phi::DataType);

// rsqrt_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::rsqrt_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.constant(-0.5), at.input(1));
    const auto t1 = Multiply(t0, at.input(0));
    const auto t2 = Multiply(t1, at.input(0));
    return Multiply(t2, at.input(0));
  }
};
}  // namespace phi::op_defs::rsqrt_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::rsqrt_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
