#include "phi/infermeta/decompositions.h"

#include <initializer_list>
#include <string>

#include "phi/infermeta/result_shape.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

// The sizes of a batch of matrices.
struct MatrixDims {
  static MatrixDims Of(const MetaTensor& x) {
    RequireRank(x, 2, kMaxRank);
    return {x.dims().slice(0, x.rank() - 2), x.dims()[x.rank() - 2], x.dims().back(), x.dtype()};
  }

  static MatrixDims OfSquare(const MetaTensor& x) {
    MatrixDims dims = Of(x);
    dims.rows = dims.columns =
        Unify(dims.rows, dims.columns, Concat("the matrices of ", x.name(), " must be square"));
    return dims;
  }

  Dim thin() const { return Min(rows, columns); }

  /// Makes `out` a batch of items with these sizes.
  void Describe(MetaTensor* out, std::initializer_list<Dim> item) const {
    Dims dims = batch;
    for (const Dim size : item) dims.push_back(size);
    out->set_dims(dims);
    out->set_dtype(dtype);
  }

  Dims batch;
  Dim rows;
  Dim columns;
  DataType dtype;
};

// The items of `sides` have `rank` axes.
void InferSystem(const MetaTensor& matrices, const MetaTensor& sides, int rank, MetaTensor* out) {
  MatrixDims dims = MatrixDims::OfSquare(matrices);
  RequireRank(sides, rank, kMaxRank);
  const Dim rows =
      Unify(dims.rows, sides.dims()[sides.rank() - rank], "x and y must have as many rows");
  dims.batch = Broadcast(dims.batch, sides.dims().slice(0, sides.rank() - rank));
  dims.dtype = CommonDtype(matrices, sides);
  rank == 1 ? dims.Describe(out, {rows}) : dims.Describe(out, {rows, sides.dims().back()});
}

void RequireLike(const MetaTensor& gradient, const MetaTensor& result) {
  RequireShapeOfResult(gradient, [&](MetaTensor* out) { out->share_dims(result); });
}

void RequireTriangle(const std::string& uplo) {
  Require(uplo == "L" || uplo == "U", R"(the triangle must be "L" or "U", not ")", uplo, '"');
}

}  // namespace

int RightSideRank(const Dims& x, const Dims& y) {
  if (y.size() == 1) return 1;
  if (y.size() != x.size() - 1) return 2;
  bool is_certain = true;
  for (int axis = 0; axis < y.size(); ++axis) {
    if (x[axis] == y[axis]) continue;
    if (x[axis].known() && y[axis].known()) return 2;
    is_certain = false;
  }
  Require(is_certain,
          "the sizes must tell whether y holds vectors or matrices; give it the rank of x");
  return 1;
}

void SquareInferMeta(const MetaTensor& x, MetaTensor* out) {
  const MatrixDims dims = MatrixDims::OfSquare(x);
  dims.Describe(out, {dims.rows, dims.rows});
}

void SquareGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, MetaTensor* x_grad) {
  RequireLike(out_grad, x);
  SquareInferMeta(x, x_grad);
}

void SolveInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  RequireRank(y, 1, kMaxRank);
  InferSystem(x, y, RightSideRank(x.dims(), y.dims()), out);
}

void SolveMatricesInferMeta(const MetaTensor& matrices, const MetaTensor& sides, MetaTensor* out) {
  InferSystem(matrices, sides, 2, out);
}

// Both gradients have the whole batch, which the caller sums.
void SolveGradInferMeta(const MetaTensor& x, const MetaTensor& out, const MetaTensor& out_grad,
                        MetaTensor* x_grad, MetaTensor* y_grad) {
  const int rank = out.rank() < x.rank() ? 1 : 2;
  RequireLike(out_grad, out);
  InferSystem(x, out, rank, y_grad);
  RequireLike(out, *y_grad);
  MatrixDims dims = MatrixDims::Of(x);
  dims.batch = out.dims().slice(0, out.rank() - rank);
  y_grad->share_dims(out);
  dims.Describe(x_grad, {dims.rows, dims.rows});
}

void TriangularSolveGradInferMeta(const MetaTensor& x, const MetaTensor& out,
                                  const MetaTensor& out_grad, MetaTensor* x_grad,
                                  MetaTensor* y_grad) {
  RequireRank(out, x.rank(), kMaxRank);
  SolveGradInferMeta(x, out, out_grad, x_grad, y_grad);
}

void CholeskySolveGradInferMeta(const MetaTensor& y, const MetaTensor& out,
                                const MetaTensor& out_grad, MetaTensor* of_sides,
                                MetaTensor* of_factors) {
  TriangularSolveGradInferMeta(y, out, out_grad, of_factors, of_sides);
}

void DetInferMeta(const MetaTensor& x, MetaTensor* out) {
  MatrixDims::OfSquare(x).Describe(out, {});
}

void DetGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, MetaTensor* x_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { DetInferMeta(x, out); });
  x_grad->share_meta(x);
}

void SlogdetInferMeta(const MetaTensor& x, MetaTensor* out) {
  const Dims batch = MatrixDims::OfSquare(x).batch;
  Dims dims{2};
  for (int axis = 0; axis < batch.size(); ++axis) dims.push_back(batch[axis]);
  out->set_dims(dims);
  out->set_dtype(x.dtype());
}

void SlogdetGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, MetaTensor* x_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { SlogdetInferMeta(x, out); });
  x_grad->share_meta(x);
}

void QrInferMeta(const MetaTensor& x, const std::string& mode, MetaTensor* q, MetaTensor* r) {
  Require(mode == "reduced" || mode == "complete" || mode == "r",
          R"(mode must be "reduced", "complete" or "r", not ")", mode, '"');
  const MatrixDims dims = MatrixDims::Of(x);
  const Dim inner = mode == "complete" ? dims.rows : dims.thin();
  dims.Describe(q, {dims.rows, inner});
  if (mode == "r") q->set_dims({0});
  dims.Describe(r, {inner, dims.columns});
}

void QrGradInferMeta(const MetaTensor& x, const MetaTensor& q_grad, const MetaTensor& r_grad,
                     const std::string& mode, MetaTensor* x_grad) {
  RequireShapeOfResult(q_grad, [&](MetaTensor* q) {
    RequireShapeOfResult(r_grad, [&](MetaTensor* r) { QrInferMeta(x, mode, q, r); });
  });
  x_grad->share_meta(x);
}

void EighInferMeta(const MetaTensor& x, const std::string& uplo, MetaTensor* out_w,
                   MetaTensor* out_v) {
  RequireTriangle(uplo);
  const MatrixDims dims = MatrixDims::OfSquare(x);
  dims.Describe(out_w, {dims.rows});
  dims.Describe(out_v, {dims.rows, dims.rows});
}

void EigvalshGradInferMeta(const MetaTensor& eigenvectors, const MetaTensor& eigenvalues_grad,
                           MetaTensor* x_grad) {
  RequireShapeOfResult(eigenvalues_grad, [&](MetaTensor* values) {
    EighInferMeta(eigenvectors, "L", values, x_grad);
  });
}

void EighGradInferMeta(const MetaTensor& out_w, const MetaTensor& out_v,
                       const MetaTensor& out_w_grad, const MetaTensor& out_v_grad,
                       MetaTensor* x_grad) {
  RequireLike(out_w_grad, out_w);
  RequireLike(out_v_grad, out_v);
  EigvalshGradInferMeta(out_v, out_w, x_grad);
}

void SvdvalsInferMeta(const MetaTensor& x, MetaTensor* s) {
  const MatrixDims dims = MatrixDims::Of(x);
  dims.Describe(s, {dims.thin()});
}

void SvdvalsGradInferMeta(const MetaTensor& x, const MetaTensor& s_grad, MetaTensor* x_grad) {
  RequireShapeOfResult(s_grad, [&](MetaTensor* s) { SvdvalsInferMeta(x, s); });
  x_grad->share_meta(x);
}

void SvdInferMeta(const MetaTensor& x, bool full_matrices, MetaTensor* u, MetaTensor* s,
                  MetaTensor* vh) {
  const MatrixDims dims = MatrixDims::Of(x);
  const Dim thin = dims.thin();
  dims.Describe(u, {dims.rows, full_matrices ? dims.rows : thin});
  dims.Describe(s, {thin});
  dims.Describe(vh, {full_matrices ? dims.columns : thin, dims.columns});
}

void SvdGradInferMeta(const MetaTensor& u, const MetaTensor& s, const MetaTensor& vh,
                      const MetaTensor& u_grad, const MetaTensor& s_grad, const MetaTensor& vh_grad,
                      MetaTensor* x_grad) {
  RequireLike(u_grad, u);
  RequireLike(s_grad, s);
  RequireLike(vh_grad, vh);
  const MatrixDims left = MatrixDims::Of(u);
  const MatrixDims right = MatrixDims::Of(vh);
  constexpr std::string_view kRule = "u, s and vh must be the factors of one tensor";
  Unify(left.batch, right.batch, kRule);
  left.Describe(x_grad, {left.rows, right.columns});
  RequireShapeOfResult(s, [&](MetaTensor* values) { SvdvalsInferMeta(*x_grad, values); });
  Require(s.dims().back() <= left.columns, kRule);
  Require(s.dims().back() <= right.rows, kRule);
}

void MatrixRankInferMeta(const MetaTensor& x, bool hermitian, MetaTensor* out) {
  out->set_dims((hermitian ? MatrixDims::OfSquare(x) : MatrixDims::Of(x)).batch);
  out->set_dtype(DataType::INT64);
}

void MatrixRankTolInferMeta(const MetaTensor& x, const MetaTensor& atol_tensor, bool hermitian,
                            MetaTensor* out) {
  MatrixRankInferMeta(x, hermitian, out);
  out->set_dims(Broadcast(out->dims(), atol_tensor.dims()));
}

}  // namespace phi
