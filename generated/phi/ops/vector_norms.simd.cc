// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// vector_norm_slope(Tensor x, Tensor out, Tensor out_grad, float exponent) -> Tensor(x_grad)
// formula: 0 if x == 0 or out == 0 else (out_grad if x > 0 else -out_grad) * pow(abs(x) / out,
// exponent)
namespace phi::op_defs::vector_norm_slope {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Equal(at.input(1), at.constant(0));
    const auto t2 = Or(t0, t1);
    const auto t3 = Greater(at.input(0), at.constant(0));
    const auto t4 = Negate(at.input(2));
    const auto t5 = Where(t3, at.input(2), t4);
    const auto t6 = Abs(at.input(0));
    const auto t7 = Divide(t6, at.input(1));
    const auto t8 = Pow(t7, at.attribute(0));
    const auto t9 = Multiply(t5, t8);
    return Where(t2, at.constant(0), t9);
  }
};
}  // namespace phi::op_defs::vector_norm_slope

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::vector_norm_slope::Definition, phi::simd::kIsa>(phi::DataType);
