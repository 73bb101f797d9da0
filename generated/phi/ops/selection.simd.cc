// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// abs(Tensor x) -> Tensor(out)
// formula: abs(x)
namespace phi::op_defs::abs {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Abs(at.input(0));
  }
};
}  // namespace phi::op_defs::abs

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::abs::Definition, phi::simd::kIsa>(phi::DataType);

// abs_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::abs_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Less(at.input(0), at.constant(0));
    const auto t2 = Negate(at.input(1));
    const auto t3 = Where(t1, t2, at.constant(0));
    return Where(t0, at.input(1), t3);
  }
};
}  // namespace phi::op_defs::abs_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::abs_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// maximum(Tensor x, Tensor y) -> Tensor(out)
// formula: maximum(x, y)
namespace phi::op_defs::maximum {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Maximum(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::maximum

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::maximum::Definition, phi::simd::kIsa>(phi::DataType);

// maximum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::maximum_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(0), at.input(1));
    const auto t1 = Greater(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.constant(0), t2);
    return Where(t0, at.input(2), t3);
  }
};
}  // namespace phi::op_defs::maximum_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::maximum_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// maximum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::maximum_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(0), at.input(1));
    const auto t1 = Greater(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.input(2), t2);
    return Where(t0, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::maximum_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::maximum_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// minimum(Tensor x, Tensor y) -> Tensor(out)
// formula: minimum(x, y)
namespace phi::op_defs::minimum {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Minimum(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::minimum

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::minimum::Definition, phi::simd::kIsa>(phi::DataType);

// minimum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::minimum_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Less(at.input(0), at.input(1));
    const auto t1 = Less(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.constant(0), t2);
    return Where(t0, at.input(2), t3);
  }
};
}  // namespace phi::op_defs::minimum_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::minimum_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// minimum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::minimum_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Less(at.input(0), at.input(1));
    const auto t1 = Less(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.input(2), t2);
    return Where(t0, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::minimum_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::minimum_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)
// formula: x if condition else y
namespace phi::op_defs::where {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.input(1), at.input(2));
  }
};
}  // namespace phi::op_defs::where

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::where::Definition, phi::simd::kIsa>(phi::DataType);

// where_Grad1(Tensor condition, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::where_Grad1 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::where_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::where_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// where_Grad2(Tensor condition, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::where_Grad2 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.constant(0), at.input(1));
  }
};
}  // namespace phi::op_defs::where_Grad2

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::where_Grad2::Definition, phi::simd::kIsa>(phi::DataType);
