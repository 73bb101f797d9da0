// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// vector_norm_slope(Tensor x, Tensor out, Tensor out_grad, float exponent) -> Tensor(x_grad)
// formula: 0 if x == 0 or out == 0 else (out_grad if x > 0 else -out_grad) * pow(abs(x) / out,
// exponent)
namespace phi::op_defs::vector_norm_slope {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Equal(at.input(1), at.constant(0));
    const auto t2 = Or(t0, t1);
    const auto t3 = Greater(at.input(0), at.constant(0));
    const auto t4 = Negate(at.input(2));
    const auto t5 = Where(t3, at.input(2), t4);
    const auto t6 = Abs(at.input(0));
    const auto t7 = Divide(t6, at.input(1), at.by_zero());
    const auto t8 = Pow(t7, at.attribute(0));
    const auto t9 = Multiply(t5, t8);
    return Where(t2, at.constant(0), t9);
  }
};
}  // namespace phi::op_defs::vector_norm_slope

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::vector_norm_slope::GpuDefinition>(phi::DataType);
