// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// add(Tensor x, Tensor y) -> Tensor(out)
// formula: x + y
namespace phi::op_defs::add {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Add(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::add

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::add::Definition, phi::simd::kIsa>(phi::DataType);

// subtract(Tensor x, Tensor y) -> Tensor(out)
// formula: x - y
namespace phi::op_defs::subtract {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Subtract(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::subtract

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::subtract::Definition, phi::simd::kIsa>(phi::DataType);

// subtract_Grad1(Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::subtract_Grad1 {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::subtract_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::subtract_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// multiply(Tensor x, Tensor y) -> Tensor(out)
// formula: x * y
namespace phi::op_defs::multiply {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64,
      phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Multiply(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::multiply

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::multiply::Definition, phi::simd::kIsa>(phi::DataType);

// multiply_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::multiply_Grad0 {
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
}  // namespace phi::op_defs::multiply_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::multiply_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// multiply_Grad1(Tensor x, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::multiply_Grad1 {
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
}  // namespace phi::op_defs::multiply_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::multiply_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// divide(Tensor x, Tensor y) -> Tensor(out)
// formula: x / y
namespace phi::op_defs::divide {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Divide(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::divide

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divide::Definition, phi::simd::kIsa>(phi::DataType);

// divide_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::divide_Grad0 {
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
}  // namespace phi::op_defs::divide_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divide_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// divide_Grad1(Tensor y, Tensor out, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::divide_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(2), at.input(1));
    const auto t1 = Negate(t0);
    return Divide(t1, at.input(0));
  }
};
}  // namespace phi::op_defs::divide_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divide_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// negative(Tensor x) -> Tensor(out)
// formula: -x
namespace phi::op_defs::negative {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::negative

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::negative::Definition, phi::simd::kIsa>(phi::DataType);

// negative_Grad0(Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::negative_Grad0 {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::negative_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::negative_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// scale(Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true) ->
// Tensor(out)
// formula: x * scale + bias if bias_after_scale else (x + bias) * scale
namespace phi::op_defs::scale {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 3;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.attribute(0));
    const auto t1 = Add(t0, at.attribute(1));
    const auto t2 = Add(at.input(0), at.attribute(1));
    const auto t3 = Multiply(t2, at.attribute(0));
    return at.flag(2) ? t1 : t3;
  }
};
}  // namespace phi::op_defs::scale

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::scale::Definition, phi::simd::kIsa>(phi::DataType);

// scale_Grad0(Tensor out_grad, Scalar scale = 1.0, bool bias_after_scale = true) ->
// Tensor(x_grad)
namespace phi::op_defs::scale_Grad0 {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(0), at.attribute(0));
    return at.flag(1) ? t0 : t0;
  }
};
}  // namespace phi::op_defs::scale_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::scale_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// square(Tensor x) -> Tensor(out)
// formula: x * x
namespace phi::op_defs::square {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Multiply(at.input(0), at.input(0));
  }
};
}  // namespace phi::op_defs::square

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::square::Definition, phi::simd::kIsa>(phi::DataType);

// square_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::square_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.input(1), at.input(0));
    return Add(t0, t0);
  }
};
}  // namespace phi::op_defs::square_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::square_Grad0::Definition, phi::simd::kIsa>(phi::DataType);
