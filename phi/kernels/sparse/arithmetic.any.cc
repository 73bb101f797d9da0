// add, subtract, multiply and divide, and reduce_as, which undoes their broadcasting.

#include "phi/kernels/sparse/arithmetic.h"

#include "phi/kernel.h"
#include "phi/kernels/reduction.h"
#include "phi/kernels/sparse/as_coo.h"
#include "phi/kernels/sparse/broadcast.h"
#include "phi/kernels/sparse/index_dtype.h"
#include "phi/kernels/sparse/pick.h"

namespace phi::sparse {
namespace {

// A quotient arrives with the pattern of x, and the others without one.
template <typename DeviceContext, typename Sparse>
void WithSparse(const DeviceContext& ctx, const Sparse& x, const Sparse& y, int64_t operation,
                Sparse* out) {
  const auto arithmetic = static_cast<Arithmetic>(operation);
  if (x.pattern().id() == y.pattern().id()) {
    if (!out->initialized()) {
      out->SetEntries(x.meta().pattern, ctx.Empty(x.values().dims(), x.dtype()));
    }
    Combine(ctx, arithmetic, x.values(), y.values(), out->mutable_values());
  } else if (arithmetic != Arithmetic::kDivide) {
    const DataType index_dtype = out->index_dtype();
    Join(ctx, arithmetic, WithIndexDtype(ctx, x, index_dtype), WithIndexDtype(ctx, y, index_dtype),
         out);
  } else if (out->values().numel() > 0) {
    Pick(ctx, y, x.pattern(), out->mutable_values());
    Combine(ctx, arithmetic, x.values(), out->values(), out->mutable_values());
  }
}

template <typename DeviceContext>
void WithDense(const DeviceContext& ctx, const SparseTensor& x, const DenseTensor& y,
               int64_t operation, SparseTensor* out) {
  DenseTensor* values = out->mutable_values();
  if (values->numel() == 0) return;
  const BroadcastBlocks blocks(x, y.dims());
  DenseTensor operand = *values;
  if (y.dims() == x.dims()) {
    Pick(ctx, y, x.pattern(), &operand);
  } else if (blocks.count() == 1) {
    operand = y.Strided(blocks.Dims(1), ContiguousStrides(blocks.Dims(1)));
  } else {
    if (blocks.Dims(x.nnz()) != values->dims())
      operand = ctx.Empty(blocks.Dims(x.nnz()), y.dtype());
    CopyPicks(ctx, blocks.PicksAt(blocks.Positions(ctx)), y, &operand);
  }
  Combine(ctx, static_cast<Arithmetic>(operation), x.values(), operand, values);
}

template <typename DeviceContext>
void ReduceAs(const DeviceContext& ctx, const SparseTensor& x, DenseTensor* out) {
  if (x.values().numel() == 0) return Fill(ctx, 0, out);
  const BroadcastBlocks blocks(x, out->dims());
  const Shape dims = blocks.Dims(blocks.count() == 1 ? 1 : x.nnz());
  AxisSet axes;
  for (int axis = 0; axis < dims.size(); ++axis) axes[axis] = dims[axis] == 1;
  if (blocks.count() == 1) return reduction::Sum(ctx, x.values(), axes, out);
  DenseTensor terms = x.values();
  if (terms.dims() != dims) {
    terms = ctx.Empty(dims, x.dtype());
    reduction::Sum(ctx, x.values(), axes, &terms);
  }
  SumPicks(ctx, blocks.PicksAt(blocks.Positions(ctx)), terms, out);
}

}  // namespace

template <typename T, typename DeviceContext>
void ArithmeticCooCooKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                            const SparseCooTensor& y, int64_t operation, SparseCooTensor* out) {
  WithSparse(ctx, x, y, operation, out);
}

template <typename T, typename DeviceContext>
void ArithmeticCsrCsrKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                            const SparseCsrTensor& y, int64_t operation, SparseCsrTensor* out) {
  WithSparse(ctx, x, y, operation, out);
}

template <typename T, typename DeviceContext>
void ArithmeticCooCsrKernel(const DeviceContext& ctx, const SparseCooTensor& x,
                            const SparseCsrTensor& y, int64_t operation, SparseCooTensor* out) {
  WithSparse(ctx, x, AsCoo(ctx, y), operation, out);
}

template <typename T, typename DeviceContext>
void ArithmeticCsrCooKernel(const DeviceContext& ctx, const SparseCsrTensor& x,
                            const SparseCooTensor& y, int64_t operation, SparseCsrTensor* out) {
  WithSparse(ctx, x, AsCsr(ctx, y), operation, out);
}

template <typename T, typename DeviceContext>
void ArithmeticSparseDenseKernel(const DeviceContext& ctx, const SparseTensor& x,
                                 const DenseTensor& y, int64_t operation, SparseTensor* out) {
  WithDense(ctx, x, y, operation, out);
}

// These two are for multiply alone, which commutes.
template <typename T, typename DeviceContext>
void ArithmeticDenseSparseKernel(const DeviceContext& ctx, const DenseTensor& x,
                                 const SparseTensor& y, int64_t operation, SparseTensor* out) {
  WithDense(ctx, y, x, operation, out);
}

template <typename T, typename DeviceContext>
void ReduceAsSparseKernel(const DeviceContext& ctx, const SparseTensor& x, DenseTensor* out) {
  ReduceAs(ctx, x, out);
}

}  // namespace phi::sparse
