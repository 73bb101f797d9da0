#include "phi/kernels/vector_norms.h"

#include <limits>

#include "phi/infermeta/reduction.h"
#include "phi/kernel.h"
#include "phi/kernels/write_as.h"

namespace phi {
namespace {

using reduction::Root;

template <typename DeviceContext>
void FindNorms(const DeviceContext& ctx, const DenseTensor& x, AxisSet axes, double order,
               const Root& root, DenseTensor* out) {
  if (x.numel() == 0) {
    return Fill(ctx, order < 0 ? std::numeric_limits<double>::infinity() : root(0), out);
  }
  WriteAs(ctx, ComputeType(x.dtype()), out, [&](DenseTensor* totals) {
    reduction::SumPowers(ctx, x, axes, order, totals);
    if (root.order != 1) reduction::TakeRoots(ctx, root, totals);
  });
}

// Divides each line of `x` by the `root` of its squares, which `kept` gets too if it is not null.
template <typename DeviceContext>
void Normalize(const DeviceContext& ctx, const DenseTensor& x, const AxisSplit& split,
               const Root& root, DenseTensor* out, DenseTensor* kept) {
  const Shape dims = kept != nullptr ? kept->dims() : Shape{split.outer, split.inner};
  DenseTensor divisors = ctx.Empty(dims, ComputeType(x.dtype()));
  FindNorms(ctx, x.Strided(split.dims(), ContiguousStrides(split.dims())), AxisSet().set(1), 2,
            root, &divisors);
  if (x.numel() > 0) reduction::DivideLines(ctx, x, split, divisors, out);
  if (kept != nullptr) Copy(ctx, divisors, kept);
}

}  // namespace

template <typename T, typename DeviceContext>
void PNormKernel(const DeviceContext& ctx, const DenseTensor& x, double porder, int axis,
                 bool asvector, DenseTensor* out) {
  FindNorms(ctx, x, ReducedAxes({axis}, asvector, x.rank()), porder, {.order = porder}, out);
}

template <typename T, typename DeviceContext>
void FrobeniusNormKernel(const DeviceContext& ctx, const DenseTensor& x, const IntArray& axis,
                         bool reduce_all, DenseTensor* out) {
  FindNorms(ctx, x, ReducedAxes(axis, reduce_all, x.rank()), 2, {.order = 2}, out);
}

template <typename T, typename DeviceContext>
void SquaredL2NormKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  FindNorms(ctx, x, AxisSet().set(), 2, {.order = 1}, out);
}

template <typename T, typename DeviceContext>
void NormKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, double epsilon,
                DenseTensor* out, DenseTensor* norm) {
  Normalize(ctx, x, AxisSplit::Along(x.dims(), axis), {.order = 2, .epsilon = epsilon}, out, norm);
}

template <typename T, typename DeviceContext>
void ClipByNormKernel(const DeviceContext& ctx, const DenseTensor& x, double max_norm,
                      DenseTensor* out, DenseTensor* divisor) {
  Normalize(ctx, x, {1, x.numel(), 1}, {.order = 2, .limit = max_norm}, out, divisor);
}

}  // namespace phi
