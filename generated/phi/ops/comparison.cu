// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x == y
namespace phi::op_defs::equal {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Equal(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::equal

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::equal::GpuDefinition>(phi::DataType);

// not_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x != y
namespace phi::op_defs::not_equal {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return NotEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::not_equal

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::not_equal::GpuDefinition>(phi::DataType);

// less_than(Tensor x, Tensor y) -> Tensor(out)
// formula: x < y
namespace phi::op_defs::less_than {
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
    return Less(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::less_than

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::less_than::GpuDefinition>(phi::DataType);

// less_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x <= y
namespace phi::op_defs::less_equal {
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
    return LessEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::less_equal

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::less_equal::GpuDefinition>(phi::DataType);

// greater_than(Tensor x, Tensor y) -> Tensor(out)
// formula: x > y
namespace phi::op_defs::greater_than {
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
    return Greater(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::greater_than

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::greater_than::GpuDefinition>(phi::DataType);

// greater_equal(Tensor x, Tensor y) -> Tensor(out)
// formula: x >= y
namespace phi::op_defs::greater_equal {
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
    return GreaterEqual(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::greater_equal

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::greater_equal::GpuDefinition>(phi::DataType);

// isnan(Tensor x) -> Tensor(out)
// formula: x != x
namespace phi::op_defs::isnan {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      bool, uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return NotEqual(at.input(0), at.input(0));
  }
};
}  // namespace phi::op_defs::isnan

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::isnan::GpuDefinition>(phi::DataType);
