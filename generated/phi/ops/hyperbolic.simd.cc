// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// sinh(Tensor x) -> Tensor(out)
// formula: sinh(x)
namespace phi::op_defs::sinh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Sinh(at.input(0));
  }
};
}  // namespace phi::op_defs::sinh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sinh::Definition, phi::simd::kIsa>(phi::DataType);

// sinh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sinh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Cosh(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::sinh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sinh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// cosh(Tensor x) -> Tensor(out)
// formula: cosh(x)
namespace phi::op_defs::cosh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Cosh(at.input(0));
  }
};
}  // namespace phi::op_defs::cosh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::cosh::Definition, phi::simd::kIsa>(phi::DataType);

// cosh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::cosh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Sinh(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::cosh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::cosh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// asinh(Tensor x) -> Tensor(out)
// formula: asinh(x)
namespace phi::op_defs::asinh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Asinh(at.input(0));
  }
};
}  // namespace phi::op_defs::asinh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::asinh::Definition, phi::simd::kIsa>(phi::DataType);

// asinh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::asinh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    const auto t2 = Sqrt(t1);
    return Divide(at.input(1), t2);
  }
};
}  // namespace phi::op_defs::asinh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::asinh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// acosh(Tensor x) -> Tensor(out)
// formula: acosh(x)
namespace phi::op_defs::acosh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Acosh(at.input(0));
  }
};
}  // namespace phi::op_defs::acosh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::acosh::Definition, phi::simd::kIsa>(phi::DataType);

// acosh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::acosh_Grad0 {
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
    const auto t3 = Negate(t2);
    const auto t4 = Sqrt(t3);
    return Divide(at.input(1), t4);
  }
};
}  // namespace phi::op_defs::acosh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::acosh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// atanh(Tensor x) -> Tensor(out)
// formula: atanh(x)
namespace phi::op_defs::atanh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Atanh(at.input(0));
  }
};
}  // namespace phi::op_defs::atanh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atanh::Definition, phi::simd::kIsa>(phi::DataType);

// atanh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::atanh_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    return Divide(at.input(1), t2);
  }
};
}  // namespace phi::op_defs::atanh_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::atanh_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
