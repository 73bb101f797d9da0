#include "phi/kernel.h"
#include "phi/kernels/sparse/coalesce.h"
#include "phi/kernels/sparse/dense_form.h"
#include "phi/kernels/sparse/patterns.h"

namespace phi::sparse {
namespace {

template <typename DeviceContext>
void ToDense(const DeviceContext& ctx, const SparseTensor& x, DenseTensor* out) {
  Fill(ctx, 0, out);
  if (x.values().numel() > 0) ScatterEntries(ctx, x, out);
}

template <typename DeviceContext>
DenseTensor CopyOfValues(const DeviceContext& ctx, const SparseTensor& x) {
  return Clone(ctx, x.values(), x.dtype());
}

}  // namespace

template <typename T, typename DeviceContext>
void CoalesceCooKernel(const DeviceContext& ctx, const SparseCooTensor& x, SparseCooTensor* out) {
  *out = Coalesce(ctx, x);
}

template <typename T, typename DeviceContext>
void CoalesceCsrKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x,
                       SparseCsrTensor* out) {
  *out = x;
}

template <typename T, typename DeviceContext>
void SparseToDenseKernel(const DeviceContext& ctx, const SparseTensor& x, DenseTensor* out) {
  ToDense(ctx, x, out);
}

template <typename T, typename DeviceContext>
void DenseToCooKernel(const DeviceContext& ctx, const DenseTensor& x, SparseCooTensor* out) {
  StoreNonzeros(ctx, x, out);
}

template <typename T, typename DeviceContext>
void CsrToCooKernel(const DeviceContext& ctx, const SparseCsrTensor& x, SparseCooTensor* out) {
  out->SetMember(ExpandRows(ctx, x.pattern()), CopyOfValues(ctx, x), true);
}

template <typename T, typename DeviceContext>
void CooToCooKernel(const DeviceContext& ctx, const SparseCooTensor& x, SparseCooTensor* out) {
  Copy(ctx, x.values(), out->mutable_values());
}

template <typename T, typename DeviceContext>
void DenseToCsrKernel(const DeviceContext& ctx, const DenseTensor& x, SparseCsrTensor* out) {
  SparseCooTensor entries;
  entries.mutable_meta().dims = x.dims();
  entries.mutable_meta().sparse_dim = x.rank();
  StoreNonzeros(ctx, x, &entries);
  out->SetEntries(CsrPatternOf(ctx, entries.pattern()), entries.values());
}

template <typename T, typename DeviceContext>
void CooToCsrKernel(const DeviceContext& ctx, const SparseCooTensor& x, SparseCsrTensor* out) {
  out->SetEntries(CsrPatternOf(ctx, x.pattern()), CopyOfValues(ctx, x));
}

template <typename T, typename DeviceContext>
void CsrToCsrKernel(const DeviceContext& ctx, const SparseCsrTensor& x, SparseCsrTensor* out) {
  Copy(ctx, x.values(), out->mutable_values());
}

}  // namespace phi::sparse
