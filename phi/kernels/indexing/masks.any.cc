// The ops whose result is as long as a mask says.

#include "phi/kernel.h"
#include "phi/kernels/indexing/nonzeros.h"
#include "phi/kernels/indexing/offsets.h"
#include "phi/kernels/indexing/put.h"

namespace phi {
namespace {

template <typename DeviceContext>
void SelectMasked(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& mask,
                  DenseTensor* out) {
  const Shape dims = Broadcast(Dims(x.dims()), Dims(mask.dims())).sizes();
  const DenseTensor offsets = indexing::NonzeroOffsets(ctx, indexing::Expanded(ctx, mask, dims));
  ctx.Alloc(&out->Resize({offsets.numel()}));
  CopyPicks(ctx, indexing::PicksAt(offsets, dims.numel(), 1), indexing::Expanded(ctx, x, dims),
            out);
}

template <typename DeviceContext>
void SpreadMasked(const DeviceContext& ctx, const DenseTensor& mask, const DenseTensor& selected,
                  DenseTensor* out) {
  const DenseTensor offsets =
      indexing::NonzeroOffsets(ctx, indexing::Expanded(ctx, mask, out->dims()));
  Require(selected.numel() == offsets.numel(), "out_grad has ", selected.numel(),
          " elements and must have the ", offsets.numel(), " that mask selects");
  Fill(ctx, 0, out);
  indexing::WritePicks(ctx, {indexing::PicksAt(offsets, out->numel(), 1)}, selected, out);
}

}  // namespace

template <typename T, typename DeviceContext>
void NonzeroKernel(const DeviceContext& ctx, const DenseTensor& condition, DenseTensor* out) {
  indexing::ListNonzeros(ctx, condition, out);
}

template <typename T, typename DeviceContext>
void MaskedSelectKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& mask,
                        DenseTensor* out) {
  SelectMasked(ctx, x, mask, out);
}

template <typename T, typename DeviceContext>
void MaskedSelectGradKernel(const DeviceContext& ctx, const DenseTensor& mask,
                            const DenseTensor& out_grad, DenseTensor* x_grad) {
  SpreadMasked(ctx, mask, out_grad, x_grad);
}

}  // namespace phi
