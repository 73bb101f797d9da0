// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// isinf(Tensor x) -> Tensor(out)
// formula: x == x and not isfinite(x)
namespace phi::op_defs::isinf {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.input(0), at.input(0));
    const auto t1 = Subtract(at.input(0), at.input(0));
    const auto t2 = Equal(t1, at.constant(0));
    const auto t3 = Not(t2);
    return And(t0, t3);
  }
};
}  // namespace phi::op_defs::isinf

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::isinf::GpuDefinition>(phi::DataType);

// isfinite(Tensor x) -> Tensor(out)
// formula: x - x == 0
namespace phi::op_defs::isfinite {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.input(0), at.input(0));
    return Equal(t0, at.constant(0));
  }
};
}  // namespace phi::op_defs::isfinite

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::isfinite::GpuDefinition>(phi::DataType);

// isclose(Tensor x, Tensor y, Scalar rtol = 1e-05, Scalar atol = 1e-08, bool equal_nan = false)
// -> Tensor(out)
// formula: near = abs(x - y) <= atol + rtol * abs(y) and isfinite(y); near or x == y or equal_nan
// and isnan(x) and isnan(y)
namespace phi::op_defs::isclose {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 3;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Abs(t0);
    const auto t2 = Abs(at.input(1));
    const auto t3 = Multiply(at.attribute(0), t2);
    const auto t4 = Add(at.attribute(1), t3);
    const auto t5 = LessEqual(t1, t4);
    const auto t6 = Subtract(at.input(1), at.input(1));
    const auto t7 = Equal(t6, at.constant(0));
    const auto t8 = And(t5, t7);
    const auto t9 = Equal(at.input(0), at.input(1));
    const auto t10 = Or(t8, t9);
    const auto t11 = NotEqual(at.attribute(2), at.constant(0));
    const auto t12 = NotEqual(at.input(0), at.input(0));
    const auto t13 = And(t11, t12);
    const auto t14 = NotEqual(at.input(1), at.input(1));
    const auto t15 = And(t13, t14);
    return Or(t10, t15);
  }
};
}  // namespace phi::op_defs::isclose

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::isclose::GpuDefinition>(phi::DataType);
