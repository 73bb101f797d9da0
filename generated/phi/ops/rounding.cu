// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// floor(Tensor x) -> Tensor(out)
// formula: floor(x)
namespace phi::op_defs::floor {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Floor(at.input(0));
  }
};
}  // namespace phi::op_defs::floor

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::floor::GpuDefinition>(phi::DataType);

// ceil(Tensor x) -> Tensor(out)
// formula: -floor(-x)
namespace phi::op_defs::ceil {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Negate(at.input(0));
    const auto t1 = Floor(t0);
    return Negate(t1);
  }
};
}  // namespace phi::op_defs::ceil

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::ceil::GpuDefinition>(phi::DataType);

// trunc(Tensor input) -> Tensor(out)
// formula: copysign(floor(abs(input)), input)
namespace phi::op_defs::trunc {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Floor(t0);
    return Copysign(t1, at.input(0));
  }
};
}  // namespace phi::op_defs::trunc

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::trunc::GpuDefinition>(phi::DataType);

// round(Tensor x, int decimals = 0) -> Tensor(out)
// formula: round(x, decimals)
namespace phi::op_defs::round {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Round(at.input(0), at.attribute(0));
  }
};
}  // namespace phi::op_defs::round

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::round::GpuDefinition>(phi::DataType);

// nextafter(Tensor x, Tensor y) -> Tensor(out)
// formula: nextafter(x, y)
namespace phi::op_defs::nextafter {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Nextafter(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::nextafter

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::nextafter::GpuDefinition>(phi::DataType);
