// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// log2(Tensor x) -> Tensor(out)
// formula: log2(x)
namespace phi::op_defs::log2 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Log2(at.input(0));
  }
};
}  // namespace phi::op_defs::log2

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log2::GpuDefinition>(phi::DataType);

// log2_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::log2_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.constant(0.6931471805599453));
    return Divide(at.input(1), t0, at.by_zero());
  }
};
}  // namespace phi::op_defs::log2_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log2_Grad0::GpuDefinition>(phi::DataType);

// log10(Tensor x) -> Tensor(out)
// formula: log10(x)
namespace phi::op_defs::log10 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Log10(at.input(0));
  }
};
}  // namespace phi::op_defs::log10

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log10::GpuDefinition>(phi::DataType);

// log10_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::log10_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.constant(2.302585092994046));
    return Divide(at.input(1), t0, at.by_zero());
  }
};
}  // namespace phi::op_defs::log10_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::log10_Grad0::GpuDefinition>(phi::DataType);

// logit(Tensor x, float eps = 1e-06) -> Tensor(out)
// formula: margin = minimum(x, 1 - x); lesser = maximum(margin, eps) if eps else margin; size =
// -log(lesser / (1 - lesser)) if lesser < 0.25 else log1p((1 - 2 * lesser) / lesser); -size if x
// < 0.5 else size
namespace phi::op_defs::logit {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Less(at.input(0), at.constant(0.5));
    const auto t1 = Subtract(at.constant(1), at.input(0));
    const auto t2 = Minimum(at.input(0), t1);
    const auto t3 = Maximum(t2, at.attribute(0));
    const auto t4 = at.flag(0) ? t3 : t2;
    const auto t5 = Less(t4, at.constant(0.25));
    const auto t6 = Subtract(at.constant(1), t4);
    const auto t7 = Divide(t4, t6, at.by_zero());
    const auto t8 = Log(t7);
    const auto t9 = Negate(t8);
    const auto t10 = Multiply(at.constant(2), t4);
    const auto t11 = Subtract(at.constant(1), t10);
    const auto t12 = Divide(t11, t4, at.by_zero());
    const auto t13 = Log1p(t12);
    const auto t14 = Where(t5, t9, t13);
    const auto t15 = Negate(t14);
    return Where(t0, t15, t14);
  }
};
}  // namespace phi::op_defs::logit

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logit::GpuDefinition>(phi::DataType);

// logit_Grad0(Tensor x, Tensor out_grad, float eps = 1e-06) -> Tensor(x_grad)
namespace phi::op_defs::logit_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = NotEqual(at.attribute(0), at.constant(0));
    const auto t1 = Subtract(at.constant(1), at.input(0));
    const auto t2 = Minimum(at.input(0), t1);
    const auto t3 = Less(t2, at.attribute(0));
    const auto t4 = And(t0, t3);
    const auto t5 = Multiply(at.input(0), t1);
    const auto t6 = Divide(at.input(1), t5, at.by_zero());
    return Where(t4, at.constant(0), t6);
  }
};
}  // namespace phi::op_defs::logit_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::logit_Grad0::GpuDefinition>(phi::DataType);

// erf(Tensor x) -> Tensor(out)
// formula: erf(x)
namespace phi::op_defs::erf {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Erf(at.input(0));
  }
};
}  // namespace phi::op_defs::erf

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::erf::GpuDefinition>(phi::DataType);

// erf_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::erf_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.input(0));
    const auto t1 = Multiply(t0, at.constant(-1.0));
    const auto t2 = Exp(t1);
    const auto t3 = Multiply(t2, at.constant(1.1283791670955126));
    return Multiply(at.input(1), t3);
  }
};
}  // namespace phi::op_defs::erf_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::erf_Grad0::GpuDefinition>(phi::DataType);
