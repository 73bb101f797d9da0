#include "python/extension/operators.h"

#include "phi/api/machinery.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/bits.h"
#include "phi/ops/comparison.h"
#include "phi/ops/creation.h"
#include "phi/ops/division.h"
#include "phi/ops/linear_algebra.h"
#include "phi/ops/power.h"
#include "phi/ops/selection.h"
#include "phi/ops/sparse/arithmetic.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

struct Operator {
  const char* name;
  Tensor (*apply)(const Tensor& x, const Tensor& y);
  Tensor& (*update)(Tensor& x, const Tensor& y) = nullptr;
  Tensor (*number_for)(const Tensor& partner, const Scalar& number) = NumberFor;
};

// Python's `/` gives floats for integers, where `divide` truncates.
Tensor Divisor(const Tensor& x, const Tensor& y) {
  if (std::max(KindOf(x.dtype()), KindOf(y.dtype())) >= NumberKind::kFloating) return y;
  Require(
      x.dtype() != DataType::UNDEFINED && y.dtype() != DataType::UNDEFINED,
      "divide: what `/` does depends on a dtype that is still open; declare it, or call divide");
  return cast(y, DataType::FLOAT32);
}
bool ScalesEntries(const Tensor& x, const Tensor& y) { return x.is_sparse() && y.rank() == 0; }
Tensor TrueDivide(const Tensor& x, const Tensor& y) {
  return ScalesEntries(x, y) ? sparse::divide(x, Divisor(x, y)) : divide(x, Divisor(x, y));
}
Tensor& TrueDivideInPlace(Tensor& x, const Tensor& y) {
  return ScalesEntries(x, y) ? x = TrueDivide(x, y) : divide_(x, Divisor(x, y));
}
Tensor FractionFor(const Tensor& partner, const Scalar& number) {
  return NumberFor(partner, number.kind() < NumberKind::kFloating ? number.to<double>() : number);
}

Tensor MatrixProduct(const Tensor& x, const Tensor& y) { return matmul(x, y); }
Tensor ShiftLeft(const Tensor& x, const Tensor& y) { return bitwise_left_shift(x, y); }
Tensor& ShiftLeftInPlace(Tensor& x, const Tensor& y) { return bitwise_left_shift_(x, y); }
Tensor ShiftRight(const Tensor& x, const Tensor& y) { return bitwise_right_shift(x, y); }
Tensor& ShiftRightInPlace(Tensor& x, const Tensor& y) { return bitwise_right_shift_(x, y); }

constexpr Operator kAdd{"add", add, add_};
constexpr Operator kSubtract{"subtract", subtract, subtract_};
constexpr Operator kMultiply{"multiply", multiply, multiply_};
constexpr Operator kDivide{"divide", TrueDivide, TrueDivideInPlace, FractionFor};
constexpr Operator kMatmul{"matmul", MatrixProduct};
constexpr Operator kFloorDivide{"floor_divide", floor_divide, floor_divide_};
constexpr Operator kRemainder{"remainder", remainder, remainder_};
constexpr Operator kPower{"elementwise_pow", elementwise_pow, elementwise_pow_};
constexpr Operator kAnd{"bitwise_and", bitwise_and, bitwise_and_};
constexpr Operator kOr{"bitwise_or", bitwise_or, bitwise_or_};
constexpr Operator kXor{"bitwise_xor", bitwise_xor, bitwise_xor_};
constexpr Operator kShiftLeft{"bitwise_left_shift", ShiftLeft, ShiftLeftInPlace};
constexpr Operator kShiftRight{"bitwise_right_shift", ShiftRight, ShiftRightInPlace};

// In the order of Py_LT to Py_GE.
constexpr Operator kComparisons[] = {
    {"less_than", less_than, nullptr, ComparandFor},
    {"less_equal", less_equal, nullptr, ComparandFor},
    {"equal", equal, nullptr, ComparandFor},
    {"not_equal", not_equal, nullptr, ComparandFor},
    {"greater_than", greater_than, nullptr, ComparandFor},
    {"greater_equal", greater_equal, nullptr, ComparandFor},
};

// Undefined for a value of a type that is no operand, which then gets its own turn.
Tensor Operand(const Operator& op, const char* name, nb::handle value, nb::handle other) {
  if (const Tensor* tensor = HandleOf(value)) return *tensor;
  const Tensor* partner = HandleOf(other);
  if (partner == nullptr) return {};
  const Subject subject{op.name, name};
  if (const std::optional<Scalar> number = AsNumber(value, subject)) {
    return op.number_for(*partner, *number);
  }
  return nb::cast<bool>(Exchange("is_array")(value)) ? ToTensor(value, subject) : Tensor();
}

nb::object Apply(const Operator& op, nb::handle left, nb::handle right) {
  const Tensor* first = HandleOf(left);
  const Tensor* second = HandleOf(right);
  if (first != nullptr && second != nullptr && IsSmall(*first) && IsSmall(*second)) {
    return Wrap(op.apply(*first, *second));
  }
  const Tensor x = Operand(op, "x", left, right);
  const Tensor y = Operand(op, "y", right, left);
  if (!x.defined() || !y.defined()) return nb::not_implemented();
  Tensor result;
  {
    const ReleasedGil released(IsSmall(x) && IsSmall(y));
    result = op.apply(x, y);
  }
  return Wrap(std::move(result));
}

nb::object Update(const Operator& op, nb::handle left, nb::handle right) {
  Tensor x = Operand(op, "x", left, right);
  const Tensor y = Operand(op, "y", right, left);
  if (HandleOf(left) == nullptr || !y.defined()) return nb::not_implemented();
  {
    const ReleasedGil released(IsSmall(x) && IsSmall(y));
    op.update(x, y);
  }
  *HandleOf(left) = std::move(x);
  return nb::borrow(left);
}

template <const Operator& op>
PyObject* BinarySlot(PyObject* left, PyObject* right) {
  return Guarded([&] { return Apply(op, left, right); });
}

template <const Operator& op>
PyObject* InPlaceSlot(PyObject* left, PyObject* right) {
  return Guarded([&] { return Update(op, left, right); });
}

// Python's `pow` may also pass a modulus, which tensors do not take.
template <binaryfunc slot>
PyObject* PowerSlot(PyObject* left, PyObject* right, PyObject* modulus) {
  return modulus == Py_None ? slot(left, right) : Py_NewRef(Py_NotImplemented);
}

PyObject* CompareSlot(PyObject* left, PyObject* right, int relation) {
  return Guarded([&] { return Apply(kComparisons[relation], left, right); });
}

template <Tensor (*apply)(const Tensor&)>
PyObject* UnarySlot(PyObject* self) {
  return Guarded([&] {
    Tensor x = ToTensor(self, {"operator", "x"});
    {
      const ReleasedGil released(IsSmall(x));
      x = apply(x);
    }
    return Wrap(std::move(x));
  });
}

Tensor Positive(const Tensor& x) { return x.clone(); }

template <typename Function>
PyType_Slot Slot(int id, Function* function) {
  return {id, reinterpret_cast<void*>(function)};
}

}  // namespace

const PyType_Slot* OperatorSlots() {
  static const PyType_Slot kSlots[] = {
      Slot(Py_nb_add, BinarySlot<kAdd>),
      Slot(Py_nb_subtract, BinarySlot<kSubtract>),
      Slot(Py_nb_multiply, BinarySlot<kMultiply>),
      Slot(Py_nb_true_divide, BinarySlot<kDivide>),
      Slot(Py_nb_matrix_multiply, BinarySlot<kMatmul>),
      Slot(Py_nb_floor_divide, BinarySlot<kFloorDivide>),
      Slot(Py_nb_remainder, BinarySlot<kRemainder>),
      Slot(Py_nb_and, BinarySlot<kAnd>),
      Slot(Py_nb_or, BinarySlot<kOr>),
      Slot(Py_nb_xor, BinarySlot<kXor>),
      Slot(Py_nb_lshift, BinarySlot<kShiftLeft>),
      Slot(Py_nb_rshift, BinarySlot<kShiftRight>),
      Slot(Py_nb_power, PowerSlot<BinarySlot<kPower>>),
      Slot(Py_nb_inplace_add, InPlaceSlot<kAdd>),
      Slot(Py_nb_inplace_subtract, InPlaceSlot<kSubtract>),
      Slot(Py_nb_inplace_multiply, InPlaceSlot<kMultiply>),
      Slot(Py_nb_inplace_true_divide, InPlaceSlot<kDivide>),
      Slot(Py_nb_inplace_floor_divide, InPlaceSlot<kFloorDivide>),
      Slot(Py_nb_inplace_remainder, InPlaceSlot<kRemainder>),
      Slot(Py_nb_inplace_and, InPlaceSlot<kAnd>),
      Slot(Py_nb_inplace_or, InPlaceSlot<kOr>),
      Slot(Py_nb_inplace_xor, InPlaceSlot<kXor>),
      Slot(Py_nb_inplace_lshift, InPlaceSlot<kShiftLeft>),
      Slot(Py_nb_inplace_rshift, InPlaceSlot<kShiftRight>),
      Slot(Py_nb_inplace_power, PowerSlot<InPlaceSlot<kPower>>),
      Slot(Py_nb_invert, UnarySlot<bitwise_not>),
      Slot(Py_nb_negative, UnarySlot<negative>),
      Slot(Py_nb_positive, UnarySlot<Positive>),
      Slot(Py_nb_absolute, UnarySlot<abs>),
      Slot(Py_tp_richcompare, CompareSlot),
      // By identity, so that tensors can be the keys of an optimiser's state.
      Slot(Py_tp_hash, PyBaseObject_Type.tp_hash),
      {0, nullptr},
  };
  return kSlots;
}

}  // namespace phi::python
