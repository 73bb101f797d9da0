// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// conj(Tensor x) -> Tensor(out)
// formula: conj(x)
namespace phi::op_defs::conj {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double, phi::complex64, phi::complex128>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Conj(at.input(0));
  }
};
}  // namespace phi::op_defs::conj

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::conj::Definition, phi::simd::kIsa>(phi::DataType);
