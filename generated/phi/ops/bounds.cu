// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// clip(Tensor x, Scalar min, Scalar max) -> Tensor(out)
// formula: minimum(maximum(x, min), max)
namespace phi::op_defs::clip {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Maximum(at.input(0), at.attribute(0));
    return Minimum(t0, at.attribute(1));
  }
};
}  // namespace phi::op_defs::clip

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::clip::GpuDefinition>(phi::DataType);

// clip_Grad0(Tensor x, Tensor out_grad, Scalar min, Scalar max) -> Tensor(x_grad)
namespace phi::op_defs::clip_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.attribute(0));
    const auto t1 = Less(at.input(0), at.attribute(1));
    const auto t2 = And(t0, t1);
    return Where(t2, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::clip_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::clip_Grad0::GpuDefinition>(phi::DataType);

// fmax(Tensor x, Tensor y) -> Tensor(out)
// formula: x if x >= y or y != y else y
namespace phi::op_defs::fmax {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = GreaterEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::fmax

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmax::GpuDefinition>(phi::DataType);

// fmax_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::fmax_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = GreaterEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.input(2), at.constant(0));
  }
};
}  // namespace phi::op_defs::fmax_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmax_Grad0::GpuDefinition>(phi::DataType);

// fmax_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::fmax_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = GreaterEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.constant(0), at.input(2));
  }
};
}  // namespace phi::op_defs::fmax_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmax_Grad1::GpuDefinition>(phi::DataType);

// fmin(Tensor x, Tensor y) -> Tensor(out)
// formula: x if x <= y or y != y else y
namespace phi::op_defs::fmin {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = LessEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::fmin

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmin::GpuDefinition>(phi::DataType);

// fmin_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::fmin_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = LessEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.input(2), at.constant(0));
  }
};
}  // namespace phi::op_defs::fmin_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmin_Grad0::GpuDefinition>(phi::DataType);

// fmin_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::fmin_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = LessEqual(at.input(0), at.input(1));
    const auto t1 = NotEqual(at.input(1), at.input(1));
    const auto t2 = Or(t0, t1);
    return Where(t2, at.constant(0), at.input(2));
  }
};
}  // namespace phi::op_defs::fmin_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::fmin_Grad1::GpuDefinition>(phi::DataType);

// lerp(Tensor x, Tensor y, Tensor weight) -> Tensor(out)
// formula: x + weight * (y - x) if weight < 0.5 else y - (1 - weight) * (y - x)
namespace phi::op_defs::lerp {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Less(at.input(2), at.constant(0.5));
    const auto t1 = Subtract(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), t1);
    const auto t3 = Add(at.input(0), t2);
    const auto t4 = Subtract(at.constant(1), at.input(2));
    const auto t5 = Multiply(t4, t1);
    const auto t6 = Subtract(at.input(1), t5);
    return Where(t0, t3, t6);
  }
};
}  // namespace phi::op_defs::lerp

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::lerp::GpuDefinition>(phi::DataType);

// lerp_Grad0(Tensor weight, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::lerp_Grad0 {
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
    return Multiply(at.input(1), t0);
  }
};
}  // namespace phi::op_defs::lerp_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::lerp_Grad0::GpuDefinition>(phi::DataType);

// lerp_Grad1(Tensor weight, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::lerp_Grad1 {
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
}  // namespace phi::op_defs::lerp_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::lerp_Grad1::GpuDefinition>(phi::DataType);

// lerp_Grad2(Tensor x, Tensor y, Tensor out_grad) -> Tensor(weight_grad)
namespace phi::op_defs::lerp_Grad2 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Subtract(at.input(1), at.input(0));
    return Multiply(at.input(2), t0);
  }
};
}  // namespace phi::op_defs::lerp_Grad2

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::lerp_Grad2::GpuDefinition>(phi::DataType);
