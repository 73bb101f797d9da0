#include "phi/kernels/decompositions/matrix.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "phi/kernels/cpu/gemm.h"

namespace phi::linalg {

Matrix Matrix::Identity(int64_t size) { return Matrix(size, size).Triangle(true, 1); }

Matrix Matrix::Nan(int64_t rows, int64_t columns) {
  return {rows, columns, std::numeric_limits<double>::quiet_NaN()};
}

bool Matrix::IsFinite() const {
  return std::ranges::all_of(elements_, [](double element) { return std::isfinite(element); });
}

bool Matrix::IsZero() const {
  return std::ranges::all_of(elements_, [](double element) { return element == 0; });
}

Matrix Matrix::t() const {
  return Of(columns_, rows_, [&](int64_t i, int64_t j) { return (*this)(j, i); });
}

Matrix Matrix::Columns(int64_t first, int64_t last) const {
  return Of(rows_, last - first, [&](int64_t i, int64_t j) { return (*this)(i, first + j); });
}

Matrix Matrix::Triangle(bool upper, std::optional<double> diagonal) const {
  return Of(rows_, columns_, [&](int64_t i, int64_t j) {
    if (i == j) return diagonal.value_or((*this)(i, i));
    return (i < j) == upper ? (*this)(i, j) : 0;
  });
}

Matrix Matrix::Mirrored() const {
  return Of(rows_, rows_,
            [&](int64_t i, int64_t j) { return (*this)(std::max(i, j), std::min(i, j)); });
}

Matrix Matrix::ScaledBy(const Matrix& factors) const {
  return Of(rows_, columns_, [&](int64_t i, int64_t j) { return (*this)(i, j) * factors(j); });
}

Matrix operator+(Matrix a, const Matrix& b) {
  for (int64_t i = 0; i < a.size(); ++i) a.data()[i] += b.data()[i];
  return a;
}

Matrix operator-(Matrix a, const Matrix& b) {
  for (int64_t i = 0; i < a.size(); ++i) a.data()[i] -= b.data()[i];
  return a;
}

Matrix operator*(double factor, Matrix a) {
  for (int64_t i = 0; i < a.size(); ++i) a.data()[i] *= factor;
  return a;
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  Matrix product(a.rows(), b.columns());
  if (a.size() == 0 || b.size() == 0) return product;
  const cpu::Gemm<double> gemm{.m = a.rows(),
                               .n = b.columns(),
                               .k = a.columns(),
                               .a = {a.data(), a.columns(), false},
                               .b = {b.data(), b.columns(), false},
                               .c = product.data(),
                               .c_leading = b.columns()};
  VisitIsa([&](auto isa) { cpu::RunGemm<isa>(gemm); });
  return product;
}

}  // namespace phi::linalg
