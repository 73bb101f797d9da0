// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// prod_slope(Tensor x, Tensor product, Tensor zeros, Tensor out_grad) -> Tensor(x_grad)
// formula: out_grad * (product / x if zeros == 0 else product if x == 0 and zeros == 1 else 0)
namespace phi::op_defs::prod_slope {
struct GpuDefinition {
  static constexpr int kInputs = 4;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.input(2), at.constant(0));
    const auto t1 = Divide(at.input(1), at.input(0), at.by_zero());
    const auto t2 = Equal(at.input(0), at.constant(0));
    const auto t3 = Equal(at.input(2), at.constant(1));
    const auto t4 = And(t2, t3);
    const auto t5 = Where(t4, at.input(1), at.constant(0));
    const auto t6 = Where(t0, t1, t5);
    return Multiply(at.input(3), t6);
  }
};
}  // namespace phi::op_defs::prod_slope

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::prod_slope::GpuDefinition>(phi::DataType);

// logsumexp_slope(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)
// formula: 0 if x == -inf else out_grad * exp(x - out)
namespace phi::op_defs::logsumexp_slope {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Negate(at.constant(std::numeric_limits<double>::infinity()));
    const auto t1 = Equal(at.input(0), t0);
    const auto t2 = Subtract(at.input(0), at.input(1));
    const auto t3 = Exp(t2);
    const auto t4 = Multiply(at.input(2), t3);
    return Where(t1, at.constant(0), t4);
  }
};
}  // namespace phi::op_defs::logsumexp_slope

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logsumexp_slope::GpuDefinition>(phi::DataType);
