// matmul and masked_matmul of two sparse tensors.

#include "phi/kernels/sparse/spgemm.h"

#include <algorithm>
#include <initializer_list>

#include "phi/kernel.h"
#include "phi/kernels/sparse/coalesce.h"
#include "phi/kernels/sparse/index_dtype.h"
#include "phi/kernels/sparse/products.h"
#include "phi/kernels/sparse/projection.h"
#include "phi/kernels/sparse/renumbering.h"

namespace phi::sparse {
namespace {

// Sums of narrow integers wrap alike in int64.
DataType SumType(DataType dtype) {
  if (KindOf(dtype) == NumberKind::kInteger) return DataType::INT64;
  return KindOf(dtype) == NumberKind::kComplex ? DataType::COMPLEX128 : ComputeType(dtype);
}

// Whether arrays along some axis, one for each item of the batch, would be much larger than all
// that the tensors store, and the result's `offsets` for each item.
bool HasLongAxes(std::initializer_list<const SparseTensor*> tensors, int64_t offsets = 0) {
  int64_t longest = 256;  // What the primitives keep for an item, however small.
  int64_t items = 1;
  int64_t affordable = 4096;
  for (const SparseTensor* x : tensors) {
    longest = std::max({longest, x->dims()[x->rank() - 2], x->dims().back()});
    if (x->rank() == 3) items = std::max(items, x->dims()[0]);
    affordable += 2 * x->nnz();
    if (x->format() != Format::CSR) continue;
    affordable += static_cast<const CsrPattern&>(x->pattern()).crows().numel();
  }
  return longest - offsets > affordable / items;
}

// A coalesced `x` as the primitives take it.
template <typename DeviceContext>
SparseCsrTensor Operand(const DeviceContext& ctx, const SparseTensor& x, bool transpose,
                        DataType index_dtype) {
  SparseCsrTensor csr;
  csr.SetEntries(x.format() == Format::CSR
                     ? x.meta().pattern
                     : CsrPatternOf(ctx, static_cast<const CooPattern&>(x.pattern())),
                 Contiguous(ctx, x.values(), SumType(x.dtype())));
  csr = WithIndexDtype(ctx, csr, index_dtype);
  return transpose ? Transposed(ctx, csr) : csr;
}

template <typename DeviceContext>
SparseCsrTensor Multiply(const DeviceContext& ctx, const SparseTensor& x, const SparseTensor& y,
                         bool transpose_x, bool transpose_y, Shape batch, const SparseTensor& out) {
  const SparseCsrTensor left = Operand(ctx, x, transpose_x, out.index_dtype());
  const SparseCsrTensor right = Operand(ctx, y, transpose_y, out.index_dtype());
  batch.push_back(left.pattern().num_rows());
  batch.push_back(right.pattern().num_cols());
  SparseCsrTensor product = MultiplySparse(ctx, left, right, batch);
  product.SetEntries(product.meta().pattern, Contiguous(ctx, product.values(), out.dtype()));
  return product;
}

template <typename DeviceContext>
SparseCooTensor MultiplyRenumbered(const DeviceContext& ctx, const SparseTensor& x,
                                   const SparseTensor& y, bool transpose_x, bool transpose_y,
                                   const SparseTensor& out) {
  EntryList left(ctx, x.pattern(), out.index_dtype());
  EntryList right(ctx, y.pattern(), out.index_dtype());
  const Renumbering rows(ctx, {left.axis(transpose_x)});
  const Renumbering inner(ctx, {left.axis(!transpose_x), right.axis(transpose_y)});
  const Renumbering columns(ctx, {right.axis(!transpose_y)});
  const SparseCooTensor product = AsCoo(
      ctx, Multiply(ctx, Coalesce(ctx, left.With(x.values())),
                    Coalesce(ctx, right.With(y.values())), transpose_x, transpose_y, {}, out));
  DenseTensor indices = ctx.Empty({out.rank(), product.nnz()}, out.index_dtype());
  if (out.rank() == 3) Fill(ctx, 0, &indices);
  rows.Undo(ctx, Line(product.indices(), 0), indices, out.rank() - 2);
  columns.Undo(ctx, Line(product.indices(), 1), indices, out.rank() - 1);
  const bool is_in_order = rows.has_items() || !columns.has_items();
  return Coalesce(ctx, CooOf(out.dims(), indices, product.values(), is_in_order));
}

template <typename DeviceContext>
void Matmul(const DeviceContext& ctx, const SparseTensor& x, const SparseTensor& y,
            bool transpose_x, bool transpose_y, SparseTensor* out) {
  if (x.nnz() == 0 || y.nnz() == 0) return StoreNothing(ctx, out);
  if (HasLongAxes({&x, &y}, out->format() == Format::CSR ? out->dims()[out->rank() - 2] : 0)) {
    return Store(ctx, MultiplyRenumbered(ctx, x, y, transpose_x, transpose_y, *out), out);
  }
  const SparseCsrTensor product =
      Multiply(ctx, x, y, transpose_x, transpose_y, BatchOf(out->dims()), *out);
  if (out->format() == Format::COO) return Store(ctx, AsCoo(ctx, product), out);
  out->SetEntries(product.meta().pattern, product.values());
}

// `mask` arrives with values to fill.
template <typename DeviceContext>
void Sample(const DeviceContext& ctx, const SparseTensor& x, const SparseTensor& y,
            bool transpose_x, bool transpose_y, DataType index_dtype, const SparseTensor& mask) {
  const SparseCsrTensor left = Operand(ctx, x, transpose_x, index_dtype);
  const SparseCsrTensor right = Operand(ctx, y, !transpose_y, index_dtype);
  DenseTensor values = mask.values();
  SparseCsrTensor sums;
  sums.SetEntries(mask.format() == Format::CSR
                      ? mask.meta().pattern
                      : CsrPatternOf(ctx, static_cast<const CooPattern&>(mask.pattern())),
                  left.dtype() == values.dtype() ? values : ctx.Empty(values.dims(), left.dtype()));
  SampleSparseDots(ctx, left, right, WithIndexDtype(ctx, sums, index_dtype).pattern(),
                   sums.mutable_values());
  if (sums.dtype() != values.dtype()) Copy(ctx, sums.values(), &values);
}

template <typename DeviceContext>
void MaskedMatmul(const DeviceContext& ctx, const SparseTensor& x, const SparseTensor& y,
                  bool transpose_x, bool transpose_y, SparseTensor* out) {
  if (x.nnz() == 0 || y.nnz() == 0 || out->nnz() == 0) return Fill(ctx, 0, out->mutable_values());
  const DataType index_dtype =
      PromoteTypes(PromoteTypes(x.index_dtype(), y.index_dtype()), out->index_dtype());
  if (!HasLongAxes({&x, &y, out})) {
    return Sample(ctx, x, y, transpose_x, transpose_y, index_dtype, *out);
  }
  EntryList left(ctx, x.pattern(), index_dtype);
  EntryList right(ctx, y.pattern(), index_dtype);
  EntryList mask(ctx, out->pattern(), index_dtype);
  const Renumbering rows(ctx, {left.axis(transpose_x), mask.axis(false)});
  const Renumbering inner(ctx, {left.axis(!transpose_x), right.axis(transpose_y)});
  const Renumbering columns(ctx, {right.axis(!transpose_y), mask.axis(true)});
  // Where items fall together, so do entries: those of an operand add up, and those of the mask
  // get the same sum.
  const auto matrix = [&](const EntryList& list, const DenseTensor& values) {
    return Coalesce(ctx, list.With(Contiguous(ctx, values, SumType(values.dtype()))));
  };
  Fill(ctx, 0, out->mutable_values());
  const SparseCooTensor sums = matrix(mask, out->values());
  Sample(ctx, matrix(left, x.values()), matrix(right, y.values()), transpose_x, transpose_y,
         index_dtype, sums);
  Copy(ctx, ValuesAt(ctx, sums, mask.With(out->values()).pattern()), out->mutable_values());
}

// masked_matmul takes its operands as they are, for the sake of dense views.
template <typename DeviceContext, typename Sparse>
Sparse Ready(const DeviceContext& ctx, Sparse x, DataType dtype) {
  if constexpr (Sparse::kFormat == Format::COO) x = Coalesce(ctx, x);
  x.SetEntries(x.meta().pattern, Contiguous(ctx, x.values(), dtype));
  return x;
}

template <typename DeviceContext, typename X, typename Y>
void MaskedMatmulAsGiven(const DeviceContext& ctx, const X& x, const Y& y, bool transpose_x,
                         bool transpose_y, SparseTensor* out) {
  MaskedMatmul(ctx, Ready(ctx, x, out->dtype()), Ready(ctx, y, out->dtype()), transpose_x,
               transpose_y, out);
}

}  // namespace

template <typename T, typename DeviceContext>
void MatmulSparseSparseKernel(const DeviceContext& ctx, const SparseTensor& x,
                              const SparseTensor& y, bool transpose_x, bool transpose_y,
                              SparseTensor* out) {
  Matmul(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCsrCsrCsrKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                                 const SparseCsrTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCsrTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCsrCsrCooKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                                 const SparseCsrTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCooTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCsrCooCsrKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                                 const SparseCooTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCsrTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCsrCooCooKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                                 const SparseCooTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCooTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCooCsrCsrKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                                 const SparseCsrTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCsrTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCooCsrCooKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                                 const SparseCsrTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCooTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCooCooCsrKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                                 const SparseCooTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCsrTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

template <typename T, typename DeviceContext>
void MaskedMatmulCooCooCooKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                                 const SparseCooTensor& y, bool transpose_x, bool transpose_y,
                                 SparseCooTensor* out) {
  MaskedMatmulAsGiven(ctx, x, y, transpose_x, transpose_y, out);
}

}  // namespace phi::sparse
