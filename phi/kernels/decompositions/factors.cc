// One file, so that the decompositions share the instances of Eigen's products.

#include "phi/kernels/decompositions/factors.h"

// Eigen gets a namespace of its own, so that the linker cannot swap its functions for those of a
// host that builds it for another ISA.
#define Eigen PhiEigen
#define EIGEN_DONT_PARALLELIZE
#define EIGEN_NO_DEBUG
#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>
#include <Eigen/SVD>
#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "phi/kernels/decompositions/bidiagonal.h"

namespace phi::linalg {
namespace {

// The one type for which the decompositions are instantiated, as each takes long to compile.
using Dense = Eigen::MatrixXd;

Dense ToEigen(const Matrix& x) {
  return Eigen::Map<const Dense>(x.data(), x.columns(), x.rows()).transpose();
}

template <typename Plain>
Matrix FromEigen(const Plain& x) {
  return Matrix::Of(x.rows(), x.cols(), [&](int64_t i, int64_t j) { return x(i, j); });
}

int64_t ColumnsFor(Vectors vectors, int64_t thin, int64_t full) {
  return vectors == Vectors::kNone ? 0 : vectors == Vectors::kThin ? thin : full;
}

// The first of the elements of a column that have the greatest magnitude.
double Greatest(const Matrix& x, int64_t column) {
  double greatest = 0;
  for (int64_t i = 0; i < x.rows(); ++i) {
    if (std::abs(x(i, column)) > std::abs(greatest)) greatest = x(i, column);
  }
  return greatest;
}

// The signs that make the greatest element of each column positive.
Matrix SignsOf(const Matrix& x) {
  return Matrix::Of(x.columns(), 1,
                    [&](int64_t j, int64_t) { return Greatest(x, j) < 0 ? -1 : 1; });
}

// Eigen squares the elements of a reflection, so they are first divided by this, which is exact.
double PowerOfTwoNear(double x) { return std::ldexp(1.0, std::clamp(std::ilogb(x), -1000, 1000)); }

// The first `columns` of the product of `reflections`, and of the identity with `corner` in it.
template <typename Reflections>
Matrix Reflected(const Reflections& reflections, const Matrix& corner, int64_t columns) {
  Dense x = Dense::Identity(reflections.rows(), columns);
  x.topLeftCorner(corner.rows(), corner.columns()) = ToEigen(corner);
  if (columns > 0) reflections.applyThisOnTheLeft(x);
  return FromEigen(x);
}

Svd DecomposeTall(const Matrix& a, Vectors vectors) {
  const int64_t n = a.columns();
  const double scale = PowerOfTwoNear(
      std::ranges::max(std::span(a.data(), a.size()), {}, [](double x) { return std::abs(x); }));
  Eigen::internal::UpperBidiagonalization<Dense> bands(ToEigen(1 / scale * a));
  // Its first row starts with a gap, and then has what is above the diagonal.
  const auto& band = bands.bidiagonal().coeffs();
  const Svd small =
      DecomposeBidiagonal(Matrix::Of(n, 1, [&](int64_t i, int64_t) { return band(1, i); }),
                          Matrix::Of(n - 1, 1, [&](int64_t i, int64_t) { return band(0, i + 1); }),
                          vectors != Vectors::kNone);
  if (vectors == Vectors::kNone) return {{}, scale * small.s, {}};
  return {Reflected(bands.householderU(), small.u, ColumnsFor(vectors, n, a.rows())),
          scale * small.s, Reflected(bands.householderV(), small.v, n)};
}

}  // namespace

std::optional<Matrix> Cholesky(const Matrix& a) {
  if (a.size() == 0 || !a.IsFinite()) return Matrix::Nan(a.rows(), a.rows()).Triangle(false);
  const Eigen::LLT<Dense> llt(ToEigen(a));
  if (llt.info() != Eigen::Success) return std::nullopt;
  return FromEigen(llt.matrixLLT()).Triangle(false);
}

std::optional<Matrix> Solve(const Matrix& a, const Matrix& b) {
  if (b.size() == 0 || !a.IsFinite()) return Matrix::Nan(b.rows(), b.columns());
  const Eigen::PartialPivLU<Dense> lu(ToEigen(a));
  for (int64_t i = 0; i < a.rows(); ++i) {
    if (lu.matrixLU()(i, i) == 0) return std::nullopt;
  }
  return FromEigen(Dense(lu.solve(ToEigen(b))));
}

Matrix SolveTriangular(const Matrix& a, bool upper, const Matrix& b) {
  if (b.size() == 0) return b;
  const Dense triangle = ToEigen(a);
  Dense x = ToEigen(b);
  if (upper) {
    triangle.triangularView<Eigen::Upper>().solveInPlace(x);
  } else {
    triangle.triangularView<Eigen::Lower>().solveInPlace(x);
  }
  return FromEigen(x);
}

Matrix SignedPivots(const Matrix& a) {
  if (a.size() == 0 || !a.IsFinite()) return Matrix::Nan(a.rows(), 1);
  const Eigen::PartialPivLU<Dense> lu(ToEigen(a));
  Matrix pivots = Matrix::Of(a.rows(), 1, [&](int64_t i, int64_t) { return lu.matrixLU()(i, i); });
  pivots(0) *= static_cast<double>(lu.permutationP().determinant());
  return pivots;
}

Qr DecomposeQr(const Matrix& a, Vectors vectors) {
  const int64_t m = a.rows();
  const int64_t n = a.columns();
  const int64_t q_columns = ColumnsFor(vectors, std::min(m, n), m);
  const int64_t r_rows = vectors == Vectors::kFull ? m : std::min(m, n);
  if (a.size() == 0) return {Matrix(m, q_columns).Triangle(true, 1), Matrix(r_rows, n)};
  if (!a.IsFinite()) return {Matrix::Nan(m, q_columns), Matrix::Nan(r_rows, n).Triangle(true)};
  const Matrix scales =
      Matrix::Of(n, 1, [&](int64_t j, int64_t) { return PowerOfTwoNear(Greatest(a, j)); });
  const Eigen::HouseholderQR<Dense> qr(
      ToEigen(Matrix::Of(m, n, [&](int64_t i, int64_t j) { return a(i, j) / scales(j); })));
  return {Reflected(qr.householderQ(), {}, q_columns),
          Matrix::Of(r_rows, n, [&](int64_t i, int64_t j) {
            return i <= j ? qr.matrixQR()(i, j) * scales(j) : 0;
          })};
}

Spectrum DecomposeSymmetric(const Matrix& a, Vectors vectors) {
  const int64_t n = a.rows();
  if (n == 0 || !a.IsFinite()) return {Matrix::Nan(n, 1), Matrix::Nan(n, n)};
  const Eigen::SelfAdjointEigenSolver<Dense> solver(
      ToEigen(a), vectors == Vectors::kNone ? Eigen::EigenvaluesOnly : Eigen::ComputeEigenvectors);
  if (solver.info() != Eigen::Success) Fail("the eigenvalues did not converge");
  if (vectors == Vectors::kNone) return {FromEigen(solver.eigenvalues()), {}};
  const Matrix basis = FromEigen(solver.eigenvectors());
  return {FromEigen(solver.eigenvalues()), basis.ScaledBy(SignsOf(basis))};
}

Svd DecomposeSingular(const Matrix& a, Vectors vectors) {
  const int64_t thin = std::min(a.rows(), a.columns());
  const int64_t u_columns = ColumnsFor(vectors, thin, a.rows());
  const int64_t v_columns = ColumnsFor(vectors, thin, a.columns());
  if (thin == 0) return {Matrix::Identity(u_columns), {}, Matrix::Identity(v_columns)};
  if (!a.IsFinite()) {
    return {Matrix::Nan(a.rows(), u_columns), Matrix::Nan(thin, 1),
            Matrix::Nan(a.columns(), v_columns)};
  }
  const bool is_wide = a.rows() < a.columns();
  Svd svd = DecomposeTall(a.TransposedIf(is_wide), vectors);
  if (is_wide) std::swap(svd.u, svd.v);
  if (vectors == Vectors::kNone) return svd;
  const Matrix u_signs = SignsOf(svd.u);
  Matrix v_signs = SignsOf(svd.v);
  std::copy_n(u_signs.data(), thin, v_signs.data());
  return {svd.u.ScaledBy(u_signs), svd.s, svd.v.ScaledBy(v_signs)};
}

}  // namespace phi::linalg
