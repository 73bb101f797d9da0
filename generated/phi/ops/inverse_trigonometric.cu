// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// asin(Tensor x) -> Tensor(out)
// formula: asin(x)
namespace phi::op_defs::asin {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Asin(at.input(0));
  }
};
}  // namespace phi::op_defs::asin

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::asin::GpuDefinition>(phi::DataType);

// asin_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::asin_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    const auto t3 = Sqrt(t2);
    return Divide(at.input(1), t3, at.by_zero());
  }
};
}  // namespace phi::op_defs::asin_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::asin_Grad0::GpuDefinition>(phi::DataType);

// acos(Tensor x) -> Tensor(out)
// formula: acos(x)
namespace phi::op_defs::acos {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Acos(at.input(0));
  }
};
}  // namespace phi::op_defs::acos

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::acos::GpuDefinition>(phi::DataType);

// acos_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::acos_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    const auto t3 = Sqrt(t2);
    const auto t4 = Negate(t3);
    return Divide(at.input(1), t4, at.by_zero());
  }
};
}  // namespace phi::op_defs::acos_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::acos_Grad0::GpuDefinition>(phi::DataType);

// atan(Tensor x) -> Tensor(out)
// formula: atan(x)
namespace phi::op_defs::atan {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Atan(at.input(0));
  }
};
}  // namespace phi::op_defs::atan

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::atan::GpuDefinition>(phi::DataType);

// atan_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::atan_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    return Divide(at.input(1), t1, at.by_zero());
  }
};
}  // namespace phi::op_defs::atan_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::atan_Grad0::GpuDefinition>(phi::DataType);
