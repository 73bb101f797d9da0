#include "phi/api/operators.h"

#include "phi/api/machinery.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/sparse/arithmetic.h"

namespace phi {

Tensor operator-(const Tensor& x) { return negative(x); }

Tensor operator+(const Tensor& x, const Tensor& y) { return add(x, y); }
Tensor operator+(const Tensor& x, const Scalar& y) { return add(x, NumberFor(x, y)); }
Tensor operator+(const Scalar& x, const Tensor& y) { return add(NumberFor(y, x), y); }
Tensor& operator+=(Tensor& x, const Tensor& y) { return add_(x, y); }
Tensor& operator+=(Tensor& x, const Scalar& y) { return add_(x, NumberFor(x, y)); }

Tensor operator-(const Tensor& x, const Tensor& y) { return subtract(x, y); }
Tensor operator-(const Tensor& x, const Scalar& y) { return subtract(x, NumberFor(x, y)); }
Tensor operator-(const Scalar& x, const Tensor& y) { return subtract(NumberFor(y, x), y); }
Tensor& operator-=(Tensor& x, const Tensor& y) { return subtract_(x, y); }
Tensor& operator-=(Tensor& x, const Scalar& y) { return subtract_(x, NumberFor(x, y)); }

Tensor operator*(const Tensor& x, const Tensor& y) { return multiply(x, y); }
Tensor operator*(const Tensor& x, const Scalar& y) { return multiply(x, NumberFor(x, y)); }
Tensor operator*(const Scalar& x, const Tensor& y) { return multiply(NumberFor(y, x), y); }
Tensor& operator*=(Tensor& x, const Tensor& y) { return multiply_(x, y); }
Tensor& operator*=(Tensor& x, const Scalar& y) { return multiply_(x, NumberFor(x, y)); }

Tensor operator/(const Tensor& x, const Tensor& y) { return divide(x, y); }
Tensor operator/(const Tensor& x, const Scalar& y) {
  return x.is_sparse() ? sparse::divide(x, NumberFor(x, y)) : divide(x, NumberFor(x, y));
}
Tensor operator/(const Scalar& x, const Tensor& y) { return divide(NumberFor(y, x), y); }
Tensor& operator/=(Tensor& x, const Tensor& y) { return divide_(x, y); }
Tensor& operator/=(Tensor& x, const Scalar& y) {
  return x.is_sparse() ? x = x / y : divide_(x, NumberFor(x, y));
}

}  // namespace phi
