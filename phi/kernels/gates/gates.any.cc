#include "phi/kernel.h"
#include "phi/kernels/gates/swiglu.h"
#include "phi/kernels/reduction.h"

namespace phi {
namespace {

gates::Pairs PairsOf(const DenseTensor& x, const DenseTensor* y) {
  return {x, y != nullptr ? *y : DenseTensor()};
}

// `x`, or what `maxout` makes of it, with the members of each group along the middle axis.
DenseTensor ByGroup(const DenseTensor& x, int64_t members, int axis) {
  const auto [outer, channels, inner] = AxisSplit::At(x.dims(), NormalizeAxis(axis, x.rank()));
  return Reshaped(x, {outer * (channels / members), members, inner});
}

}  // namespace

template <typename T, typename DeviceContext>
void SwigluKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* y,
                  DenseTensor* out) {
  if (out->numel() > 0) gates::Swiglu(ctx, PairsOf(x, y), out);
}

template <typename T, typename DeviceContext>
void SwigluGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* y,
                      const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* y_grad) {
  if (out_grad.numel() == 0 || (x_grad == nullptr && y_grad == nullptr)) return;
  gates::SwigluGrad(ctx, PairsOf(x, y), out_grad, x_grad, y_grad);
}

template <typename T, typename DeviceContext>
void MaxoutKernel(const DeviceContext& ctx, const DenseTensor& x, int groups, int axis,
                  DenseTensor* out) {
  if (x.numel() == 0) return;
  reduction::FindExtreme(ctx, reduction::Extreme::kMax, ByGroup(x, groups, axis), AxisSet().set(1),
                         out);
}

template <typename T, typename DeviceContext>
void MaxoutGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out,
                      const DenseTensor& out_grad, int groups, int axis, DenseTensor* x_grad) {
  if (x.numel() == 0) return;
  DenseTensor grouped = ByGroup(*x_grad, groups, axis);
  reduction::ExtremeGrad(ctx, ByGroup(x, groups, axis), ByGroup(out, 1, axis),
                         ByGroup(out_grad, 1, axis), AxisSet().set(1), &grouped);
}

}  // namespace phi
