// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// sqrt(Tensor x) -> Tensor(out)
// formula: sqrt(x)
namespace phi::op_defs::sqrt {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Sqrt(at.input(0));
  }
};
}  // namespace phi::op_defs::sqrt

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::sqrt::Definition, phi::simd::kIsa>(phi::DataType);

// exp(Tensor x) -> Tensor(out)
// formula: exp(x)
namespace phi::op_defs::exp {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Exp(at.input(0));
  }
};
}  // namespace phi::op_defs::exp

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::exp::Definition, phi::simd::kIsa>(phi::DataType);

// log(Tensor x) -> Tensor(out)
// formula: log(x)
namespace phi::op_defs::log {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Log(at.input(0));
  }
};
}  // namespace phi::op_defs::log

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log::Definition, phi::simd::kIsa>(phi::DataType);

// tanh(Tensor x) -> Tensor(out)
// formula: tanh(x)
namespace phi::op_defs::tanh {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Tanh(at.input(0));
  }
};
}  // namespace phi::op_defs::tanh

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::tanh::Definition, phi::simd::kIsa>(phi::DataType);
