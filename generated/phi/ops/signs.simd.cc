// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// sign(Tensor x) -> Tensor(out)
// formula: 1 if x > 0 else -1 if x < 0 else x
namespace phi::op_defs::sign {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Less(at.input(0), at.constant(0));
    const auto t2 = Where(t1, at.constant(-1), at.input(0));
    return Where(t0, at.constant(1), t2);
  }
};
}  // namespace phi::op_defs::sign

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sign::Definition, phi::simd::kIsa>(phi::DataType);

// copysign(Tensor x, Tensor y) -> Tensor(out)
// formula: copysign(x, y)
namespace phi::op_defs::copysign {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Copysign(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::copysign

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::copysign::Definition, phi::simd::kIsa>(phi::DataType);

// copysign_Grad0(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::copysign_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Equal(at.input(1), at.input(0));
    const auto t2 = Negate(at.input(2));
    const auto t3 = Where(t1, at.input(2), t2);
    return Where(t0, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::copysign_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::copysign_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// heaviside(Tensor x, Tensor y) -> Tensor(out)
// formula: y if x == 0 else 0 if x < 0 else 1 if x > 0 else x
namespace phi::op_defs::heaviside {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Less(at.input(0), at.constant(0));
    const auto t2 = Greater(at.input(0), at.constant(0));
    const auto t3 = Where(t2, at.constant(1), at.input(0));
    const auto t4 = Where(t1, at.constant(0), t3);
    return Where(t0, at.input(1), t4);
  }
};
}  // namespace phi::op_defs::heaviside

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::heaviside::Definition, phi::simd::kIsa>(phi::DataType);

// heaviside_Grad1(Tensor x, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::heaviside_Grad1 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    return Where(t0, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::heaviside_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::heaviside_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// atan2(Tensor x, Tensor y) -> Tensor(out)
// formula: acute = atan(x != 0 if abs(x) == abs(y) else abs(x / y)); copysign(3.141592653589793 -
// acute if copysign(1, y) < 0 else acute, x)
namespace phi::op_defs::atan2 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Copysign(at.constant(1), at.input(1));
    const auto t1 = Less(t0, at.constant(0));
    const auto t2 = Abs(at.input(0));
    const auto t3 = Abs(at.input(1));
    const auto t4 = Equal(t2, t3);
    const auto t5 = NotEqual(at.input(0), at.constant(0));
    const auto t6 = Where(t5, at.constant(1), at.constant(0));
    const auto t7 = Divide(at.input(0), at.input(1));
    const auto t8 = Abs(t7);
    const auto t9 = Where(t4, t6, t8);
    const auto t10 = Atan(t9);
    const auto t11 = Subtract(at.constant(3.141592653589793), t10);
    const auto t12 = Where(t1, t11, t10);
    return Copysign(t12, at.input(0));
  }
};
}  // namespace phi::op_defs::atan2

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atan2::Definition, phi::simd::kIsa>(phi::DataType);

// atan2_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::atan2_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Equal(at.input(1), at.constant(0));
    const auto t2 = And(t0, t1);
    const auto t3 = Divide(at.input(0), at.input(1));
    const auto t4 = Multiply(at.input(0), t3);
    const auto t5 = Add(at.input(1), t4);
    const auto t6 = Divide(at.input(2), t5);
    return Where(t2, at.constant(0), t6);
  }
};
}  // namespace phi::op_defs::atan2_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atan2_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// atan2_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::atan2_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Equal(at.input(1), at.constant(0));
    const auto t2 = And(t0, t1);
    const auto t3 = Negate(at.input(2));
    const auto t4 = Divide(at.input(1), at.input(0));
    const auto t5 = Multiply(at.input(1), t4);
    const auto t6 = Add(at.input(0), t5);
    const auto t7 = Divide(t3, t6);
    return Where(t2, at.constant(0), t7);
  }
};
}  // namespace phi::op_defs::atan2_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atan2_Grad1::Definition, phi::simd::kIsa>(phi::DataType);
