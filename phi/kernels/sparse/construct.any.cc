#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/sparse/coalesce.h"
#include "phi/kernels/sparse/index_check.h"
#include "phi/kernels/sparse/patterns.h"

namespace phi::sparse {
namespace {

template <typename DeviceContext>
void BuildCoo(const DeviceContext& ctx, const DenseTensor& values, const DenseTensor& indices,
              bool has_shape, SparseCooTensor* out) {
  DenseTensor own = Clone(ctx, indices, indices.dtype());
  const auto [dims, coalesced] = CheckCoo(
      ctx, own, has_shape ? std::optional(out->dims().slice(0, out->sparse_dim())) : std::nullopt);
  out->SetEntries(std::make_shared<CooPattern>(dims, std::move(own), coalesced),
                  Contiguous(ctx, values, values.dtype()));
}

template <typename DeviceContext>
void BuildCsr(const DeviceContext& ctx, const DenseTensor& crows, const DenseTensor& cols,
              const DenseTensor& values, SparseCsrTensor* out) {
  out->SetMember(Clone(ctx, crows, out->index_dtype()), Clone(ctx, cols, out->index_dtype()),
                 Contiguous(ctx, values, values.dtype()));
  if (CheckCsr(ctx, out->pattern())) return;
  SparseCooTensor entries;
  entries.SetEntries(
      std::make_shared<CooPattern>(out->dims(), ExpandRows(ctx, out->pattern()), false),
      out->values());
  const SparseCooTensor sorted = Coalesce(ctx, entries);
  out->SetEntries(CsrPatternOf(ctx, sorted.pattern()), sorted.values());
}

template <typename DeviceContext>
void Rebind(const DeviceContext& ctx, const SparseTensor& x, const DenseTensor& values,
            SparseTensor* out) {
  out->SetEntries(x.meta().pattern, Contiguous(ctx, values, values.dtype()));
}

}  // namespace

template <typename T, typename DeviceContext>
void SparseCooTensorKernel(const DeviceContext& ctx, const DenseTensor& values,
                           const DenseTensor& indices, const std::vector<int64_t>& shape,
                           SparseCooTensor* out) {
  BuildCoo(ctx, values, indices, !shape.empty(), out);
}

template <typename T, typename DeviceContext>
void SparseCsrTensorKernel(const DeviceContext& ctx, const DenseTensor& crows,
                           const DenseTensor& cols, const DenseTensor& values,
                           SparseCsrTensor* out) {
  BuildCsr(ctx, crows, cols, values, out);
}

template <typename T, typename DeviceContext>
void WithValuesSparseKernel(const DeviceContext& ctx, const SparseTensor& x,
                            const DenseTensor& values, SparseTensor* out) {
  Rebind(ctx, x, values, out);
}

}  // namespace phi::sparse
