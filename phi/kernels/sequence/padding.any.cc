// Between sequences and a padded batch.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/sequence/host_arrays.h"
#include "phi/kernels/sequence/mask.h"
#include "phi/kernels/sequence/runs.h"

namespace phi {
namespace {

// Copies the sequences of `flat` into `padded`, and calls `pad(runs, target, count)` for what each
// leaves over.
template <typename Pad>
Runs PaddingRuns(const ContextBase& ctx, const DenseTensor& flat, const DenseTensor& padded,
                 const Pad& pad) {
  const std::vector<int64_t>& offsets = flat.lod().levels().back();
  const int64_t padded_length = padded.dims()[1];
  Runs runs(ctx, flat);
  for (int64_t i = 0; i < padded.dims()[0] && padded.numel() > 0; ++i) {
    const RowsAt target{padded, i * padded_length};
    const int64_t length = offsets[i + 1] - offsets[i];
    runs.Copy(target, {flat, offsets[i]}, length);
    pad(runs, target.After(length), padded_length - length);
  }
  return runs;
}

template <typename DeviceContext>
void Pad(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& pad_value,
         const DenseTensor& out, DenseTensor* length) {
  if (length != nullptr) {
    const std::vector<int64_t>& offsets = x.lod().levels().back();
    ScratchVector<int64_t> lengths(offsets.size() - 1, ctx);
    for (size_t i = 0; i < lengths.size(); ++i) lengths[i] = offsets[i + 1] - offsets[i];
    WriteFromHost(ctx, lengths, length->data<int64_t>());
  }
  if (out.numel() == 0) return;
  DenseTensor row = ctx.Empty(x.dims().slice(1, x.rank()), x.dtype());
  Copy(ctx, pad_value.numel() == 1 ? pad_value.Strided({}, {}) : pad_value, &row);
  CopyRuns(ctx, PaddingRuns(ctx, x, out, [&](Runs& runs, const RowsAt& target, int64_t count) {
             runs.Copy(target, {row, 0, 0}, count);
           }));
}

template <typename DeviceContext>
void PadWithZeros(const DeviceContext& ctx, const DenseTensor& flat, const DenseTensor& padded) {
  CopyRuns(ctx, PaddingRuns(ctx, flat, padded, [](Runs& runs, const RowsAt& target, int64_t count) {
             runs.Zero(target, count);
           }));
}

// `flat` has its LoD.
template <typename DeviceContext>
void DropPadding(const DeviceContext& ctx, const DenseTensor& padded, const DenseTensor& flat) {
  CopyRuns(ctx, PaddingRuns(ctx, flat, padded, [](Runs&, const RowsAt&, int64_t) {}).Invert());
}

template <typename DeviceContext>
void Unpad(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& length,
           DenseTensor* out) {
  LoD::Levels levels = x.lod().levels();
  std::vector<int64_t>& offsets = levels.emplace_back(1, 0);
  for (const int64_t rows : ToHost(ctx, length)) {
    Require(rows >= 0 && rows <= x.dims()[1], "element ", offsets.size() - 1, " of length is ",
            rows, " and x has shape ", x.dims(), "; a length must be from 0 to ", x.dims()[1]);
    offsets.push_back(CheckedAdd(offsets.back(), rows));
  }
  Shape dims = x.dims().slice(1, x.rank());
  dims[0] = offsets.back();
  ctx.Alloc(&out->Resize(dims));
  out->mutable_meta().lod = LoD(std::move(levels));
  DropPadding(ctx, x, *out);
}

template <typename DeviceContext>
void Mask(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* y) {
  if (!y->initialized()) {
    int64_t longest = 0;
    for (const int64_t length : ToHost(ctx, x)) longest = std::max(longest, length);
    Shape dims = x.dims();
    dims.push_back(longest);
    ctx.Alloc(&y->Resize(dims));
  }
  if (y->numel() == 0) return;
  DenseTensor one = ctx.Empty({}, y->dtype());
  Fill(ctx, 1, &one);
  MarkPrefixes(ctx, Contiguous(ctx, x, DataType::INT64), one, y);
}

}  // namespace

template <typename T, typename DeviceContext>
void SequencePadKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& pad_value,
                       DenseTensor* out, DenseTensor* length) {
  Pad(ctx, x, pad_value, *out, length);
}

template <typename T, typename DeviceContext>
void SequencePadGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                           DenseTensor* x_grad) {
  DropPadding(ctx, out_grad, *x_grad);
}

template <typename T, typename DeviceContext>
void SequenceUnpadKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& length,
                         DenseTensor* out) {
  Unpad(ctx, x, length, out);
}

template <typename T, typename DeviceContext>
void SequenceUnpadGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad,
                             DenseTensor* x_grad) {
  PadWithZeros(ctx, out_grad, *x_grad);
}

template <typename T, typename DeviceContext>
void SequenceMaskKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* y) {
  Mask(ctx, x, y);
}

}  // namespace phi
