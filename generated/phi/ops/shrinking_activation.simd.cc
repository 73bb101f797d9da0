// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// softshrink(Tensor x, float threshold = 0.5) -> Tensor(out)
// formula: 0 if abs(x) <= threshold else x - threshold if x > 0 else x + threshold
namespace phi::op_defs::softshrink {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = LessEqual(t0, at.attribute(0));
    const auto t2 = Greater(at.input(0), at.constant(0));
    const auto t3 = Subtract(at.input(0), at.attribute(0));
    const auto t4 = Add(at.input(0), at.attribute(0));
    const auto t5 = Where(t2, t3, t4);
    return Where(t1, at.constant(0), t5);
  }
};
}  // namespace phi::op_defs::softshrink

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::softshrink::Definition, phi::simd::kIsa>(phi::DataType);

// softshrink_Grad0(Tensor x, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)
namespace phi::op_defs::softshrink_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = LessEqual(t0, at.attribute(0));
    const auto t2 = Greater(at.input(0), at.constant(0));
    const auto t3 = Where(t2, at.input(1), at.input(1));
    return Where(t1, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::softshrink_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::softshrink_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// hardshrink(Tensor x, float threshold = 0.5) -> Tensor(out)
// formula: 0 if abs(x) < threshold else x
namespace phi::op_defs::hardshrink {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Less(t0, at.attribute(0));
    return Where(t1, at.constant(0), at.input(0));
  }
};
}  // namespace phi::op_defs::hardshrink

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardshrink::Definition, phi::simd::kIsa>(phi::DataType);

// hardshrink_Grad0(Tensor x, Tensor out_grad, float threshold = 0.5) -> Tensor(x_grad)
namespace phi::op_defs::hardshrink_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Less(t0, at.attribute(0));
    return Where(t1, at.constant(0), at.input(1));
  }
};
}  // namespace phi::op_defs::hardshrink_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hardshrink_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// tanh_shrink(Tensor x) -> Tensor(out)
// formula: x - tanh(x)
namespace phi::op_defs::tanh_shrink {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Tanh(at.input(0));
    return Subtract(at.input(0), t0);
  }
};
}  // namespace phi::op_defs::tanh_shrink

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tanh_shrink::Definition, phi::simd::kIsa>(phi::DataType);

// tanh_shrink_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::tanh_shrink_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Tanh(at.input(0));
    const auto t1 = Multiply(t0, t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::tanh_shrink_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tanh_shrink_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// thresholded_relu(Tensor x, float threshold = 1.0, float value = 0.0) -> Tensor(out)
// formula: value if x <= threshold else x
namespace phi::op_defs::thresholded_relu {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = LessEqual(at.input(0), at.attribute(0));
    return Where(t0, at.attribute(1), at.input(0));
  }
};
}  // namespace phi::op_defs::thresholded_relu

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::thresholded_relu::Definition, phi::simd::kIsa>(phi::DataType);

// thresholded_relu_Grad0(Tensor x, Tensor out_grad, float threshold = 1.0) -> Tensor(x_grad)
namespace phi::op_defs::thresholded_relu_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = LessEqual(at.input(0), at.attribute(0));
    return Where(t0, at.constant(0), at.input(1));
  }
};
}  // namespace phi::op_defs::thresholded_relu_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::thresholded_relu_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
