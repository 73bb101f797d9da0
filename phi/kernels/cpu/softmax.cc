#include <cstdint>

#include "phi/kernel.h"
#include "phi/kernels/cpu/softmax_blocks.h"

namespace phi {
namespace {

using cpu::PlacedBlock;
using cpu::softmax::ForEachBlock;
using cpu::softmax::Input;
using cpu::softmax::Output;

enum class Form : uint8_t { kPlain, kLog };

template <typename T, Form form>
void Softmax(const CPUContext& ctx, const DenseTensor& x, int axis, DenseTensor* out) {
  if (x.numel() == 0) return;
  const Input<T> scores(ctx, x);
  Output<T> result(ctx, out);
  ForEachBlock<T>(ctx, x, axis, [&](auto loops, const PlacedBlock& placed) {
    const auto loop = form == Form::kLog ? loops.LogSoftmax : loops.Softmax;
    loop(placed.block, scores.at(placed.source), result.at(placed.source));
  });
  result.Finish();
}

template <typename T, Form form>
void SoftmaxGrad(const CPUContext& ctx, const DenseTensor& out, const DenseTensor& out_grad,
                 int axis, DenseTensor* x_grad) {
  if (out.numel() == 0) return;
  const Input<T> values(ctx, out);
  const Input<T> gradient(ctx, out_grad);
  Output<T> result(ctx, x_grad);
  ForEachBlock<T>(ctx, out, axis, [&](auto loops, const PlacedBlock& placed) {
    const auto loop = form == Form::kLog ? loops.LogSoftmaxGrad : loops.SoftmaxGrad;
    const int64_t first = placed.source;
    loop(placed.block, values.at(first), gradient.at(first), result.at(first));
  });
  result.Finish();
}

}  // namespace

template <typename T, typename DeviceContext>
void SoftmaxKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, DenseTensor* out) {
  Softmax<Compute<T>, Form::kPlain>(ctx, x, axis, out);
}

template <typename T, typename DeviceContext>
void LogSoftmaxKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, DenseTensor* out) {
  Softmax<Compute<T>, Form::kLog>(ctx, x, axis, out);
}

template <typename T, typename DeviceContext>
void SoftmaxGradKernel(const DeviceContext& ctx, const DenseTensor& out,
                       const DenseTensor& out_grad, int axis, DenseTensor* x_grad) {
  SoftmaxGrad<Compute<T>, Form::kPlain>(ctx, out, out_grad, axis, x_grad);
}

template <typename T, typename DeviceContext>
void LogSoftmaxGradKernel(const DeviceContext& ctx, const DenseTensor& out,
                          const DenseTensor& out_grad, int axis, DenseTensor* x_grad) {
  SoftmaxGrad<Compute<T>, Form::kLog>(ctx, out, out_grad, axis, x_grad);
}

}  // namespace phi
