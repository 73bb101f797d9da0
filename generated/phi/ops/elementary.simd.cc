// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// sqrt(Tensor x) -> Tensor(out)
// formula: sqrt(x)
namespace phi::op_defs::sqrt {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Sqrt(at.input(0));
  }
};
}  // namespace phi::op_defs::sqrt

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sqrt::Definition, phi::simd::kIsa>(phi::DataType);

// sqrt_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sqrt_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Add(at.input(0), at.input(0));
    return Divide(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::sqrt_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sqrt_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// exp(Tensor x) -> Tensor(out)
// formula: exp(x)
namespace phi::op_defs::exp {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Exp(at.input(0));
  }
};
}  // namespace phi::op_defs::exp

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::exp::Definition, phi::simd::kIsa>(phi::DataType);

// exp_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::exp_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Multiply(at.input(1), at.input(0));
  }
};
}  // namespace phi::op_defs::exp_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::exp_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// log(Tensor x) -> Tensor(out)
// formula: log(x)
namespace phi::op_defs::log {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Log(at.input(0));
  }
};
}  // namespace phi::op_defs::log

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log::Definition, phi::simd::kIsa>(phi::DataType);

// log_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::log_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Divide(at.input(1), at.input(0));
  }
};
}  // namespace phi::op_defs::log_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// tanh(Tensor x) -> Tensor(out)
// formula: tanh(x)
namespace phi::op_defs::tanh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Tanh(at.input(0));
  }
};
}  // namespace phi::op_defs::tanh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tanh::Definition, phi::simd::kIsa>(phi::DataType);

// tanh_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::tanh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Subtract(at.constant(1), t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::tanh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tanh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
