// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// sqrt(Tensor x) -> Tensor(out)
// formula: sqrt(x)
namespace phi::op_defs::sqrt {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Sqrt(at.input(0));
  }
};
}  // namespace phi::op_defs::sqrt

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sqrt::GpuDefinition>(phi::DataType);

// sqrt_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sqrt_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Add(at.input(0), at.input(0));
    return Divide(at.input(1), t0, at.by_zero());
  }
};
}  // namespace phi::op_defs::sqrt_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sqrt_Grad0::GpuDefinition>(phi::DataType);

// exp(Tensor x) -> Tensor(out)
// formula: exp(x)
namespace phi::op_defs::exp {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Exp(at.input(0));
  }
};
}  // namespace phi::op_defs::exp

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::exp::GpuDefinition>(phi::DataType);

// exp_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::exp_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Multiply(at.input(1), at.input(0));
  }
};
}  // namespace phi::op_defs::exp_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::exp_Grad0::GpuDefinition>(phi::DataType);

// log(Tensor x) -> Tensor(out)
// formula: log(x)
namespace phi::op_defs::log {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Log(at.input(0));
  }
};
}  // namespace phi::op_defs::log

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log::GpuDefinition>(phi::DataType);

// log_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::log_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Divide(at.input(1), at.input(0), at.by_zero());
  }
};
}  // namespace phi::op_defs::log_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log_Grad0::GpuDefinition>(phi::DataType);

// tanh(Tensor x) -> Tensor(out)
// formula: tanh(x)
namespace phi::op_defs::tanh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Tanh(at.input(0));
  }
};
}  // namespace phi::op_defs::tanh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::tanh::GpuDefinition>(phi::DataType);

// tanh_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::tanh_Grad0 {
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
    const auto t1 = Subtract(at.constant(1), t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::tanh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::tanh_Grad0::GpuDefinition>(phi::DataType);
