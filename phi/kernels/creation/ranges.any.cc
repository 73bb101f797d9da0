#include "phi/infermeta/ranges.h"

#include <cmath>
#include <concepts>

#include "phi/kernel.h"
#include "phi/kernels/creation/tabulate.h"

namespace phi {
namespace {

// On a GPU this waits: the numbers decide a size.
template <typename DeviceContext>
Scalar NumberIn(const DeviceContext& ctx, const DenseTensor& x) {
  return VisitDataType(x.dtype(), [&]<typename T>(T) -> Scalar {
    if constexpr (std::same_as<DeviceContext, GPUContext>) {
      return ctx.Read(x.data<T>());
    } else {
      return *x.data<T>();
    }
  });
}

PositionRule Steps(const Scalar& start, const Scalar& end, const Scalar& step, int64_t count) {
  if (start.is_whole() && end.is_whole() && step.is_whole()) {
    return WholeSteps{start.to<int64_t>(), step.to<int64_t>()};
  }
  return RealSteps{start.to<double>(), step.to<double>(), count};
}

RealSteps Points(const Scalar& start, const Scalar& stop, int64_t count) {
  const auto first = start.to<double>();
  const auto last = stop.to<double>();
  // Two points are the two ends, and need no step, which could overflow.
  const auto gaps = static_cast<double>(count - 1);
  const double step = count <= 2                    ? 0
                      : std::isfinite(last - first) ? (last - first) / gaps
                                                    : last / gaps - first / gaps;
  return {first, step, CeilDiv(count, 2), last, count - 1};
}

template <typename DeviceContext>
void Arange(const DeviceContext& ctx, const DenseTensor& start, const DenseTensor& end,
            const DenseTensor* step, DenseTensor* out) {
  const Scalar first = NumberIn(ctx, start);
  const Scalar limit = NumberIn(ctx, end);
  const Scalar gap = step != nullptr ? NumberIn(ctx, *step) : 1;
  ctx.Alloc(&out->Resize({CountSteps(first, limit, gap)}));
  Tabulate(ctx, Steps(first, limit, gap, out->numel()), out);
}

// Also allocates `out` for them.
template <typename DeviceContext>
RealSteps ReadPoints(const DeviceContext& ctx, const DenseTensor& start, const DenseTensor& stop,
                     const DenseTensor& number, DenseTensor* out) {
  const Scalar first = NumberIn(ctx, start);
  const Scalar last = NumberIn(ctx, stop);
  ctx.Alloc(&out->Resize({CountPoints(first, last, NumberIn(ctx, number))}));
  return Points(first, last, out->numel());
}

}  // namespace

template <typename T, typename DeviceContext>
void ArangeKernel(const DeviceContext& ctx, const DenseTensor& start, const DenseTensor& end,
                  const DenseTensor* step, DenseTensor* out) {
  Arange(ctx, start, end, step, out);
}

template <typename T, typename DeviceContext>
void ArangeWithNumbersKernel(const DeviceContext& ctx, const Scalar& start, const Scalar& end,
                             const Scalar& step, DenseTensor* out) {
  Tabulate(ctx, Steps(start, end, step, out->numel()), out);
}

template <typename T, typename DeviceContext>
void LinspaceKernel(const DeviceContext& ctx, const DenseTensor& start, const DenseTensor& stop,
                    const DenseTensor& number, DenseTensor* out) {
  Tabulate(ctx, ReadPoints(ctx, start, stop, number, out), out);
}

template <typename T, typename DeviceContext>
void LinspaceWithNumbersKernel(const DeviceContext& ctx, const Scalar& start, const Scalar& stop,
                               DenseTensor* out) {
  Tabulate(ctx, Points(start, stop, out->numel()), out);
}

template <typename T, typename DeviceContext>
void LogspaceKernel(const DeviceContext& ctx, const DenseTensor& start, const DenseTensor& stop,
                    const DenseTensor& num, const DenseTensor* base, DenseTensor* out) {
  const Scalar radix = base != nullptr ? NumberIn(ctx, *base) : 10;
  Tabulate(ctx, Powers{radix.to<double>(), ReadPoints(ctx, start, stop, num, out)}, out);
}

template <typename T, typename DeviceContext>
void LogspaceWithNumbersKernel(const DeviceContext& ctx, const Scalar& start, const Scalar& stop,
                               double base, DenseTensor* out) {
  Tabulate(ctx, Powers{base, Points(start, stop, out->numel())}, out);
}

}  // namespace phi
