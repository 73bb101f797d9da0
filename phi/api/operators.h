#pragma once

// Arithmetic operators for `add`, `subtract`, `multiply` and `divide`. Either side may be a number,
// which never widens a tensor of its own kind.

#include "phi/api/tensor.h"

namespace phi {

Tensor operator-(const Tensor& x);

Tensor operator+(const Tensor& x, const Tensor& y);
Tensor operator+(const Tensor& x, const Scalar& y);
Tensor operator+(const Scalar& x, const Tensor& y);
Tensor& operator+=(Tensor& x, const Tensor& y);
Tensor& operator+=(Tensor& x, const Scalar& y);

Tensor operator-(const Tensor& x, const Tensor& y);
Tensor operator-(const Tensor& x, const Scalar& y);
Tensor operator-(const Scalar& x, const Tensor& y);
Tensor& operator-=(Tensor& x, const Tensor& y);
Tensor& operator-=(Tensor& x, const Scalar& y);

Tensor operator*(const Tensor& x, const Tensor& y);
Tensor operator*(const Tensor& x, const Scalar& y);
Tensor operator*(const Scalar& x, const Tensor& y);
Tensor& operator*=(Tensor& x, const Tensor& y);
Tensor& operator*=(Tensor& x, const Scalar& y);

Tensor operator/(const Tensor& x, const Tensor& y);
Tensor operator/(const Tensor& x, const Scalar& y);
Tensor operator/(const Scalar& x, const Tensor& y);
Tensor& operator/=(Tensor& x, const Tensor& y);
Tensor& operator/=(Tensor& x, const Scalar& y);

}  // namespace phi
