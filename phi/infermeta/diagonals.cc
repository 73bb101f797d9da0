#include "phi/infermeta/diagonals.h"

#include <cstdlib>
#include <limits>
#include <utility>

#include "phi/infermeta/ranges.h"
#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"
#include "phi/infermeta/stock.h"

namespace phi {
namespace {

std::pair<int, int> TwoAxes(int first, int second, int rank) {
  const std::pair axes(NormalizeAxis(first, rank), NormalizeAxis(second, rank));
  Require(axes.first != axes.second, "the axes ", first, " and ", second, " must differ");
  return axes;
}

void InferDiagonal(const MetaTensor& x, int64_t offset, int axis1, int axis2, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  const auto [rows, columns] = TwoAxes(axis1, axis2, x.rank());
  Dims dims = WithoutAxes(x.dims(), rows, columns);
  dims.push_back(DiagonalLength(x.dims()[rows], x.dims()[columns], offset));
  InferRearranged(x, dims, rows != 0 && columns != 0, out);
}

}  // namespace

Dim DiagonalLength(Dim rows, Dim columns, int64_t offset) {
  if (offset > 0) columns = columns - Min(columns, offset);
  if (offset < 0) rows = rows - Min(rows, -std::max(offset, -std::numeric_limits<int64_t>::max()));
  return Min(rows, columns);
}

void TriangleInferMeta(const MetaTensor& x, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  out->share_meta(x);
}

void TriangleIndicesInferMeta(int rows, int columns, int offset, bool is_upper, DataType dtype,
                              MetaTensor* out) {
  const Triangle triangle(SizeNamed(rows, "the number of rows"),
                          SizeNamed(columns, "the number of columns"), offset, is_upper);
  CreateInferMeta({2, triangle.CountAbove(rows)}, dtype, out);
}

void DiagonalInferMeta(const MetaTensor& x, int offset, int axis1, int axis2, MetaTensor* out) {
  InferDiagonal(x, offset, axis1, axis2, out);
}

void DiagonalGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, int offset, int axis1,
                           int axis2, MetaTensor* x_grad) {
  InferGradOf(InferDiagonal, x, out_grad, x_grad, offset, axis1, axis2);
}

void DiagEmbedInferMeta(const MetaTensor& input, int offset, int dim1, int dim2, MetaTensor* out) {
  RequireRank(input, 1, kMaxRank);
  const auto [rows, columns] = TwoAxes(dim1, dim2, input.rank() + 1);
  const Dim side = input.dims().back() + std::abs(int64_t{offset});
  Dims dims = input.dims().slice(0, input.rank() - 1);
  dims = WithAxis(WithAxis(dims, std::min(rows, columns), side), std::max(rows, columns), side);
  InferRearranged(input, dims, rows != 0 && columns != 0, out);
}

void DiagInferMeta(const MetaTensor& x, int offset, MetaTensor* out) {
  RequireRank(x, 0, 2);
  if (x.rank() == 2) return InferDiagonal(x, offset, 0, 1, out);
  const Dim side = x.numel() + std::abs(int64_t{offset});
  InferRearranged(x, {side, side}, /*keeps_rows=*/false, out);
}

void EyeInferMeta(const Scalar& num_rows, const Scalar& num_columns, DataType dtype,
                  MetaTensor* out) {
  const int64_t rows = SizeNamed(num_rows, "num_rows");
  const bool is_square = num_columns.is_whole() && num_columns.to<int64_t>() == -1;
  CreateInferMeta({rows, is_square ? rows : SizeNamed(num_columns, "num_columns")}, dtype, out);
}

void FillDiagonalInferMeta(const MetaTensor& x, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  for (int axis = 1; axis < x.rank() && x.rank() > 2; ++axis) {
    Unify(x.dims()[axis], x.dims()[0], "beyond rank 2, all sizes of x must be equal");
  }
  out->share_meta(x);
}

void FillDiagonalTensorInferMeta(const MetaTensor& x, const MetaTensor& y, int64_t offset, int dim1,
                                 int dim2, MetaTensor* out) {
  DenseTensorMeta meta;
  MetaTensor diagonal(&meta);
  InferDiagonal(x, offset, dim1, dim2, &diagonal);
  Unify(y.dims(), diagonal.dims(), "y must have the shape of the diagonal");
  out->share_meta(x);
}

}  // namespace phi
