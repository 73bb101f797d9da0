// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// softsign(Tensor x) -> Tensor(out)
// formula: finite = clip(x, -1e30, 1e30); finite / (1 + abs(finite))
namespace phi::op_defs::softsign {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Maximum(at.input(0), at.constant(-1e+30));
    const auto t1 = Minimum(t0, at.constant(1e+30));
    const auto t2 = Abs(t1);
    const auto t3 = Add(at.constant(1), t2);
    return Divide(t1, t3);
  }
};
}  // namespace phi::op_defs::softsign

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::softsign::Definition, phi::simd::kIsa>(phi::DataType);

// softsign_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::softsign_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    const auto t2 = Multiply(t1, t1);
    return Divide(at.input(1), t2);
  }
};
}  // namespace phi::op_defs::softsign_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::softsign_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// stanh(Tensor x, float scale_a = 0.67, float scale_b = 1.7159) -> Tensor(out)
// formula: scale_b * tanh(scale_a * x)
namespace phi::op_defs::stanh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.attribute(0), at.input(0));
    const auto t1 = Tanh(t0);
    return Multiply(at.attribute(1), t1);
  }
};
}  // namespace phi::op_defs::stanh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::stanh::Definition, phi::simd::kIsa>(phi::DataType);

// stanh_Grad0(Tensor x, Tensor out_grad, float scale_a = 0.67, float scale_b = 1.7159) ->
// Tensor(x_grad)
namespace phi::op_defs::stanh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(1), at.attribute(0));
    const auto t1 = Multiply(at.attribute(0), at.input(0));
    const auto t2 = Tanh(t1);
    const auto t3 = Multiply(t2, t2);
    const auto t4 = Subtract(at.constant(1), t3);
    const auto t5 = Multiply(t0, t4);
    return Multiply(t5, at.attribute(1));
  }
};
}  // namespace phi::op_defs::stanh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::stanh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// hardsigmoid(Tensor x, float slope = 0.2, float offset = 0.5) -> Tensor(out)
// formula: clip(slope * x + offset, 0, 1)
namespace phi::op_defs::hardsigmoid {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.attribute(0), at.input(0));
    const auto t1 = Add(t0, at.attribute(1));
    const auto t2 = Maximum(t1, at.constant(0));
    return Minimum(t2, at.constant(1));
  }
};
}  // namespace phi::op_defs::hardsigmoid

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardsigmoid::Definition, phi::simd::kIsa>(phi::DataType);

// hardsigmoid_Grad0(Tensor x, Tensor out_grad, float slope = 0.2, float offset = 0.5) ->
// Tensor(x_grad)
namespace phi::op_defs::hardsigmoid_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.attribute(0), at.input(0));
    const auto t1 = Add(t0, at.attribute(1));
    const auto t2 = Greater(t1, at.constant(0));
    const auto t3 = Less(t1, at.constant(1));
    const auto t4 = And(t2, t3);
    const auto t5 = Multiply(at.input(1), at.attribute(0));
    return Where(t4, t5, at.constant(0));
  }
};
}  // namespace phi::op_defs::hardsigmoid_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardsigmoid_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// hardswish(Tensor x) -> Tensor(out)
// formula: 0 if x < -3 else x if x > 3 else x * (x + 3) / 6
namespace phi::op_defs::hardswish {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Less(at.input(0), at.constant(-3));
    const auto t1 = Greater(at.input(0), at.constant(3));
    const auto t2 = Add(at.input(0), at.constant(3));
    const auto t3 = Multiply(at.input(0), t2);
    const auto t4 = Divide(t3, at.constant(6));
    const auto t5 = Where(t1, at.input(0), t4);
    return Where(t0, at.constant(0), t5);
  }
};
}  // namespace phi::op_defs::hardswish

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardswish::Definition, phi::simd::kIsa>(phi::DataType);

// hardswish_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::hardswish_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = LessEqual(at.input(0), at.constant(-3));
    const auto t1 = GreaterEqual(at.input(0), at.constant(3));
    const auto t2 = Divide(at.input(0), at.constant(3));
    const auto t3 = Add(t2, at.constant(0.5));
    const auto t4 = Multiply(at.input(1), t3);
    const auto t5 = Where(t1, at.input(1), t4);
    return Where(t0, at.constant(0), t5);
  }
};
}  // namespace phi::op_defs::hardswish_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardswish_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
