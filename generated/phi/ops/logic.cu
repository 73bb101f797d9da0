// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// logical_and(Tensor x, Tensor y) -> Tensor(out)
// formula: x and y
namespace phi::op_defs::logical_and {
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
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    return And(t0, t1);
  }
};
}  // namespace phi::op_defs::logical_and

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logical_and::GpuDefinition>(phi::DataType);

// logical_or(Tensor x, Tensor y) -> Tensor(out)
// formula: x or y
namespace phi::op_defs::logical_or {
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
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    return Or(t0, t1);
  }
};
}  // namespace phi::op_defs::logical_or

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logical_or::GpuDefinition>(phi::DataType);

// logical_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: x and not y or y and not x
namespace phi::op_defs::logical_xor {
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
    const auto t0 = NotEqual(at.input(0), at.constant(0));
    const auto t1 = NotEqual(at.input(1), at.constant(0));
    const auto t2 = Not(t1);
    const auto t3 = And(t0, t2);
    const auto t4 = Not(t0);
    const auto t5 = And(t1, t4);
    return Or(t3, t5);
  }
};
}  // namespace phi::op_defs::logical_xor

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logical_xor::GpuDefinition>(phi::DataType);
