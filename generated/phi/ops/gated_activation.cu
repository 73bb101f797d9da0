// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// gelu(Tensor x, bool approximate = false) -> Tensor(out)
// formula: gelu_tanh(x) if approximate else gelu(x)
namespace phi::op_defs::gelu {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    if (at.flag(0)) {
      return GeluTanh(at.input(0));
    }
    return Gelu(at.input(0));
  }
};
}  // namespace phi::op_defs::gelu

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::gelu::GpuDefinition>(phi::DataType);

// gelu_Grad0(Tensor x, Tensor out_grad, bool approximate = false) -> Tensor(x_grad)
namespace phi::op_defs::gelu_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Maximum(at.input(0), at.constant(-40));
    const auto t1 = Minimum(t0, at.constant(40));
    const auto t2 = Multiply(t1, t1);
    if (at.flag(0)) {
      const auto t3 = Multiply(t2, at.constant(0.07135481627260025));
      const auto t4 = Add(t3, at.constant(1.5957691216057308));
      const auto t5 = Multiply(t1, t4);
      const auto t6 = Sigmoid(t5);
      const auto t7 = Add(t3, t3);
      const auto t8 = Add(t4, t7);
      const auto t9 = Multiply(t1, t8);
      const auto t10 = Subtract(at.constant(1), t6);
      const auto t11 = Multiply(t9, t10);
      const auto t12 = Add(at.constant(1), t11);
      const auto t13 = Multiply(t6, t12);
      return Multiply(at.input(1), t13);
    }
    const auto t14 = Multiply(t1, at.constant(0.7071067811865476));
    const auto t15 = Erf(t14);
    const auto t16 = Add(at.constant(1), t15);
    const auto t17 = Multiply(t16, at.constant(0.5));
    const auto t18 = Multiply(t2, at.constant(-0.5));
    const auto t19 = Exp(t18);
    const auto t20 = Multiply(t19, at.constant(0.3989422804014327));
    const auto t21 = Multiply(t1, t20);
    const auto t22 = Add(t17, t21);
    return Multiply(at.input(1), t22);
  }
};
}  // namespace phi::op_defs::gelu_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::gelu_Grad0::GpuDefinition>(phi::DataType);

// mish(Tensor x, float lambda = 20.0) -> Tensor(out)
// formula: a = maximum(x, -800); e = exp(a + 32 if a < -80 else minimum(a, 20)); gate = (1 if a >
// 0 else e) - (2 if a > 0 else e * e * (e + 1)) / (e * (e + 2) + 2); a * tanh(a) if a > lambda
// else a * gate * (1.2664165549094176e-14 if a < -80 else 1)
namespace phi::op_defs::mish {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Maximum(at.input(0), at.constant(-800));
    const auto t1 = Greater(t0, at.attribute(0));
    const auto t2 = Tanh(t0);
    const auto t3 = Multiply(t0, t2);
    const auto t4 = Greater(t0, at.constant(0));
    const auto t5 = Less(t0, at.constant(-80));
    const auto t6 = Add(t0, at.constant(32));
    const auto t7 = Minimum(t0, at.constant(20));
    const auto t8 = Where(t5, t6, t7);
    const auto t9 = Exp(t8);
    const auto t10 = Where(t4, at.constant(1), t9);
    const auto t11 = Multiply(t9, t9);
    const auto t12 = Add(t9, at.constant(1));
    const auto t13 = Multiply(t11, t12);
    const auto t14 = Where(t4, at.constant(2), t13);
    const auto t15 = Add(t9, at.constant(2));
    const auto t16 = Multiply(t9, t15);
    const auto t17 = Add(t16, at.constant(2));
    const auto t18 = Divide(t14, t17, at.by_zero());
    const auto t19 = Subtract(t10, t18);
    const auto t20 = Multiply(t0, t19);
    const auto t21 = Where(t5, at.constant(1.2664165549094176e-14), at.constant(1));
    const auto t22 = Multiply(t20, t21);
    return Where(t1, t3, t22);
  }
};
}  // namespace phi::op_defs::mish

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::mish::GpuDefinition>(phi::DataType);

// mish_Grad0(Tensor x, Tensor out_grad, float lambda = 20.0) -> Tensor(x_grad)
namespace phi::op_defs::mish_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = true;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Maximum(at.input(0), at.constant(-800));
    const auto t1 = Greater(t0, at.attribute(0));
    const auto t2 = Greater(at.input(0), at.constant(-800));
    const auto t3 = Greater(at.constant(-800), at.input(0));
    const auto t4 = Multiply(at.input(1), at.constant(0.5));
    const auto t5 = Where(t3, at.constant(0), t4);
    const auto t6 = Where(t2, at.input(1), t5);
    const auto t7 = Tanh(t0);
    const auto t8 = Multiply(t6, t7);
    const auto t9 = Multiply(t7, t7);
    const auto t10 = Subtract(at.constant(1), t9);
    const auto t11 = Multiply(t6, t10);
    const auto t12 = Multiply(t11, t0);
    const auto t13 = Add(t8, t12);
    const auto t14 = Greater(t0, at.constant(0));
    const auto t15 = Less(t0, at.constant(-80));
    const auto t16 = Add(t0, at.constant(32));
    const auto t17 = Minimum(t0, at.constant(20));
    const auto t18 = Where(t15, t16, t17);
    const auto t19 = Exp(t18);
    const auto t20 = Where(t14, at.constant(1), t19);
    const auto t21 = Multiply(t19, t19);
    const auto t22 = Add(t19, at.constant(1));
    const auto t23 = Multiply(t21, t22);
    const auto t24 = Where(t14, at.constant(2), t23);
    const auto t25 = Add(t19, at.constant(2));
    const auto t26 = Multiply(t19, t25);
    const auto t27 = Add(t26, at.constant(2));
    const auto t28 = Divide(t24, t27, at.by_zero());
    const auto t29 = Subtract(t20, t28);
    const auto t30 = Multiply(t6, t29);
    const auto t31 = Less(t0, at.constant(20));
    const auto t32 = Less(at.constant(20), t0);
    const auto t33 = Multiply(t6, at.constant(0.5));
    const auto t34 = Where(t32, at.constant(0), t33);
    const auto t35 = Where(t31, t6, t34);
    const auto t36 = Where(t15, t6, t35);
    const auto t37 = Multiply(t36, t19);
    const auto t38 = Where(t14, at.constant(0), t37);
    const auto t39 = Multiply(t37, t19);
    const auto t40 = Add(t39, t39);
    const auto t41 = Multiply(t40, t22);
    const auto t42 = Multiply(t37, t21);
    const auto t43 = Add(t41, t42);
    const auto t44 = Where(t14, at.constant(0), t43);
    const auto t45 = Multiply(t37, t25);
    const auto t46 = Add(t45, t39);
    const auto t47 = Multiply(t46, t28);
    const auto t48 = Negate(t47);
    const auto t49 = Add(t44, t48);
    const auto t50 = Divide(t49, t27, at.by_zero());
    const auto t51 = Negate(t50);
    const auto t52 = Add(t38, t51);
    const auto t53 = Multiply(t52, t0);
    const auto t54 = Add(t30, t53);
    const auto t55 = Where(t15, at.constant(1.2664165549094176e-14), at.constant(1));
    const auto t56 = Multiply(t54, t55);
    return Where(t1, t13, t56);
  }
};
}  // namespace phi::op_defs::mish_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::mish_Grad0::GpuDefinition>(phi::DataType);
