#pragma once

// Arithmetic operators for `add`, `subtract`, `multiply` and `divide`. Either side may be a number,
// which never widens a tensor of its own kind.

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {

PHI_API Tensor operator-(const Tensor& x);

PHI_API Tensor operator+(const Tensor& x, const Tensor& y);
PHI_API Tensor operator+(const Tensor& x, const Scalar& y);
PHI_API Tensor operator+(const Scalar& x, const Tensor& y);
PHI_API Tensor& operator+=(Tensor& x, const Tensor& y);
PHI_API Tensor& operator+=(Tensor& x, const Scalar& y);

PHI_API Tensor operator-(const Tensor& x, const Tensor& y);
PHI_API Tensor operator-(const Tensor& x, const Scalar& y);
PHI_API Tensor operator-(const Scalar& x, const Tensor& y);
PHI_API Tensor& operator-=(Tensor& x, const Tensor& y);
PHI_API Tensor& operator-=(Tensor& x, const Scalar& y);

PHI_API Tensor operator*(const Tensor& x, const Tensor& y);
PHI_API Tensor operator*(const Tensor& x, const Scalar& y);
PHI_API Tensor operator*(const Scalar& x, const Tensor& y);
PHI_API Tensor& operator*=(Tensor& x, const Tensor& y);
PHI_API Tensor& operator*=(Tensor& x, const Scalar& y);

PHI_API Tensor operator/(const Tensor& x, const Tensor& y);
PHI_API Tensor operator/(const Tensor& x, const Scalar& y);
PHI_API Tensor operator/(const Scalar& x, const Tensor& y);
PHI_API Tensor& operator/=(Tensor& x, const Tensor& y);
PHI_API Tensor& operator/=(Tensor& x, const Scalar& y);

}  // namespace phi
