#include <algorithm>
#include <numeric>

#include "phi/infermeta/rearranging.h"
#include "phi/kernel.h"
#include "phi/kernels/rearrange/triangles.h"

namespace phi {
namespace {

DenseTensor DiagonalOf(const DenseTensor& x, int64_t offset, int axis1 = 0, int axis2 = 1) {
  const int rows = NormalizeAxis(axis1, x.rank());
  const int columns = NormalizeAxis(axis2, x.rank());
  const Shape old_strides = x.strides();
  Shape dims = WithoutAxes(x.dims(), rows, columns);
  Shape strides = WithoutAxes(old_strides, rows, columns);
  dims.push_back(DiagonalLength(x.dims()[rows], x.dims()[columns], offset).value());
  strides.push_back(old_strides[rows] + old_strides[columns]);
  if (dims.back() == 0) return x.Strided(dims, strides);
  return x.Strided(dims, strides,
                   offset * (offset > 0 ? old_strides[columns] : -old_strides[rows]));
}

void ViewDiagonal(const DenseTensor& x, int offset, int axis1, int axis2, DenseTensor* out) {
  const DenseTensor diagonal = DiagonalOf(x, offset, axis1, axis2);
  out->ViewOf(diagonal, diagonal.strides());
}

template <typename DeviceContext>
void WriteDiagonal(const DeviceContext& ctx, const DenseTensor& values, int64_t offset, int axis1,
                   int axis2, DenseTensor* out) {
  DenseTensor diagonal = DiagonalOf(*out, offset, axis1, axis2);
  Copy(ctx, values, &diagonal);
}

template <typename DeviceContext>
void Diag(const DeviceContext& ctx, const DenseTensor& x, int offset, double padding,
          DenseTensor* out) {
  if (x.rank() == 2) return Copy(ctx, DiagonalOf(x, offset), out);
  Fill(ctx, padding, out);
  WriteDiagonal(ctx, x, offset, 0, 1, out);
}

template <typename DeviceContext>
void FillDiagonal(const DeviceContext& ctx, const Scalar& value, int offset, bool wrap,
                  DenseTensor* out) {
  if (out->numel() == 0) return;
  const int64_t rows = out->dims()[0];
  const int64_t columns = out->dims().back();
  // All axes but the last move together, as the rows of a matrix.
  const Shape strides = out->strides();
  const int64_t pitch = std::reduce(strides.begin(), strides.end() - 1);
  const auto fill = [&](int64_t top, int64_t blocks, int64_t height) {
    DenseTensor diagonals =
        DiagonalOf(out->Strided({blocks, height, columns}, {height * pitch, pitch, 1}, top * pitch),
                   offset, 1, 2);
    Fill(ctx, value, &diagonals);
  };
  const int64_t height = wrap ? std::min(columns + 1, rows) : rows;
  fill(0, rows / height, height);
  fill(rows - rows % height, 1, rows % height);
}

}  // namespace

template <typename T, typename DeviceContext>
void TriangleKernel(const DeviceContext& ctx, const DenseTensor& x, int diagonal, bool is_upper,
                    DenseTensor* out) {
  if (x.numel() == 0) return;
  KeepTriangle(ctx, {x.dims()[x.rank() - 2], x.dims().back(), diagonal, is_upper}, x, out);
}

template <typename T, typename DeviceContext>
void TriangleIndicesKernel(const DeviceContext& ctx, int rows, int columns, int offset,
                           bool is_upper, DenseTensor* out) {
  if (out->numel() > 0) ListTriangle(ctx, {rows, columns, offset, is_upper}, out);
}

template <typename T, typename DeviceContext>
void DiagonalKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int offset, int axis1,
                    int axis2, DenseTensor* out) {
  ViewDiagonal(x, offset, axis1, axis2, out);
}

template <typename T, typename DeviceContext>
void DiagEmbedKernel(const DeviceContext& ctx, const DenseTensor& input, int offset, int dim1,
                     int dim2, DenseTensor* out) {
  Fill(ctx, 0, out);
  WriteDiagonal(ctx, input, offset, dim1, dim2, out);
}

template <typename T, typename DeviceContext>
void DiagKernel(const DeviceContext& ctx, const DenseTensor& x, int offset, double padding_value,
                DenseTensor* out) {
  Diag(ctx, x, offset, padding_value, out);
}

template <typename T, typename DeviceContext>
void EyeKernel(const DeviceContext& ctx, DenseTensor* out) {
  Fill(ctx, 0, out);
  FillDiagonal(ctx, 1, 0, /*wrap=*/false, out);
}

template <typename T, typename DeviceContext>
void FillDiagonalKernel(const DeviceContext& ctx, const DenseTensor& x, double value, int offset,
                        bool wrap, DenseTensor* out) {
  Copy(ctx, x, out);
  FillDiagonal(ctx, value, offset, wrap, out);
}

template <typename T, typename DeviceContext>
void FillDiagonalTensorKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                              int64_t offset, int dim1, int dim2, DenseTensor* out) {
  Copy(ctx, x, out);
  WriteDiagonal(ctx, y, offset, dim1, dim2, out);
}

}  // namespace phi
