// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// expm1(Tensor x) -> Tensor(out)
// formula: expm1(x)
namespace phi::op_defs::expm1 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Expm1(at.input(0));
  }
};
}  // namespace phi::op_defs::expm1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::expm1::GpuDefinition>(phi::DataType);

// expm1_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::expm1_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Exp(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::expm1_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::expm1_Grad0::GpuDefinition>(phi::DataType);

// log1p(Tensor x) -> Tensor(out)
// formula: log1p(x)
namespace phi::op_defs::log1p {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Log1p(at.input(0));
  }
};
}  // namespace phi::op_defs::log1p

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log1p::GpuDefinition>(phi::DataType);

// log1p_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::log1p_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Add(at.constant(1), at.input(0));
    return Divide(at.input(1), t0, at.by_zero());
  }
};
}  // namespace phi::op_defs::log1p_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log1p_Grad0::GpuDefinition>(phi::DataType);

// pow(Tensor x, Scalar y = 1.0) -> Tensor(out)
// formula: pow(x, y)
namespace phi::op_defs::pow {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Pow(at.input(0), at.attribute(0));
  }
};
}  // namespace phi::op_defs::pow

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::pow::GpuDefinition>(phi::DataType);

// pow_Grad0(Tensor x, Tensor out_grad, Scalar y = 1.0) -> Tensor(x_grad)
namespace phi::op_defs::pow_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.attribute(0), at.constant(0));
    const auto t1 = Subtract(at.attribute(0), at.constant(1));
    const auto t2 = Pow(at.input(0), t1);
    const auto t3 = Multiply(at.attribute(0), t2);
    const auto t4 = Where(t0, at.constant(0), t3);
    return Multiply(at.input(1), t4);
  }
};
}  // namespace phi::op_defs::pow_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::pow_Grad0::GpuDefinition>(phi::DataType);

// elementwise_pow(Tensor x, Tensor y) -> Tensor(out)
// formula: pow(x, y)
namespace phi::op_defs::elementwise_pow {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Pow(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::elementwise_pow

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::elementwise_pow::GpuDefinition>(phi::DataType);

// elementwise_pow_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::elementwise_pow_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.input(1), at.constant(0));
    const auto t1 = Subtract(at.input(1), at.constant(1));
    const auto t2 = Pow(at.input(0), t1);
    const auto t3 = Multiply(at.input(1), t2);
    const auto t4 = Where(t0, at.constant(0), t3);
    return Multiply(at.input(2), t4);
  }
};
}  // namespace phi::op_defs::elementwise_pow_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::elementwise_pow_Grad0::GpuDefinition>(phi::DataType);

// elementwise_pow_Grad1(Tensor x, Tensor out, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::elementwise_pow_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Equal(at.input(0), at.constant(0));
    const auto t1 = Log(at.input(0));
    const auto t2 = Multiply(at.input(1), t1);
    const auto t3 = Where(t0, at.constant(0), t2);
    return Multiply(at.input(2), t3);
  }
};
}  // namespace phi::op_defs::elementwise_pow_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::elementwise_pow_Grad1::GpuDefinition>(phi::DataType);
