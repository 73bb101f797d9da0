#include "phi/kernels/reduction.h"

#include <concepts>
#include <limits>
#include <vector>

#include "phi/infermeta/reduction.h"
#include "phi/kernel.h"

namespace phi {
namespace {

// The axes along which `target` broadcasts to `dims`.
AxisSet BroadcastAxes(const Shape& dims, const Shape& target) {
  const int lead = dims.size() - target.size();
  AxisSet axes;
  for (int axis = 0; axis < dims.size(); ++axis) {
    axes[axis] = axis < lead || target[axis - lead] == 1;
  }
  return axes;
}

// The contiguous result of reducing `dims`, with a 1 for each reduced axis.
DenseTensor WithKeptAxes(const DenseTensor& reduced, Shape dims, const IntArray& axis) {
  const AxisSet axes = ReducedAxes(axis, dims.size());
  for (int i = 0; i < dims.size(); ++i) {
    if (axes[i]) dims[i] = 1;
  }
  return reduced.Strided(dims, ContiguousStrides(dims));
}

// Gives `out` its values, and says so, if each stands for at most one element.
template <typename DeviceContext>
bool ReduceTrivially(const DeviceContext& ctx, const DenseTensor& x, const Scalar& of_nothing,
                     DenseTensor* out) {
  if (x.numel() > out->numel()) return false;
  x.numel() == 0 ? Fill(ctx, of_nothing, out)
                 : Copy(ctx, x.Strided(out->dims(), ContiguousStrides(out->dims())), out);
  return true;
}

// `all` is the least of some bools, and `any` the greatest.
template <typename DeviceContext>
void FindTruth(const DeviceContext& ctx, reduction::Extreme which, const DenseTensor& x,
               const IntArray& axis, DenseTensor* out) {
  if (ReduceTrivially(ctx, x, which == reduction::Extreme::kMin, out)) return;
  reduction::FindExtreme(ctx, which, Contiguous(ctx, x, DataType::BOOL),
                         ReducedAxes(axis, x.rank()), out);
}

}  // namespace

template <typename T, typename DeviceContext>
void SumKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
               DenseTensor* out) {
  reduction::Sum(ctx, x, ReducedAxes(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void ReduceAsKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  reduction::Sum(ctx, x, BroadcastAxes(x.dims(), out->dims()), out);
}

template <typename T, typename DeviceContext>
void MeanKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
                DenseTensor* out) {
  if (out->numel() == 0) return;
  if (std::integral<T> && x.numel() == 0) Fail(reduction::kMeanOfNoIntegers);
  reduction::Mean(ctx, x, ReducedAxes(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void MaxKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
               DenseTensor* out) {
  reduction::FindExtreme(ctx, reduction::Extreme::kMax, x, ReducedAxes(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void MinKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
               DenseTensor* out) {
  reduction::FindExtreme(ctx, reduction::Extreme::kMin, x, ReducedAxes(axis, x.rank()), out);
}

template <typename T, typename DeviceContext>
void ArgmaxKernel(const DeviceContext& ctx, const DenseTensor& x, const Scalar& axis, bool flatten,
                  DenseTensor* out) {
  const AxisSplit split = AxisSplit::Along(x.dims(), axis.to<int64_t>(), flatten);
  reduction::LocateExtreme(ctx, reduction::Extreme::kMax, x, split, out);
}

template <typename T, typename DeviceContext>
void ArgminKernel(const DeviceContext& ctx, const DenseTensor& x, const Scalar& axis, bool flatten,
                  DenseTensor* out) {
  const AxisSplit split = AxisSplit::Along(x.dims(), axis.to<int64_t>(), flatten);
  reduction::LocateExtreme(ctx, reduction::Extreme::kMin, x, split, out);
}

template <typename T, typename DeviceContext>
void AllKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
               DenseTensor* out) {
  FindTruth(ctx, reduction::Extreme::kMin, x, axis, out);
}

template <typename T, typename DeviceContext>
void AnyKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
               DenseTensor* out) {
  FindTruth(ctx, reduction::Extreme::kMax, x, axis, out);
}

template <typename T, typename DeviceContext>
void EqualAllKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    DenseTensor* out) {
  const bool alike = x.dims() == y.dims();
  Fill(ctx, alike, out);
  if (alike) reduction::NoteDifference(ctx, x, y, out);
}

template <typename T, typename DeviceContext>
void ProdKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
                bool reduce_all, DenseTensor* out) {
  if (ReduceTrivially(ctx, x, 1, out)) return;
  reduction::Product(ctx, x, ReducedAxes(axis, reduce_all, x.rank()), out);
}

template <typename T, typename DeviceContext>
void LogsumexpKernel(const DeviceContext& ctx, const DenseTensor& x, const std::vector<int>& axis,
                     bool reduce_all, DenseTensor* out) {
  if (ReduceTrivially(ctx, x, -std::numeric_limits<double>::infinity(), out)) return;
  reduction::LogSumExp(ctx, x, ReducedAxes({axis.begin(), axis.end()}, reduce_all, x.rank()), out);
}

template <typename T, typename DeviceContext>
void SumGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, const IntArray& axis,
                   DenseTensor* x_grad) {
  Copy(ctx, WithKeptAxes(out_grad, x_grad->dims(), axis), x_grad);
}

template <typename T, typename DeviceContext>
void MeanGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, const IntArray& axis,
                    DenseTensor* x_grad) {
  if (x_grad->numel() == 0) return;
  DenseTensor shares = ctx.Empty(out_grad.dims(), x_grad->dtype());
  reduction::Divide(ctx, out_grad, x_grad->numel() / out_grad.numel(), &shares);
  Copy(ctx, WithKeptAxes(shares, x_grad->dims(), axis), x_grad);
}

template <typename T, typename DeviceContext>
void ExtremeGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out,
                       const DenseTensor& out_grad, const IntArray& axis, DenseTensor* x_grad) {
  reduction::ExtremeGrad(ctx, x, WithKeptAxes(out, x.dims(), axis),
                         WithKeptAxes(out_grad, x.dims(), axis), ReducedAxes(axis, x.rank()),
                         x_grad);
}

}  // namespace phi
