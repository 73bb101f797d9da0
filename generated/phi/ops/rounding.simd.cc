// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// floor(Tensor x) -> Tensor(out)
// formula: floor(x)
namespace phi::op_defs::floor {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Floor(at.input(0));
  }
};
}  // namespace phi::op_defs::floor

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::floor::Definition, phi::simd::kIsa>(phi::DataType);

// ceil(Tensor x) -> Tensor(out)
// formula: -floor(-x)
namespace phi::op_defs::ceil {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(0));
    const auto t1 = Floor(t0);
    return Negate(t1);
  }
};
}  // namespace phi::op_defs::ceil

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::ceil::Definition, phi::simd::kIsa>(phi::DataType);

// trunc(Tensor input) -> Tensor(out)
// formula: copysign(floor(abs(input)), input)
namespace phi::op_defs::trunc {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Abs(at.input(0));
    const auto t1 = Floor(t0);
    return Copysign(t1, at.input(0));
  }
};
}  // namespace phi::op_defs::trunc

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::trunc::Definition, phi::simd::kIsa>(phi::DataType);

// round(Tensor x, int decimals = 0) -> Tensor(out)
// formula: round(x, decimals)
namespace phi::op_defs::round {
struct Definition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Round(at.input(0), at.attribute(0));
  }
};
}  // namespace phi::op_defs::round

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::round::Definition, phi::simd::kIsa>(phi::DataType);

// nextafter(Tensor x, Tensor y) -> Tensor(out)
// formula: nextafter(x, y)
namespace phi::op_defs::nextafter {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    return Nextafter(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::nextafter

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::nextafter::Definition, phi::simd::kIsa>(phi::DataType);
