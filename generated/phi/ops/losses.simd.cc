// Generated from the op specs. Do not edit.

#include "phi/backends/cpu/simd/formula_loop.h"

// squared_error(Tensor input, Tensor label) -> Tensor(out)
// formula: (input - label) ** 2
namespace phi::op_defs::squared_error {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    return Multiply(t0, t0);
  }
};
}  // namespace phi::op_defs::squared_error

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::squared_error::Definition, phi::simd::kIsa>(phi::DataType);

// squared_error_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)
namespace phi::op_defs::squared_error_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Multiply(at.input(2), t0);
    return Add(t1, t1);
  }
};
}  // namespace phi::op_defs::squared_error_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::squared_error_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// squared_error_Grad1(Tensor input, Tensor label, Tensor out_grad) -> Tensor(label_grad)
namespace phi::op_defs::squared_error_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(2));
    const auto t1 = Subtract(at.input(0), at.input(1));
    const auto t2 = Multiply(t0, t1);
    return Add(t2, t2);
  }
};
}  // namespace phi::op_defs::squared_error_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::squared_error_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// absolute_error(Tensor input, Tensor label) -> Tensor(out)
// formula: abs(input - label)
namespace phi::op_defs::absolute_error {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    return Abs(t0);
  }
};
}  // namespace phi::op_defs::absolute_error

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::absolute_error::Definition, phi::simd::kIsa>(phi::DataType);

// absolute_error_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)
namespace phi::op_defs::absolute_error_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Greater(t0, at.constant(0));
    const auto t2 = Less(t0, at.constant(0));
    const auto t3 = Negate(at.input(2));
    const auto t4 = Where(t2, t3, at.constant(0));
    return Where(t1, at.input(2), t4);
  }
};
}  // namespace phi::op_defs::absolute_error_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::absolute_error_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// absolute_error_Grad1(Tensor input, Tensor label, Tensor out_grad) -> Tensor(label_grad)
namespace phi::op_defs::absolute_error_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Greater(t0, at.constant(0));
    const auto t2 = Negate(at.input(2));
    const auto t3 = Less(t0, at.constant(0));
    const auto t4 = Negate(t2);
    const auto t5 = Where(t3, t4, at.constant(0));
    return Where(t1, t2, t5);
  }
};
}  // namespace phi::op_defs::absolute_error_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::absolute_error_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// huber_loss(Tensor input, Tensor label, float delta = 1.0) -> Tensor(out)
// formula: (input - label) ** 2 * 0.5 if abs(input - label) <= delta else delta * (abs(input -
// label) - delta * 0.5)
namespace phi::op_defs::huber_loss {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Abs(t0);
    const auto t2 = LessEqual(t1, at.attribute(0));
    const auto t3 = Multiply(t0, t0);
    const auto t4 = Multiply(t3, at.constant(0.5));
    const auto t5 = Multiply(at.attribute(0), at.constant(0.5));
    const auto t6 = Subtract(t1, t5);
    const auto t7 = Multiply(at.attribute(0), t6);
    return Where(t2, t4, t7);
  }
};
}  // namespace phi::op_defs::huber_loss

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::huber_loss::Definition, phi::simd::kIsa>(phi::DataType);

// huber_loss_Grad0(Tensor input, Tensor label, Tensor out_grad, float delta = 1.0) ->
// Tensor(input_grad)
namespace phi::op_defs::huber_loss_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Negate(at.attribute(0));
    const auto t2 = Maximum(t0, t1);
    const auto t3 = Minimum(t2, at.attribute(0));
    return Multiply(at.input(2), t3);
  }
};
}  // namespace phi::op_defs::huber_loss_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::huber_loss_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// huber_loss_Grad1(Tensor input, Tensor label, Tensor out_grad, float delta = 1.0) ->
// Tensor(label_grad)
namespace phi::op_defs::huber_loss_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(1), at.input(0));
    const auto t1 = Negate(at.attribute(0));
    const auto t2 = Maximum(t0, t1);
    const auto t3 = Minimum(t2, at.attribute(0));
    return Multiply(at.input(2), t3);
  }
};
}  // namespace phi::op_defs::huber_loss_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::huber_loss_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// hinge_loss(Tensor logits, Tensor labels) -> Tensor(loss)
// formula: relu(1 - logits * (2 * labels - 1))
namespace phi::op_defs::hinge_loss {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Multiply(at.constant(2), at.input(1));
    const auto t1 = Subtract(t0, at.constant(1));
    const auto t2 = Multiply(at.input(0), t1);
    const auto t3 = Subtract(at.constant(1), t2);
    return Maximum(t3, at.constant(0));
  }
};
}  // namespace phi::op_defs::hinge_loss

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hinge_loss::Definition, phi::simd::kIsa>(phi::DataType);

// hinge_loss_Grad0(Tensor labels, Tensor loss, Tensor loss_grad) -> Tensor(logits_grad)
namespace phi::op_defs::hinge_loss_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(1), at.constant(0));
    const auto t1 = Multiply(at.constant(2), at.input(0));
    const auto t2 = Subtract(t1, at.constant(1));
    const auto t3 = Multiply(at.input(2), t2);
    const auto t4 = Negate(t3);
    return Where(t0, t4, at.constant(0));
  }
};
}  // namespace phi::op_defs::hinge_loss_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hinge_loss_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// hinge_loss_Grad1(Tensor logits, Tensor loss, Tensor loss_grad) -> Tensor(labels_grad)
namespace phi::op_defs::hinge_loss_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Greater(at.input(1), at.constant(0));
    const auto t1 = Multiply(at.input(2), at.constant(2));
    const auto t2 = Multiply(t1, at.input(0));
    const auto t3 = Negate(t2);
    return Where(t0, t3, at.constant(0));
  }
};
}  // namespace phi::op_defs::hinge_loss_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::hinge_loss_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// log_loss(Tensor input, Tensor label, float epsilon = 0.0001) -> Tensor(out)
// formula: (label - 1) * log(1 - input + epsilon) - label * log(input + epsilon)
namespace phi::op_defs::log_loss {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(1), at.constant(1));
    const auto t1 = Subtract(at.constant(1), at.input(0));
    const auto t2 = Add(t1, at.attribute(0));
    const auto t3 = Log(t2);
    const auto t4 = Multiply(t0, t3);
    const auto t5 = Add(at.input(0), at.attribute(0));
    const auto t6 = Log(t5);
    const auto t7 = Multiply(at.input(1), t6);
    return Subtract(t4, t7);
  }
};
}  // namespace phi::op_defs::log_loss

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log_loss::Definition, phi::simd::kIsa>(phi::DataType);

// log_loss_Grad0(Tensor input, Tensor label, Tensor out_grad, float epsilon = 0.0001) ->
// Tensor(input_grad)
namespace phi::op_defs::log_loss_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(2));
    const auto t1 = Subtract(at.constant(1), at.input(0));
    const auto t2 = Add(t1, at.attribute(0));
    const auto t3 = Divide(t0, t2);
    const auto t4 = Subtract(at.input(1), at.constant(1));
    const auto t5 = Multiply(t3, t4);
    const auto t6 = Add(at.input(0), at.attribute(0));
    const auto t7 = Divide(at.input(2), t6);
    const auto t8 = Multiply(t7, at.input(1));
    const auto t9 = Negate(t8);
    return Add(t5, t9);
  }
};
}  // namespace phi::op_defs::log_loss_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log_loss_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// log_loss_Grad1(Tensor input, Tensor out_grad, float epsilon = 0.0001) -> Tensor(label_grad)
namespace phi::op_defs::log_loss_Grad1 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.constant(1), at.input(0));
    const auto t1 = Add(t0, at.attribute(0));
    const auto t2 = Log(t1);
    const auto t3 = Multiply(at.input(1), t2);
    const auto t4 = Add(at.input(0), at.attribute(0));
    const auto t5 = Log(t4);
    const auto t6 = Multiply(at.input(1), t5);
    const auto t7 = Negate(t6);
    return Add(t3, t7);
  }
};
}  // namespace phi::op_defs::log_loss_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::log_loss_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// bce_loss(Tensor input, Tensor label) -> Tensor(out)
// formula: (label - 1) * maximum(log1p(-input), -100) - label * maximum(log(input), -100)
namespace phi::op_defs::bce_loss {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(1), at.constant(1));
    const auto t1 = Negate(at.input(0));
    const auto t2 = Log1p(t1);
    const auto t3 = Maximum(t2, at.constant(-100));
    const auto t4 = Multiply(t0, t3);
    const auto t5 = Log(at.input(0));
    const auto t6 = Maximum(t5, at.constant(-100));
    const auto t7 = Multiply(at.input(1), t6);
    return Subtract(t4, t7);
  }
};
}  // namespace phi::op_defs::bce_loss

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bce_loss::Definition, phi::simd::kIsa>(phi::DataType);

// bce_loss_Grad0(Tensor input, Tensor label, Tensor out_grad) -> Tensor(input_grad)
namespace phi::op_defs::bce_loss_Grad0 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Subtract(at.input(0), at.input(1));
    const auto t1 = Multiply(at.input(2), t0);
    const auto t2 = Subtract(at.constant(1), at.input(0));
    const auto t3 = Multiply(t2, at.input(0));
    const auto t4 = Maximum(t3, at.constant(1e-12));
    return Divide(t1, t4);
  }
};
}  // namespace phi::op_defs::bce_loss_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bce_loss_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// bce_loss_Grad1(Tensor input, Tensor out_grad) -> Tensor(label_grad)
namespace phi::op_defs::bce_loss_Grad1 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(0));
    const auto t1 = Log1p(t0);
    const auto t2 = Maximum(t1, at.constant(-100));
    const auto t3 = Multiply(at.input(1), t2);
    const auto t4 = Log(at.input(0));
    const auto t5 = Maximum(t4, at.constant(-100));
    const auto t6 = Multiply(at.input(1), t5);
    const auto t7 = Negate(t6);
    return Add(t3, t7);
  }
};
}  // namespace phi::op_defs::bce_loss_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::bce_loss_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// logistic_loss(Tensor x, Tensor label, Tensor weight, int ignore_index) -> Tensor(out)
// formula: 0 if label == ignore_index else ((1 - label) * x if x > 0 else (1 - weight - label) *
// x) + weight * log1p(exp(-abs(x)))
namespace phi::op_defs::logistic_loss {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(1), at.attribute(0));
    const auto t1 = Greater(at.input(0), at.constant(0));
    const auto t2 = Subtract(at.constant(1), at.input(1));
    const auto t3 = Multiply(t2, at.input(0));
    const auto t4 = Subtract(at.constant(1), at.input(2));
    const auto t5 = Subtract(t4, at.input(1));
    const auto t6 = Multiply(t5, at.input(0));
    const auto t7 = Where(t1, t3, t6);
    const auto t8 = Abs(at.input(0));
    const auto t9 = Negate(t8);
    const auto t10 = Exp(t9);
    const auto t11 = Log1p(t10);
    const auto t12 = Multiply(at.input(2), t11);
    const auto t13 = Add(t7, t12);
    return Where(t0, at.constant(0), t13);
  }
};
}  // namespace phi::op_defs::logistic_loss

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logistic_loss::Definition, phi::simd::kIsa>(phi::DataType);

// logistic_loss_Grad0(Tensor x, Tensor label, Tensor weight, Tensor out_grad, int ignore_index)
// -> Tensor(x_grad)
namespace phi::op_defs::logistic_loss_Grad0 {
struct Definition {
  static constexpr int kInputs = 4;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(1), at.attribute(0));
    const auto t1 = Subtract(at.constant(1), at.input(1));
    const auto t2 = Negate(at.input(0));
    const auto t3 = Sigmoid(t2);
    const auto t4 = Multiply(at.input(2), t3);
    const auto t5 = Subtract(t1, t4);
    const auto t6 = Multiply(at.input(3), t5);
    return Where(t0, at.constant(0), t6);
  }
};
}  // namespace phi::op_defs::logistic_loss_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logistic_loss_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// logistic_loss_Grad1(Tensor x, Tensor label, Tensor out_grad, int ignore_index) ->
// Tensor(label_grad)
namespace phi::op_defs::logistic_loss_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = false;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(1), at.attribute(0));
    const auto t1 = Greater(at.input(0), at.constant(0));
    const auto t2 = Negate(at.input(2));
    const auto t3 = Multiply(t2, at.input(0));
    const auto t4 = Where(t1, t3, t3);
    return Where(t0, at.constant(0), t4);
  }
};
}  // namespace phi::op_defs::logistic_loss_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logistic_loss_Grad1::Definition, phi::simd::kIsa>(phi::DataType);

// logistic_loss_Grad2(Tensor x, Tensor label, Tensor out_grad, int ignore_index) ->
// Tensor(weight_grad)
namespace phi::op_defs::logistic_loss_Grad2 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Equal(at.input(1), at.attribute(0));
    const auto t1 = Greater(at.input(0), at.constant(0));
    const auto t2 = Negate(at.input(2));
    const auto t3 = Multiply(t2, at.input(0));
    const auto t4 = Where(t1, at.constant(0), t3);
    const auto t5 = Abs(at.input(0));
    const auto t6 = Negate(t5);
    const auto t7 = Exp(t6);
    const auto t8 = Log1p(t7);
    const auto t9 = Multiply(at.input(2), t8);
    const auto t10 = Add(t4, t9);
    return Where(t0, at.constant(0), t10);
  }
};
}  // namespace phi::op_defs::logistic_loss_Grad2

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::logistic_loss_Grad2::Definition, phi::simd::kIsa>(phi::DataType);

// divergence(Tensor x, Tensor label, bool log_target) -> Tensor(out)
// formula: exp(label) * (label - x) if log_target else 0 if label <= 0 else label * (log(label) -
// x)
namespace phi::op_defs::divergence {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    if (at.flag(0)) {
      const auto t0 = Exp(at.input(1));
      const auto t1 = Subtract(at.input(1), at.input(0));
      return Multiply(t0, t1);
    }
    const auto t2 = LessEqual(at.input(1), at.constant(0));
    const auto t3 = Log(at.input(1));
    const auto t4 = Subtract(t3, at.input(0));
    const auto t5 = Multiply(at.input(1), t4);
    return Where(t2, at.constant(0), t5);
  }
};
}  // namespace phi::op_defs::divergence

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divergence::Definition, phi::simd::kIsa>(phi::DataType);

// divergence_Grad0(Tensor label, Tensor out_grad, bool log_target) -> Tensor(x_grad)
namespace phi::op_defs::divergence_Grad0 {
struct Definition {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Negate(at.input(1));
    const auto t1 = Exp(at.input(0));
    const auto t2 = Maximum(at.input(0), at.constant(0));
    const auto t3 = at.flag(0) ? t1 : t2;
    return Multiply(t0, t3);
  }
};
}  // namespace phi::op_defs::divergence_Grad0

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divergence_Grad0::Definition, phi::simd::kIsa>(phi::DataType);

// divergence_Grad1(Tensor x, Tensor label, Tensor out_grad, bool log_target) ->
// Tensor(label_grad)
namespace phi::op_defs::divergence_Grad1 {
struct Definition {
  static constexpr int kInputs = 3;
  static constexpr int kAttributes = 1;
  static constexpr bool kIsCostly = true;
  using Types = phi::simd::TypeList<float, double>;

  static HWY_INLINE auto Apply(const auto& at) {
    using namespace phi::simd::primitives;
    const auto t0 = Exp(at.input(1));
    const auto t1 = Subtract(at.input(1), at.input(0));
    const auto t2 = Add(t1, at.constant(1));
    const auto t3 = Multiply(t0, t2);
    const auto t4 = LessEqual(at.input(1), at.constant(0));
    const auto t5 = Log(at.input(1));
    const auto t6 = Subtract(t5, at.input(0));
    const auto t7 = Add(t6, at.constant(1));
    const auto t8 = Where(t4, at.constant(0), t7);
    const auto t9 = at.flag(0) ? t3 : t8;
    return Multiply(at.input(2), t9);
  }
};
}  // namespace phi::op_defs::divergence_Grad1

template phi::cpu::PointwiseLoop
phi::cpu::FormulaLoop<phi::op_defs::divergence_Grad1::Definition, phi::simd::kIsa>(phi::DataType);
