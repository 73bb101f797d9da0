#pragma once

// One item of a batch, in double whatever its dtype, and the algebra that gradients are made of.

#include <cstdint>
#include <optional>
#include <vector>

#include "phi/core/shape.h"

namespace phi::linalg {

/// Row-major. A vector is a column, and a number is 1 x 1.
class Matrix {
 public:
  Matrix() = default;
  Matrix(int64_t rows, int64_t columns, double value = 0)
      : rows_(rows), columns_(columns), elements_(CheckedMultiply(rows, columns), value) {}

  /// The matrix of `element(i, j)`.
  template <typename Element>
  static Matrix Of(int64_t rows, int64_t columns, const Element& element) {
    Matrix made(rows, columns);
    for (int64_t i = 0; i < rows; ++i) {
      for (int64_t j = 0; j < columns; ++j) made(i, j) = element(i, j);
    }
    return made;
  }
  static Matrix Identity(int64_t size);
  static Matrix Nan(int64_t rows, int64_t columns);

  int64_t rows() const { return rows_; }
  int64_t columns() const { return columns_; }
  int64_t size() const { return rows_ * columns_; }
  double* data() { return elements_.data(); }
  const double* data() const { return elements_.data(); }

  double& operator()(int64_t i, int64_t j = 0) { return elements_[i * columns_ + j]; }
  double operator()(int64_t i, int64_t j = 0) const { return elements_[i * columns_ + j]; }

  bool IsFinite() const;
  bool IsZero() const;

  /// The transpose.
  Matrix t() const;
  Matrix TransposedIf(bool condition) const { return condition ? t() : *this; }
  /// The columns from `first` up to `last`.
  Matrix Columns(int64_t first, int64_t last) const;
  /// Zeros outside one triangle, which `diagonal` may give a constant diagonal.
  Matrix Triangle(bool upper, std::optional<double> diagonal = std::nullopt) const;
  /// The symmetric matrix that has this lower triangle.
  Matrix Mirrored() const;
  /// Each column times its element of a vector.
  Matrix ScaledBy(const Matrix& factors) const;

 private:
  int64_t rows_ = 0;
  int64_t columns_ = 0;
  std::vector<double> elements_;
};

Matrix operator+(Matrix a, const Matrix& b);
Matrix operator-(Matrix a, const Matrix& b);
Matrix operator*(double factor, Matrix a);
Matrix operator*(const Matrix& a, const Matrix& b);

}  // namespace phi::linalg
