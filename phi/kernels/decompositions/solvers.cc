// Linear systems, Cholesky factors and determinants. The gradients follow Giles, "Collected Matrix
// Derivative Results", and Murray, "Differentiation of the Cholesky decomposition".

#include "phi/kernels/decompositions/solvers.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "phi/infermeta/decompositions.h"
#include "phi/kernel.h"
#include "phi/kernels/decompositions/batches.h"
#include "phi/kernels/decompositions/factors.h"

namespace phi {
namespace {

using linalg::Items;
using linalg::MapItems;
using linalg::Matrix;
using linalg::SolveTriangular;

Matrix SolveOrFail(const Matrix& a, const Matrix& b) {
  std::optional<Matrix> solution = linalg::Solve(a, b);
  if (!solution) Fail("x is singular");
  return *std::move(solution);
}

// The matrix of `triangular_solve`'s system.
struct TriangularSystem {
  Matrix Solve(const Matrix& x, const Matrix& y) const {
    const Matrix triangle = unit ? x.Triangle(upper, 1) : x;
    return SolveTriangular(triangle.TransposedIf(transpose), upper != transpose, y);
  }

  bool upper;
  bool transpose;
  bool unit;
};

// Solves l l' x = b, for the lower triangle of l.
Matrix SolveByFactor(const Matrix& l, const Matrix& b) {
  return SolveTriangular(l.t(), true, SolveTriangular(l, false, b));
}

// The exponent is kept apart, so that only the result can overflow.
double Determinant(const Matrix& x) {
  constexpr int64_t kBeyondDouble = 1 << 12;
  const Matrix pivots = linalg::SignedPivots(x);
  double fraction = 1;
  int64_t exponent = 0;
  for (int64_t i = 0; i < pivots.size(); ++i) {
    int gained = 0;
    fraction = std::frexp(fraction * pivots(i), &gained);
    exponent += gained;
  }
  return std::ldexp(fraction,
                    static_cast<int>(std::clamp(exponent, -kBeyondDouble, kBeyondDouble)));
}

// The derivative of the determinant, which a singular matrix has too.
Matrix Cofactors(const Matrix& x) {
  if (const double determinant = Determinant(x); determinant != 0) {
    const std::optional<Matrix> inverse = linalg::Solve(x, Matrix::Identity(x.rows()));
    if (inverse) return determinant * inverse->t();
  }
  const auto [u, s, v] = linalg::DecomposeSingular(x, linalg::Vectors::kThin);
  const Matrix others = Matrix::Of(s.size(), 1, [&s = s](int64_t i, int64_t) {
    double product = 1;
    for (int64_t j = 0; j < s.size(); ++j) product *= i == j ? 1 : s(j);
    return product;
  });
  return Determinant(u) * Determinant(v) * (u.ScaledBy(others) * v.t());
}

// One of the two halves of what `slogdet` gives.
DenseTensor PartOf(const DenseTensor& both, int which) {
  const Shape dims = both.dims().slice(1, both.rank());
  return both.Strided(dims, ContiguousStrides(dims), which * dims.numel());
}

}  // namespace

void linalg::Invert(const CPUContext& ctx, const DenseTensor& x, DenseTensor* out) {
  MapItems(ctx, {{&x}}, {out}, [](const Items& in) {
    return Items{SolveOrFail(in[0], Matrix::Identity(in[0].rows()))};
  });
}

template <typename T, typename DeviceContext>
void InverseKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  linalg::Invert(ctx, x, out);
}

template <typename T, typename DeviceContext>
void SolveKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                 DenseTensor* out) {
  MapItems(ctx, {{&x}, {&y, RightSideRank(x.dims(), y.dims())}}, {out},
           [](const Items& in) { return Items{SolveOrFail(in[0], in[1])}; });
}

template <typename T, typename DeviceContext>
void SolveGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out,
                     const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* y_grad) {
  const int rank = out.rank() < x.rank() ? 1 : 2;
  MapItems(ctx, {{&x}, {&out, rank}, {&out_grad, rank}}, {x_grad, y_grad}, [](const Items& in) {
    const Matrix of_y = SolveOrFail(in[0].t(), in[2]);
    return Items{-1 * of_y * in[1].t(), of_y};
  });
}

template <typename T, typename DeviceContext>
void TriangularSolveKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                           bool upper, bool transpose, bool unitriangular, DenseTensor* out) {
  const TriangularSystem system{upper, transpose, unitriangular};
  MapItems(ctx, {{&x}, {&y}}, {out},
           [=](const Items& in) { return Items{system.Solve(in[0], in[1])}; });
}

template <typename T, typename DeviceContext>
void TriangularSolveGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                               const DenseTensor& out, const DenseTensor& out_grad, bool upper,
                               bool transpose, bool unitriangular, DenseTensor* x_grad,
                               DenseTensor* y_grad) {
  const TriangularSystem adjoint{upper, !transpose, unitriangular};
  MapItems(ctx, {{&x}, {&out}, {&out_grad}}, {x_grad, y_grad}, [=](const Items& in) {
    const Matrix of_y = adjoint.Solve(in[0], in[2]);
    const Matrix of_x = (-1 * of_y * in[1].t()).TransposedIf(transpose);
    return Items{unitriangular ? of_x.Triangle(upper, 0) : of_x.Triangle(upper), of_y};
  });
}

template <typename T, typename DeviceContext>
void CholeskyKernel(const DeviceContext& ctx, const DenseTensor& x, bool upper, DenseTensor* out) {
  MapItems(ctx, {{&x}}, {out}, [=](const Items& in) {
    const std::optional<Matrix> factor = linalg::Cholesky(in[0].TransposedIf(upper).Mirrored());
    if (!factor) Fail("x is not positive definite");
    return Items{factor->TransposedIf(upper)};
  });
}

template <typename T, typename DeviceContext>
void CholeskyGradKernel(const DeviceContext& ctx, const DenseTensor& out,
                        const DenseTensor& out_grad, bool upper, DenseTensor* x_grad) {
  MapItems(ctx, {{&out}, {&out_grad}}, {x_grad}, [=](const Items& in) {
    const Matrix u = in[0].TransposedIf(!upper);
    const Matrix middle = 0.5 * (u * in[1].TransposedIf(upper).Triangle(false)).Mirrored();
    return Items{SolveTriangular(u, true, SolveTriangular(u, true, middle).t())};
  });
}

template <typename T, typename DeviceContext>
void CholeskySolveKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                         bool upper, DenseTensor* out) {
  MapItems(ctx, {{&y}, {&x}}, {out},
           [=](const Items& in) { return Items{SolveByFactor(in[0].TransposedIf(upper), in[1])}; });
}

template <typename T, typename DeviceContext>
void CholeskySolveGradKernel(const DeviceContext& ctx, const DenseTensor& y, const DenseTensor& out,
                             const DenseTensor& out_grad, bool upper, DenseTensor* x_grad,
                             DenseTensor* y_grad) {
  MapItems(ctx, {{&y}, {&out}, {&out_grad}}, {x_grad, y_grad}, [=](const Items& in) {
    const Matrix l = in[0].TransposedIf(upper).Triangle(false);
    const Matrix of_x = SolveByFactor(l, in[2]);
    const Matrix of_square = -1 * of_x * in[1].t();
    return Items{of_x, ((of_square + of_square.t()) * l).Triangle(false).TransposedIf(upper)};
  });
}

template <typename T, typename DeviceContext>
void DetKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  MapItems(ctx, {{&x}}, {out},
           [](const Items& in) { return Items{Matrix(1, 1, Determinant(in[0]))}; });
}

template <typename T, typename DeviceContext>
void DetGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out_grad,
                   DenseTensor* x_grad) {
  MapItems(ctx, {{&x}, {&out_grad, 0}}, {x_grad},
           [](const Items& in) { return Items{in[1](0) * Cofactors(in[0])}; });
}

template <typename T, typename DeviceContext>
void SlogdetKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  DenseTensor signs = PartOf(*out, 0);
  DenseTensor logarithms = PartOf(*out, 1);
  MapItems(ctx, {{&x}}, {&signs, &logarithms}, [](const Items& in) {
    const Matrix pivots = linalg::SignedPivots(in[0]);
    double sign = 1;
    double logarithm = 0;
    for (int64_t i = 0; i < pivots.size(); ++i) {
      sign *= pivots(i) > 0 ? 1 : pivots(i) < 0 ? -1 : pivots(i);
      logarithm += std::log(std::abs(pivots(i)));
    }
    return Items{Matrix(1, 1, sign == 0 ? 0 : sign), Matrix(1, 1, logarithm)};
  });
}

template <typename T, typename DeviceContext>
void SlogdetGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out_grad,
                       DenseTensor* x_grad) {
  const DenseTensor of_logarithms = PartOf(out_grad, 1);
  MapItems(ctx, {{&x}, {&of_logarithms, 0}}, {x_grad}, [](const Items& in) {
    const int64_t size = in[0].rows();
    const std::optional<Matrix> inverse = linalg::Solve(in[0], Matrix::Identity(size));
    return Items{inverse ? in[1](0) * inverse->t() : Matrix::Nan(size, size)};
  });
}

}  // namespace phi
