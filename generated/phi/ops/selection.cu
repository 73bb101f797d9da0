// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// abs(Tensor x) -> Tensor(out)
// formula: abs(x)
namespace phi::op_defs::abs {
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
    return Abs(at.input(0));
  }
};
}  // namespace phi::op_defs::abs

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::abs::GpuDefinition>(phi::DataType);

// abs_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::abs_Grad0 {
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
    const auto t1 = Less(at.input(0), at.constant(0));
    const auto t2 = Negate(at.input(1));
    const auto t3 = Where(t1, t2, at.constant(0));
    return Where(t0, at.input(1), t3);
  }
};
}  // namespace phi::op_defs::abs_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::abs_Grad0::GpuDefinition>(phi::DataType);

// maximum(Tensor x, Tensor y) -> Tensor(out)
// formula: maximum(x, y)
namespace phi::op_defs::maximum {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Maximum(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::maximum

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::maximum::GpuDefinition>(phi::DataType);

// maximum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::maximum_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.input(1));
    const auto t1 = Greater(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.constant(0), t2);
    return Where(t0, at.input(2), t3);
  }
};
}  // namespace phi::op_defs::maximum_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::maximum_Grad0::GpuDefinition>(phi::DataType);

// maximum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::maximum_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Greater(at.input(0), at.input(1));
    const auto t1 = Greater(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.input(2), t2);
    return Where(t0, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::maximum_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::maximum_Grad1::GpuDefinition>(phi::DataType);

// minimum(Tensor x, Tensor y) -> Tensor(out)
// formula: minimum(x, y)
namespace phi::op_defs::minimum {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Minimum(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::minimum

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::minimum::GpuDefinition>(phi::DataType);

// minimum_Grad0(Tensor x, Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::minimum_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Less(at.input(0), at.input(1));
    const auto t1 = Less(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.constant(0), t2);
    return Where(t0, at.input(2), t3);
  }
};
}  // namespace phi::op_defs::minimum_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::minimum_Grad0::GpuDefinition>(phi::DataType);

// minimum_Grad1(Tensor x, Tensor y, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::minimum_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Less(at.input(0), at.input(1));
    const auto t1 = Less(at.input(1), at.input(0));
    const auto t2 = Multiply(at.input(2), at.constant(0.5));
    const auto t3 = Where(t1, at.input(2), t2);
    return Where(t0, at.constant(0), t3);
  }
};
}  // namespace phi::op_defs::minimum_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::minimum_Grad1::GpuDefinition>(phi::DataType);

// where(Tensor condition, Tensor x, Tensor y) -> Tensor(out)
// formula: x if condition else y
namespace phi::op_defs::where {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b1;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.input(1), at.input(2));
  }
};
}  // namespace phi::op_defs::where

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::where::GpuDefinition>(phi::DataType);

// where_Grad1(Tensor condition, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::where_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b1;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.input(1), at.constant(0));
  }
};
}  // namespace phi::op_defs::where_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::where_Grad1::GpuDefinition>(phi::DataType);

// where_Grad2(Tensor condition, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::where_Grad2 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b1;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = at.condition(0);
    return Where(t0, at.constant(0), at.input(1));
  }
};
}  // namespace phi::op_defs::where_Grad2

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::where_Grad2::GpuDefinition>(phi::DataType);
