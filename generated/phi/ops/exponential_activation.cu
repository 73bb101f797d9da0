// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// elu(Tensor x, float alpha = 1.0) -> Tensor(out)
// formula: x if x > 0 else alpha * expm1(x)
namespace phi::op_defs::elu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Expm1(at.input(0));
    const auto t2 = Multiply(at.attribute(0), t1);
    return Where(t0, at.input(0), t2);
  }
};
}  // namespace phi::op_defs::elu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::elu::GpuDefinition>(phi::DataType);

// elu_Grad0(Tensor x, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)
namespace phi::op_defs::elu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Exp(at.input(0));
    const auto t2 = Multiply(at.input(1), t1);
    const auto t3 = Multiply(t2, at.attribute(0));
    return Where(t0, at.input(1), t3);
  }
};
}  // namespace phi::op_defs::elu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::elu_Grad0::GpuDefinition>(phi::DataType);

// celu(Tensor x, float alpha = 1.0) -> Tensor(out)
// formula: x if x > 0 else alpha * expm1(x / alpha)
namespace phi::op_defs::celu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Divide(at.input(0), at.attribute(0), at.by_zero());
    const auto t2 = Expm1(t1);
    const auto t3 = Multiply(at.attribute(0), t2);
    return Where(t0, at.input(0), t3);
  }
};
}  // namespace phi::op_defs::celu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::celu::GpuDefinition>(phi::DataType);

// celu_Grad0(Tensor x, Tensor out_grad, float alpha = 1.0) -> Tensor(x_grad)
namespace phi::op_defs::celu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Divide(at.input(0), at.attribute(0), at.by_zero());
    const auto t2 = Exp(t1);
    const auto t3 = Multiply(at.input(1), t2);
    return Where(t0, at.input(1), t3);
  }
};
}  // namespace phi::op_defs::celu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::celu_Grad0::GpuDefinition>(phi::DataType);

// selu(Tensor x, float scale = 1.0507009873554805, float alpha = 1.6732632423543772) ->
// Tensor(out)
// formula: scale * x if x > 0 else scale * alpha * expm1(x)
namespace phi::op_defs::selu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Multiply(at.attribute(0), at.input(0));
    const auto t2 = Multiply(at.attribute(0), at.attribute(1));
    const auto t3 = Expm1(at.input(0));
    const auto t4 = Multiply(t2, t3);
    return Where(t0, t1, t4);
  }
};
}  // namespace phi::op_defs::selu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::selu::GpuDefinition>(phi::DataType);

// selu_Grad0(Tensor x, Tensor out_grad, float scale = 1.0507009873554805, float alpha =
// 1.6732632423543772) -> Tensor(x_grad)
namespace phi::op_defs::selu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.constant(0));
    const auto t1 = Multiply(at.input(1), at.attribute(0));
    const auto t2 = Exp(at.input(0));
    const auto t3 = Multiply(at.input(1), t2);
    const auto t4 = Multiply(at.attribute(0), at.attribute(1));
    const auto t5 = Multiply(t3, t4);
    return Where(t0, t1, t5);
  }
};
}  // namespace phi::op_defs::selu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::selu_Grad0::GpuDefinition>(phi::DataType);

// softplus(Tensor x, float beta = 1.0, float threshold = 20.0) -> Tensor(out)
// formula: x if beta * x > threshold else -logsigmoid(-beta * x) / beta
namespace phi::op_defs::softplus {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.attribute(0), at.input(0));
    const auto t1 = Greater(t0, at.attribute(1));
    const auto t2 = Negate(at.attribute(0));
    const auto t3 = Multiply(t2, at.input(0));
    const auto t4 = Abs(t3);
    const auto t5 = Negate(t4);
    const auto t6 = Exp(t5);
    const auto t7 = Log1p(t6);
    const auto t8 = Minimum(t3, at.constant(0));
    const auto t9 = Subtract(t7, t8);
    const auto t10 = Negate(t9);
    const auto t11 = Negate(t10);
    const auto t12 = Divide(t11, at.attribute(0), at.by_zero());
    return Where(t1, at.input(0), t12);
  }
};
}  // namespace phi::op_defs::softplus

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::softplus::GpuDefinition>(phi::DataType);

// softplus_Grad0(Tensor x, Tensor out_grad, float beta = 1.0, float threshold = 20.0) ->
// Tensor(x_grad)
namespace phi::op_defs::softplus_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.attribute(0), at.input(0));
    const auto t1 = Greater(t0, at.attribute(1));
    const auto t2 = Sigmoid(t0);
    const auto t3 = Multiply(at.input(1), t2);
    return Where(t1, at.input(1), t3);
  }
};
}  // namespace phi::op_defs::softplus_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::softplus_Grad0::GpuDefinition>(phi::DataType);

// logsigmoid(Tensor x) -> Tensor(out)
// formula: -(log1p(exp(-abs(x))) - minimum(x, 0))
namespace phi::op_defs::logsigmoid {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Negate(t0);
    const auto t2 = Exp(t1);
    const auto t3 = Log1p(t2);
    const auto t4 = Minimum(at.input(0), at.constant(0));
    const auto t5 = Subtract(t3, t4);
    return Negate(t5);
  }
};
}  // namespace phi::op_defs::logsigmoid

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logsigmoid::GpuDefinition>(phi::DataType);

// logsigmoid_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::logsigmoid_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Negate(at.input(0));
    const auto t1 = Sigmoid(t0);
    return Multiply(at.input(1), t1);
  }
};
}  // namespace phi::op_defs::logsigmoid_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logsigmoid_Grad0::GpuDefinition>(phi::DataType);
