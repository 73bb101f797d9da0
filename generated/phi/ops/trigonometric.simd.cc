// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// sin(Tensor x) -> Tensor(out)
// formula: sin(x)
namespace phi::op_defs::sin {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Sin(at.input(0));
  }
};
}  // namespace phi::op_defs::sin

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sin::Definition, phi::simd::kIsa>(phi::DataType);

// sin_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sin_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Cos(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::sin_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sin_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// cos(Tensor x) -> Tensor(out)
// formula: cos(x)
namespace phi::op_defs::cos {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Cos(at.input(0));
  }
};
}  // namespace phi::op_defs::cos

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::cos::Definition, phi::simd::kIsa>(phi::DataType);

// cos_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::cos_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Sin(at.input(0));
    const auto t1 = Negate(t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::cos_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::cos_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// tan(Tensor x) -> Tensor(out)
// formula: tan(x)
namespace phi::op_defs::tan {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Tan(at.input(0));
  }
};
}  // namespace phi::op_defs::tan

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tan::Definition, phi::simd::kIsa>(phi::DataType);

// tan_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::tan_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::tan_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tan_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
