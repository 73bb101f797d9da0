// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// sinh(Tensor x) -> Tensor(out)
// formula: sinh(x)
namespace phi::op_defs::sinh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Sinh(at.input(0));
  }
};
}  // namespace phi::op_defs::sinh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sinh::GpuDefinition>(phi::DataType);

// sinh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sinh_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Cosh(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::sinh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sinh_Grad0::GpuDefinition>(phi::DataType);

// cosh(Tensor x) -> Tensor(out)
// formula: cosh(x)
namespace phi::op_defs::cosh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Cosh(at.input(0));
  }
};
}  // namespace phi::op_defs::cosh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::cosh::GpuDefinition>(phi::DataType);

// cosh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::cosh_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Sinh(at.input(0));
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::cosh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::cosh_Grad0::GpuDefinition>(phi::DataType);

// asinh(Tensor x) -> Tensor(out)
// formula: asinh(x)
namespace phi::op_defs::asinh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Asinh(at.input(0));
  }
};
}  // namespace phi::op_defs::asinh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::asinh::GpuDefinition>(phi::DataType);

// asinh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::asinh_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Add(at.constant(1), t0);
    const auto t2 = Sqrt(t1);
    return Divide(at.input(1), t2, at.by_zero());
  }
};
}  // namespace phi::op_defs::asinh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::asinh_Grad0::GpuDefinition>(phi::DataType);

// acosh(Tensor x) -> Tensor(out)
// formula: acosh(x)
namespace phi::op_defs::acosh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Acosh(at.input(0));
  }
};
}  // namespace phi::op_defs::acosh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::acosh::GpuDefinition>(phi::DataType);

// acosh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::acosh_Grad0 {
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
    const auto t3 = Negate(t2);
    const auto t4 = Sqrt(t3);
    return Divide(at.input(1), t4, at.by_zero());
  }
};
}  // namespace phi::op_defs::acosh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::acosh_Grad0::GpuDefinition>(phi::DataType);

// atanh(Tensor x) -> Tensor(out)
// formula: atanh(x)
namespace phi::op_defs::atanh {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Atanh(at.input(0));
  }
};
}  // namespace phi::op_defs::atanh

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::atanh::GpuDefinition>(phi::DataType);

// atanh_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::atanh_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(at.constant(1), at.input(0));
    const auto t2 = Multiply(t0, t1);
    return Divide(at.input(1), t2, at.by_zero());
  }
};
}  // namespace phi::op_defs::atanh_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::atanh_Grad0::GpuDefinition>(phi::DataType);
