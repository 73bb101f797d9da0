// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// conj(Tensor x) -> Tensor(out)
// formula: conj(x)
namespace phi::op_defs::conj {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      phi::float16, phi::bfloat16, float, double, phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Conj(at.input(0));
  }
};
}  // namespace phi::op_defs::conj

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::conj::GpuDefinition>(phi::DataType);
