// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// sin(Tensor x) -> Tensor(out)
// formula: sin(x)
namespace phi::op_defs::sin {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Sin(at.input(0));
  }
};
}  // namespace phi::op_defs::sin

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sin::GpuDefinition>(phi::DataType);

// sin_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sin_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Cos(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::sin_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sin_Grad0::GpuDefinition>(phi::DataType);

// cos(Tensor x) -> Tensor(out)
// formula: cos(x)
namespace phi::op_defs::cos {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Cos(at.input(0));
  }
};
}  // namespace phi::op_defs::cos

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::cos::GpuDefinition>(phi::DataType);

// cos_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::cos_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Sin(at.input(0));
    const auto t1 = Negate(t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::cos_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::cos_Grad0::GpuDefinition>(phi::DataType);

// tan(Tensor x) -> Tensor(out)
// formula: tan(x)
namespace phi::op_defs::tan {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Tan(at.input(0));
  }
};
}  // namespace phi::op_defs::tan

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::tan::GpuDefinition>(phi::DataType);

// tan_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::tan_Grad0 {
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
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::tan_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::tan_Grad0::GpuDefinition>(phi::DataType);
