#include "phi/kernels/sparse/products.h"

#include "phi/kernel.h"
#include "phi/kernels/sparse/cpu/patterns.h"
#include "phi/kernels/sparse/gpu/patterns.h"

namespace phi::sparse {
namespace {

template <typename DeviceContext>
void Product(const DeviceContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
             DenseTensor* out) {
  if (x.nnz() == 0 || out->numel() == 0) return Fill(ctx, 0, out);
  MultiplyByDense(ctx, x, y, out);
}

template <typename DeviceContext>
DenseTensor TransposedCopy(const DeviceContext& ctx, const DenseTensor& y) {
  return y.rank() == 1 ? y : Contiguous(ctx, MatrixTransposed(y), y.dtype());
}

template <typename DeviceContext>
void Product(const DeviceContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
             bool transpose_x, bool transpose_y, DenseTensor* out) {
  if (!transpose_x && !transpose_y) return Product(ctx, x, y, out);
  Product(ctx, transpose_x ? Transposed(ctx, x) : x, transpose_y ? TransposedCopy(ctx, y) : y, out);
}

// x y is the transpose of y^T x^T. Where one y serves all of x, that is one tall matrix.
template <typename DeviceContext>
void DenseProduct(const DeviceContext& ctx, const DenseTensor& x, const SparseCsrTensor& y,
                  bool transpose_x, bool transpose_y, DenseTensor* out) {
  if (y.nnz() == 0 || out->numel() == 0) return Fill(ctx, 0, out);
  const SparseCsrTensor left = transpose_y ? y : Transposed(ctx, y);
  if (x.rank() == 1) return MultiplyByDense(ctx, left, x, out);
  const auto stacked = [&](const DenseTensor& matrices) {
    const int64_t width = matrices.dims().back();
    const bool stacks = y.rank() == 2 && !transpose_x;
    return stacks ? matrices.Strided({matrices.numel() / width, width}, {width, 1}) : matrices;
  };
  DenseTensor target = MatrixTransposed(stacked(*out));
  DenseTensor product = target.is_contiguous() ? target : ctx.Empty(target.dims(), out->dtype());
  MultiplyByDense(ctx, left, transpose_x ? x : TransposedCopy(ctx, stacked(x)), &product);
  if (!target.is_contiguous()) Copy(ctx, product, &target);
}

template <typename DeviceContext>
void MaskedMatmul(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                  bool transpose_x, bool transpose_y, SparseTensor* out) {
  DenseTensor* values = out->mutable_values();
  if (out->nnz() == 0 || x.numel() == 0 || y.numel() == 0) return Fill(ctx, 0, values);
  SampleDots(ctx, Contiguous(ctx, transpose_x ? MatrixTransposed(x) : x, out->dtype()),
             Contiguous(ctx, transpose_y ? y : MatrixTransposed(y), out->dtype()), out->pattern(),
             values);
}

}  // namespace

template <typename T, typename DeviceContext>
void MatmulCsrDenseKernel(const DeviceContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
                          bool transpose_x, bool transpose_y, DenseTensor* out) {
  Product(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MatmulCooDenseKernel(const DeviceContext& ctx, const SparseCooTensor& x, const DenseTensor& y,
                          bool transpose_x, bool transpose_y, DenseTensor* out) {
  Product(ctx, AsCsr(ctx, x), y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MatmulDenseCsrKernel(const DeviceContext& ctx, const DenseTensor& x, const SparseCsrTensor& y,
                          bool transpose_x, bool transpose_y, DenseTensor* out) {
  DenseProduct(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MatmulDenseCooKernel(const DeviceContext& ctx, const DenseTensor& x, const SparseCooTensor& y,
                          bool transpose_x, bool transpose_y, DenseTensor* out) {
  DenseProduct(ctx, x, AsCsr(ctx, y), transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MvCsrKernel(const DeviceContext& ctx, const SparseCsrTensor& x, const DenseTensor& vec,
                 DenseTensor* out) {
  Product(ctx, x, vec, out);
}

template <typename T, typename DeviceContext>
void MvCooKernel(const DeviceContext& ctx, const SparseCooTensor& x, const DenseTensor& vec,
                 DenseTensor* out) {
  Product(ctx, AsCsr(ctx, x), vec, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulSparseKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                              bool transpose_x, bool transpose_y, SparseTensor* out) {
  MaskedMatmul(ctx, x, y, transpose_x, transpose_y, out);
}

}  // namespace phi::sparse
