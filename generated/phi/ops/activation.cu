// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// sigmoid(Tensor x) -> Tensor(out)
// formula: sigmoid(x)
namespace phi::op_defs::sigmoid {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Sigmoid(at.input(0));
  }
};
}  // namespace phi::op_defs::sigmoid

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sigmoid::GpuDefinition>(phi::DataType);

// sigmoid_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::sigmoid_Grad0 {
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
    const auto t1 = Multiply(at.input(0), t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::sigmoid_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::sigmoid_Grad0::GpuDefinition>(phi::DataType);

// relu(Tensor x) -> Tensor(out)
// formula: maximum(x, 0)
namespace phi::op_defs::relu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Maximum(at.input(0), at.constant(0));
  }
};
}  // namespace phi::op_defs::relu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::relu::GpuDefinition>(phi::DataType);

// relu_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::relu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    return Where(t0, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::relu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::relu_Grad0::GpuDefinition>(phi::DataType);

// relu6(Tensor x) -> Tensor(out)
// formula: minimum(maximum(x, 0), 6)
namespace phi::op_defs::relu6 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Maximum(at.input(0), at.constant(0));
    return Minimum(t0, at.constant(6));
  }
};
}  // namespace phi::op_defs::relu6

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::relu6::GpuDefinition>(phi::DataType);

// relu6_Grad0(Tensor out, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::relu6_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Less(at.input(0), at.constant(6));
    const auto t2 = And(t0, t1);
    return Where(t2, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::relu6_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::relu6_Grad0::GpuDefinition>(phi::DataType);

// leaky_relu(Tensor x, float negative_slope = 0.02) -> Tensor(out)
// formula: x if x > 0 else x * negative_slope
namespace phi::op_defs::leaky_relu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Multiply(at.input(0), at.attribute(0));
    return Where(t0, at.input(0), t1);
  }
};
}  // namespace phi::op_defs::leaky_relu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::leaky_relu::GpuDefinition>(phi::DataType);

// leaky_relu_Grad0(Tensor x, Tensor out_grad, float negative_slope = 0.02) -> Tensor(x_grad)
namespace phi::op_defs::leaky_relu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Multiply(at.input(1), at.attribute(0));
    return Where(t0, at.input(1), t1);
  }
};
}  // namespace phi::op_defs::leaky_relu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::leaky_relu_Grad0::GpuDefinition>(phi::DataType);

// silu(Tensor x) -> Tensor(out)
// formula: x * sigmoid(x)
namespace phi::op_defs::silu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Sigmoid(at.input(0));
    return Multiply(at.input(0), t0);
  }
};
}  // namespace phi::op_defs::silu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::silu::GpuDefinition>(phi::DataType);

// silu_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::silu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Sigmoid(at.input(0));
    const auto t1 = Multiply(at.input(1), t0);
    const auto t2 = Subtract(at.constant(1), t0);
    const auto t3 = Multiply(t0, t2);
    const auto t4 = Multiply(at.input(1), t3);
    const auto t5 = Multiply(t4, at.input(0));
    return Add(t1, t5);
  }
};
}  // namespace phi::op_defs::silu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::silu_Grad0::GpuDefinition>(phi::DataType);
