// QR, eigenvalues and singular values. The gradients follow Seeger et al., "Auto-Differentiating
// Linear Algebra", and Townsend, "Differentiating the Singular Value Decomposition".

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <string>

#include "phi/kernel.h"
#include "phi/kernels/decompositions/batches.h"
#include "phi/kernels/decompositions/factors.h"

namespace phi {
namespace {

using linalg::Items;
using linalg::MapItems;
using linalg::Matrix;
using linalg::Vectors;

// Values that tie, or are 0, do no harm unless the gradient depends on their vectors.
double Quotient(double dividend, double divisor) { return dividend == 0 ? 0 : dividend / divisor; }

// The columns that complete a basis could be any others.
Matrix ThinGradient(const Matrix& gradient, int64_t thin, std::string_view name) {
  if (!gradient.Columns(thin, gradient.columns()).IsZero()) {
    Fail("the vectors that complete ", name, " are not unique, so their gradient must be 0");
  }
  return gradient.Columns(0, thin);
}

// For a square r.
Matrix QrGradient(const Matrix& q, const Matrix& r, const Matrix& of_q, const Matrix& of_r) {
  const Matrix middle = (r * of_r.t() - of_q.t() * q).Mirrored();
  return linalg::SolveTriangular(r, true, (of_q + q * middle).t()).t();
}

// What comes from turning the singular vectors of one side out of their span.
Matrix OutOfSpan(const Matrix& vectors, const Matrix& gradient, const Matrix& turns,
                 const Matrix& s) {
  if (vectors.rows() == vectors.columns()) return {vectors.rows(), vectors.columns()};
  const Matrix outside = gradient - vectors * turns;
  return Matrix::Of(outside.rows(), outside.columns(),
                    [&](int64_t i, int64_t j) { return Quotient(outside(i, j), s(j)); });
}

Matrix SvdGradient(const linalg::Svd& svd, const linalg::Svd& gradient) {
  const Matrix& s = svd.s;
  const Matrix left = svd.u.t() * gradient.u;
  const Matrix right = svd.v.t() * gradient.v;
  const Matrix middle = Matrix::Of(s.size(), s.size(), [&](int64_t i, int64_t j) {
    if (i == j) return gradient.s(i);
    return Quotient((left(i, j) - left(j, i)) * s(j) + s(i) * (right(i, j) - right(j, i)),
                    (s(j) - s(i)) * (s(j) + s(i)));
  });
  return (svd.u * middle + OutOfSpan(svd.u, gradient.u, left, s)) * svd.v.t() +
         svd.u * OutOfSpan(svd.v, gradient.v, right, s).t();
}

// The singular values above `tolerance`, or if there is none, above the rounding error of `T`.
template <typename T>
Matrix RankOf(const Matrix& x, std::optional<double> tolerance, bool hermitian) {
  const Matrix values = hermitian ? linalg::DecomposeSymmetric(x.Mirrored(), Vectors::kNone).values
                                  : linalg::DecomposeSingular(x, Vectors::kNone).s;
  if (!values.IsFinite()) Fail("x holds NaN or an infinity");
  if (values.size() == 0) return {1, 1};
  const double greatest = std::max(std::abs(values(0)), std::abs(values(values.size() - 1)));
  const auto longer = static_cast<double>(std::max(x.rows(), x.columns()));
  const double least = tolerance.value_or(greatest * longer * std::numeric_limits<T>::epsilon());
  const auto count = std::count_if(values.data(), values.data() + values.size(),
                                   [=](double value) { return std::abs(value) > least; });
  return {1, 1, static_cast<double>(count)};
}

}  // namespace

template <typename T, typename DeviceContext>
void QrKernel(const DeviceContext& ctx, const DenseTensor& x, const std::string& mode,
              DenseTensor* q, DenseTensor* r) {
  const Vectors vectors = mode == "r"          ? Vectors::kNone
                          : mode == "complete" ? Vectors::kFull
                                               : Vectors::kThin;
  MapItems(ctx, {{&x}}, {q, r}, [=](const Items& in) {
    const linalg::Qr factors = linalg::DecomposeQr(in[0], vectors);
    return Items{factors.q, factors.r};
  });
}

// It factors x again, since the mode "r" keeps no q.
template <typename T, typename DeviceContext>
void QrGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& q_grad,
                  const DenseTensor& r_grad, const std::string& mode, DenseTensor* x_grad) {
  const bool has_q = mode != "r";
  MapItems(ctx, {{&x}, {&r_grad}, {has_q ? &q_grad : &x}}, {x_grad}, [=](const Items& in) {
    const auto [q, r] = linalg::DecomposeQr(in[0], Vectors::kThin);
    const int64_t thin = q.columns();
    const int64_t n = r.columns();
    const Matrix of_q = has_q ? ThinGradient(in[2], thin, "q") : Matrix(q.rows(), thin);
    const Matrix of_r = in[1].t().Columns(0, thin).t().Triangle(true);
    // The columns of a wide x that follow its square are q times those of r.
    const Matrix rest = of_r.Columns(thin, n);
    const Matrix of_square = QrGradient(
        q, r.Columns(0, thin), of_q + in[0].Columns(thin, n) * rest.t(), of_r.Columns(0, thin));
    const Matrix of_rest = q * rest;
    return Items{Matrix::Of(q.rows(), n, [&](int64_t i, int64_t j) {
      return j < thin ? of_square(i, j) : of_rest(i, j - thin);
    })};
  });
}

template <typename T, typename DeviceContext>
void EighKernel(const DeviceContext& ctx, const DenseTensor& x, const std::string& uplo,
                DenseTensor* out_w, DenseTensor* out_v) {
  MapItems(ctx, {{&x}}, {out_w, out_v}, [&](const Items& in) {
    const linalg::Spectrum spectrum =
        linalg::DecomposeSymmetric(in[0].TransposedIf(uplo == "U").Mirrored(),
                                   out_v != nullptr ? Vectors::kThin : Vectors::kNone);
    return Items{spectrum.values, spectrum.vectors};
  });
}

template <typename T, typename DeviceContext>
void EighGradKernel(const DeviceContext& ctx, const DenseTensor& out_w, const DenseTensor& out_v,
                    const DenseTensor& out_w_grad, const DenseTensor& out_v_grad,
                    DenseTensor* x_grad) {
  MapItems(ctx, {{&out_v}, {&out_v_grad}, {&out_w, 1}, {&out_w_grad, 1}}, {x_grad},
           [](const Items& in) {
             const Matrix& v = in[0];
             const Matrix& w = in[2];
             const Matrix turns = v.t() * in[1];
             const Matrix middle = Matrix::Of(w.size(), w.size(), [&](int64_t i, int64_t j) {
               return i == j ? in[3](i) : Quotient(turns(i, j) - turns(j, i), 2 * (w(j) - w(i)));
             });
             return Items{v * middle * v.t()};
           });
}

template <typename T, typename DeviceContext>
void EigvalshGradKernel(const DeviceContext& ctx, const DenseTensor& eigenvectors,
                        const DenseTensor& eigenvalues_grad, DenseTensor* x_grad) {
  MapItems(ctx, {{&eigenvectors}, {&eigenvalues_grad, 1}}, {x_grad},
           [](const Items& in) { return Items{in[0].ScaledBy(in[1]) * in[0].t()}; });
}

template <typename T, typename DeviceContext>
void SvdKernel(const DeviceContext& ctx, const DenseTensor& x, bool full_matrices, DenseTensor* u,
               DenseTensor* s, DenseTensor* vh) {
  MapItems(ctx, {{&x}}, {u, s, vh}, [=](const Items& in) {
    const linalg::Svd svd =
        linalg::DecomposeSingular(in[0], full_matrices ? Vectors::kFull : Vectors::kThin);
    return Items{svd.u, svd.s, svd.v.t()};
  });
}

template <typename T, typename DeviceContext>
void SvdGradKernel(const DeviceContext& ctx, const DenseTensor& u, const DenseTensor& s,
                   const DenseTensor& vh, const DenseTensor& u_grad, const DenseTensor& s_grad,
                   const DenseTensor& vh_grad, DenseTensor* x_grad) {
  MapItems(ctx, {{&u}, {&s, 1}, {&vh}, {&u_grad}, {&s_grad, 1}, {&vh_grad}}, {x_grad},
           [](const Items& in) {
             const int64_t thin = in[1].size();
             return Items{SvdGradient(
                 {in[0].Columns(0, thin), in[1], in[2].t().Columns(0, thin)},
                 {ThinGradient(in[3], thin, "u"), in[4], ThinGradient(in[5].t(), thin, "vh")})};
           });
}

template <typename T, typename DeviceContext>
void SvdvalsKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* s) {
  MapItems(ctx, {{&x}}, {s}, [](const Items& in) {
    return Items{linalg::DecomposeSingular(in[0], Vectors::kNone).s};
  });
}

template <typename T, typename DeviceContext>
void SvdvalsGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& s_grad,
                       DenseTensor* x_grad) {
  MapItems(ctx, {{&x}, {&s_grad, 1}}, {x_grad}, [](const Items& in) {
    const linalg::Svd svd = linalg::DecomposeSingular(in[0], Vectors::kThin);
    return Items{svd.u.ScaledBy(in[1]) * svd.v.t()};
  });
}

template <typename T, typename DeviceContext>
void MatrixRankKernel(const DeviceContext& ctx, const DenseTensor& x, double tol,
                      bool use_default_tol, bool hermitian, DenseTensor* out) {
  MapItems(ctx, {{&x}}, {out}, [=](const Items& in) {
    return Items{RankOf<T>(in[0], use_default_tol ? std::nullopt : std::optional(tol), hermitian)};
  });
}

template <typename T, typename DeviceContext>
void MatrixRankTolKernel(const DeviceContext& ctx, const DenseTensor& x,
                         const DenseTensor& atol_tensor, bool use_default_tol, bool hermitian,
                         DenseTensor* out) {
  MapItems(ctx, {{&x}, {&atol_tensor, 0}}, {out}, [=](const Items& in) {
    return Items{
        RankOf<T>(in[0], use_default_tol ? std::nullopt : std::optional(in[1](0)), hermitian)};
  });
}

}  // namespace phi
