#include "phi/kernels/reduction.h"

#include <array>
#include <atomic>
#include <concepts>
#include <functional>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"
#include "phi/kernels/cpu/reduce.h"

namespace phi::reduction {
namespace {

using cpu::Reducer;

Reducer ReducerOf(Extreme which) { return which == Extreme::kMax ? Reducer::kMax : Reducer::kMin; }

template <typename T>
bool Differ(const DenseTensor& x, const DenseTensor& y, cpu::BlockRange range) {
  const T* a = x.data<T>() + range.first;
  const T* b = y.data<T>() + range.first;
  int differences = 0;
  for (int64_t i = 0; i < range.count; ++i) differences += a[i] != b[i] ? 1 : 0;
  return differences != 0;
}

template <typename T>
void DivideLoop(void* out, const void* const* inputs, const Scalar* divisor, int64_t count) {
  using Divisor = std::conditional_t<std::integral<T>, int64_t, double>;
  using Dividend = std::conditional_t<Complex<T>, complex128, Divisor>;
  const auto by = divisor->to<Divisor>();
  const auto* x = static_cast<const T*>(inputs[0]);
  for (int64_t i = 0; i < count; ++i) static_cast<T*>(out)[i] = static_cast<T>(Dividend{x[i]} / by);
}

// `dtype` is that of a sum.
cpu::PointwiseLoop FindDivideLoop(DataType dtype) {
  if (dtype == DataType::INT64) return DivideLoop<int64_t>;
  if (dtype == DataType::FLOAT32) return DivideLoop<float>;
  if (dtype == DataType::FLOAT64) return DivideLoop<double>;
  return dtype == DataType::COMPLEX64 ? DivideLoop<complex64> : DivideLoop<complex128>;
}

// Applies a stateless function of two elements, with broadcasting.
template <typename T, typename Function>
void Apply(const CPUContext& ctx, Function /*function*/, const DenseTensor& a, const DenseTensor& b,
           DenseTensor* out) {
  const auto loop = [](void* results, const void* const* inputs, const Scalar*, int64_t count) {
    const auto* first = static_cast<const T*>(inputs[0]);
    const auto* second = static_cast<const T*>(inputs[1]);
    for (int64_t i = 0; i < count; ++i)
      static_cast<T*>(results)[i] = Function{}(first[i], second[i]);
  };
  const std::array<cpu::PointwiseInput, 2> inputs{{{&a, kDataTypeOf<T>}, {&b, kDataTypeOf<T>}}};
  cpu::RunPointwise(ctx, {loop, inputs, nullptr, kDataTypeOf<T>}, out);
}

template <typename T>
void ShareAmongTies(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& extreme,
                    const DenseTensor& gradient, AxisSet axes, DenseTensor* x_grad) {
  DenseTensor ties =
      x_grad->dtype() == kDataTypeOf<T> ? *x_grad : ctx.Empty(x.dims(), kDataTypeOf<T>);
  DenseTensor shares = ctx.Empty(extreme.dims(), kDataTypeOf<T>);
  Apply<T>(ctx, std::equal_to<T>(), x, extreme, &ties);
  cpu::Reduce(ctx, Reducer::kSum, ties, axes, &shares);
  Apply<T>(ctx, std::divides<T>(), gradient, shares, &shares);
  Apply<T>(ctx, std::multiplies<T>(), ties, shares, x_grad);
}

}  // namespace

void Sum(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  const DataType dtype = out->dtype();
  // The engine converts to its accumulator type, which would skip a rounding to a narrower `dtype`.
  const bool engine_converts = dtype == cpu::AccumulatorType(Reducer::kSum, dtype) &&
                               KindOf(PromoteTypes(x.dtype(), dtype)) != NumberKind::kComplex;
  if (engine_converts || dtype == x.dtype()) return cpu::Reduce(ctx, Reducer::kSum, x, axes, out);
  cpu::Reduce(ctx, Reducer::kSum, Clone(ctx, x, dtype), axes, out);
}

void Divide(const CPUContext& ctx, const DenseTensor& x, int64_t divisor, DenseTensor* out) {
  const DataType dtype = ComputeType(x.dtype());
  const std::array inputs{cpu::PointwiseInput{&x, dtype}};
  const Scalar attribute = divisor;
  cpu::RunPointwise(ctx, {FindDivideLoop(dtype), inputs, &attribute, dtype, 4}, out);
}

void Mean(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  const DataType dtype = cpu::AccumulatorType(Reducer::kSum, x.dtype());
  DenseTensor sums = dtype == out->dtype() ? *out : ctx.Empty(out->dims(), dtype);
  cpu::Reduce(ctx, Reducer::kSum, x, axes, &sums);
  Divide(ctx, sums, x.numel() / out->numel(), out);
}

void Product(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  cpu::Reduce(ctx, Reducer::kProduct, x, axes, out);
}

void LogSumExp(const CPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  cpu::Reduce(ctx, Reducer::kLogSumExp, x, axes, out);
}

void NoteDifference(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    DenseTensor* out) {
  constexpr int64_t kGrain = 32;
  const auto differ = VisitDataType(x.dtype(), []<typename T>(T) { return &Differ<T>; });
  std::atomic<bool> differs = false;
  cpu::ForEachBlock(ctx, x.numel(), kGrain, [&](cpu::BlockRange range) {
    if (!differs && differ(x, y, range)) differs = true;
  });
  if (differs) *out->data<bool>() = false;
}

void FindExtreme(const CPUContext& ctx, Extreme which, const DenseTensor& x, AxisSet axes,
                 DenseTensor* out) {
  cpu::Reduce(ctx, ReducerOf(which), x, axes, out);
}

void LocateExtreme(const CPUContext& ctx, Extreme which, const DenseTensor& x,
                   const AxisSplit& split, DenseTensor* out) {
  cpu::ArgReduce(ctx, ReducerOf(which), x, split, out);
}

void ExtremeGrad(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& extreme,
                 const DenseTensor& gradient, AxisSet axes, DenseTensor* x_grad) {
  const auto share =
      x.dtype() == DataType::FLOAT64 ? ShareAmongTies<double> : ShareAmongTies<float>;
  share(ctx, x, extreme, gradient, axes, x_grad);
}

}  // namespace phi::reduction
