// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// asin(Tensor x) -> Tensor(out)
// formula: asin(x)
namespace phi::op_defs::asin {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Asin(at.input(0));
  }
};
}  // namespace phi::op_defs::asin

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::asin::Definition, phi::simd::kIsa>(phi::DataType);

// asin_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::asin_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    const auto t3 = Sqrt(t2);
    return Divide(at.input(1), t3);
  }
};
}  // namespace phi::op_defs::asin_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::asin_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// acos(Tensor x) -> Tensor(out)
// formula: acos(x)
namespace phi::op_defs::acos {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Acos(at.input(0));
  }
};
}  // namespace phi::op_defs::acos

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::acos::Definition, phi::simd::kIsa>(phi::DataType);

// acos_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::acos_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    const auto t3 = Sqrt(t2);
    const auto t4 = Negate(t3);
    return Divide(at.input(1), t4);
  }
};
}  // namespace phi::op_defs::acos_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::acos_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// atan(Tensor x) -> Tensor(out)
// formula: atan(x)
namespace phi::op_defs::atan {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Atan(at.input(0));
  }
};
}  // namespace phi::op_defs::atan

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atan::Definition, phi::simd::kIsa>(phi::DataType);

// atan_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::atan_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    return Divide(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::atan_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atan_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
