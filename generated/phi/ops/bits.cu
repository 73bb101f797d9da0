// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// bitwise_and(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_and(x, y)
namespace phi::op_defs::bitwise_and {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return BitwiseAnd(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_and

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_and::GpuDefinition>(phi::DataType);

// bitwise_or(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_or(x, y)
namespace phi::op_defs::bitwise_or {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return BitwiseOr(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_or

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_or::GpuDefinition>(phi::DataType);

// bitwise_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_xor(x, y)
namespace phi::op_defs::bitwise_xor {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return BitwiseXor(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_xor

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_xor::GpuDefinition>(phi::DataType);

// bitwise_not(Tensor x) -> Tensor(out)
// formula: bitwise_xor(x, -1)
namespace phi::op_defs::bitwise_not {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<bool, uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return BitwiseXor(at.input(0), at.constant(-1));
  }
};
}  // namespace phi::op_defs::bitwise_not

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_not::GpuDefinition>(phi::DataType);

// bitwise_left_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_left(x, y)
namespace phi::op_defs::bitwise_left_shift {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return ShiftLeft(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_left_shift

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_left_shift::GpuDefinition>(phi::DataType);

// bitwise_right_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_right(x, y) if is_arithmetic else shift_right_logical(x, y)
namespace phi::op_defs::bitwise_right_shift {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<uint8_t, int8_t, int16_t, int32_t, int64_t>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    if (at.flag(0)) {
      return ShiftRight(at.input(0), at.input(1));
    }
    return ShiftRightLogical(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::bitwise_right_shift

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::bitwise_right_shift::GpuDefinition>(phi::DataType);
