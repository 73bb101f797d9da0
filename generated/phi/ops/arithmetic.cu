// Generated from the op specs. Do not edit.

#include "phi/backends/gpu/formula_kernel.cuh"

// add(Tensor x, Tensor y) -> Tensor(out)
// formula: x + y
namespace phi::op_defs::add {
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
    return Add(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::add

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::add::GpuDefinition>(phi::DataType);

// subtract(Tensor x, Tensor y) -> Tensor(out)
// formula: x - y
namespace phi::op_defs::subtract {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Subtract(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::subtract

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::subtract::GpuDefinition>(phi::DataType);

// subtract_Grad1(Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::subtract_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::subtract_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::subtract_Grad1::GpuDefinition>(phi::DataType);

// multiply(Tensor x, Tensor y) -> Tensor(out)
// formula: x * y
namespace phi::op_defs::multiply {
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
    return Multiply(at.input(0), at.input(1));
  }
};
}  // namespace phi::op_defs::multiply

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::multiply::GpuDefinition>(phi::DataType);

// multiply_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::multiply_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Multiply(at.input(1), at.input(0));
  }
};
}  // namespace phi::op_defs::multiply_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::multiply_Grad0::GpuDefinition>(phi::DataType);

// multiply_Grad1(Tensor x, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::multiply_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Multiply(at.input(1), at.input(0));
  }
};
}  // namespace phi::op_defs::multiply_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::multiply_Grad1::GpuDefinition>(phi::DataType);

// divide(Tensor x, Tensor y) -> Tensor(out)
// formula: x / y
namespace phi::op_defs::divide {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Divide(at.input(0), at.input(1), at.by_zero());
  }
};
}  // namespace phi::op_defs::divide

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::divide::GpuDefinition>(phi::DataType);

// divide_Grad0(Tensor y, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::divide_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Divide(at.input(1), at.input(0), at.by_zero());
  }
};
}  // namespace phi::op_defs::divide_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::divide_Grad0::GpuDefinition>(phi::DataType);

// divide_Grad1(Tensor y, Tensor out, Tensor out_grad) -> Tensor(y_grad)
namespace phi::op_defs::divide_Grad1 {
struct GpuDefinition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(2), at.input(1));
    const auto t1 = Negate(t0);
    return Divide(t1, at.input(0), at.by_zero());
  }
};
}  // namespace phi::op_defs::divide_Grad1

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::divide_Grad1::GpuDefinition>(phi::DataType);

// negative(Tensor x) -> Tensor(out)
// formula: -x
namespace phi::op_defs::negative {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::negative

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::negative::GpuDefinition>(phi::DataType);

// negative_Grad0(Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::negative_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Negate(at.input(0));
  }
};
}  // namespace phi::op_defs::negative_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::negative_Grad0::GpuDefinition>(phi::DataType);

// scale(Tensor x, Scalar scale = 1.0, Scalar bias = 0.0, bool bias_after_scale = true) ->
// Tensor(out)
// formula: x * scale + bias if bias_after_scale else (x + bias) * scale
namespace phi::op_defs::scale {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 3;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.attribute(0));
    const auto t1 = Add(t0, at.attribute(1));
    const auto t2 = Add(at.input(0), at.attribute(1));
    const auto t3 = Multiply(t2, at.attribute(0));
    return at.flag(2) ? t1 : t3;
  }
};
}  // namespace phi::op_defs::scale

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::scale::GpuDefinition>(phi::DataType);

// scale_Grad0(Tensor out_grad, Scalar scale = 1.0, bool bias_after_scale = true) ->
// Tensor(x_grad)
namespace phi::op_defs::scale_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 2;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(0), at.attribute(0));
    return at.flag(1) ? t0 : t0;
  }
};
}  // namespace phi::op_defs::scale_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::scale_Grad0::GpuDefinition>(phi::DataType);

// square(Tensor x) -> Tensor(out)
// formula: x * x
namespace phi::op_defs::square {
struct GpuDefinition {
  static constexpr int kInputs = 1;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<
      uint8_t, int8_t, int16_t, int32_t, int64_t, phi::float16, phi::bfloat16, float, double,
      phi::complex64, phi::complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    return Multiply(at.input(0), at.input(0));
  }
};
}  // namespace phi::op_defs::square

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::square::GpuDefinition>(phi::DataType);

// square_Grad0(Tensor x, Tensor out_grad) -> Tensor(x_grad)
namespace phi::op_defs::square_Grad0 {
struct GpuDefinition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0b0;
  static constexpr bool kIsCostly = false;
  using Types = phi::gpu::TypeList<phi::float16, phi::bfloat16, float, double>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    using namespace phi::gpu::primitives;
    const auto t0 = Multiply(at.input(1), at.input(0));
    return Add(t0, t0);
  }
};
}  // namespace phi::op_defs::square_Grad0

template phi::gpu::FormulaLauncher
phi::gpu::FindFormulaLauncher<phi::op_defs::square_Grad0::GpuDefinition>(phi::DataType);
