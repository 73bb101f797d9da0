// Products, sums of exponentials and of powers, and what norms need besides.

#include <cmath>
#include <concepts>
#include <limits>
#include <type_traits>

#include "phi/backends/gpu/primitives.cuh"
#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/reduce.cuh"
#include "phi/kernels/gpu/units.cuh"
#include "phi/kernels/log_sum.h"
#include "phi/kernels/vector_norms.h"
#include "phi/kernels/write_as.h"

namespace phi::gpu {
namespace {

template <typename T>
struct Multiplying {
  using Element = T;
  using Value = Compute<T>;
  using State = std::conditional_t<std::integral<T>, int64_t, double>;

  State* out;

  __device__ T padding() const { return static_cast<T>(1.0F); }
  __device__ State Start(const auto& /*share*/) const { return 1; }

  template <int count>
  __device__ State Absorb(State product, const auto& value, const auto& /*share*/,
                          int /*slot*/) const {
    return Combine(product, Pairwise<count>([](State a, State b) { return Combine(a, b); },
                                            [&](int i) { return State{value(i)}; }));
  }

  static __device__ State Combine(State a, State b) { return scalar::Multiply(a, b); }

  __device__ void Write(State product, const auto& /*share*/, int64_t offset) const {
    out[offset] = product;
  }
};

template <typename T>
struct LogSumming {
  using Element = T;
  using Value = Compute<T>;
  using State = LogSum<Value>;

  Value* out;

  __device__ T padding() const { return State::Identity().peak; }
  __device__ State Start(const auto& /*share*/) const { return State::Identity(); }

  template <int count>
  __device__ State Absorb(State sum, const auto& value, const auto& /*share*/, int /*slot*/) const {
    State round{Pairwise<count>([](Value a, Value b) { return a > b ? a : b; }, value), 0};
    round.total = Pairwise<count>([](Value a, Value b) { return a + b; },
                                  [&](int i) { return round.Weight(value(i)); });
    return Combine(sum, round);
  }

  static __device__ State Combine(State a, State b) { return State::Combine(a, b); }

  __device__ void Write(State sum, const auto& /*share*/, int64_t offset) const {
    out[offset] = sum.Result();
  }
};

// Sums squares, or else magnitudes.
template <typename T>
struct PowerSumming {
  using Element = T;
  using Value = Compute<T>;
  using State = double;

  Value* out;
  bool squares;

  __device__ T padding() const { return static_cast<T>(0.0F); }
  __device__ State Start(const auto& /*share*/) const { return 0; }

  template <int count>
  __device__ State Absorb(State total, const auto& value, const auto& /*share*/,
                          int /*slot*/) const {
    const auto term = [&](int i) { return squares ? value(i) * value(i) : std::fabs(value(i)); };
    return total + Pairwise<count>([](Value a, Value b) { return a + b; }, term);
  }

  static __device__ State Combine(State a, State b) { return a + b; }

  __device__ void Write(State total, const auto& /*share*/, int64_t offset) const {
    out[offset] = static_cast<Value>(total);
  }
};

template <typename T>
__global__ void RaiseMagnitudes(const T* x, Compute<T> order, Compute<T>* out, int64_t count) {
  for (const int64_t i : GridRange(count)) {
    const Compute<T> magnitude = std::fabs(static_cast<Compute<T>>(x[i]));
    out[i] = order == 0 ? (magnitude != 0 ? 1 : 0) : primitives::Pow(magnitude, order);
  }
}

template <typename T>
__global__ void ReplaceByRoots(reduction::Root root, T* totals, int64_t count) {
  for (const int64_t i : GridRange(count)) totals[i] = static_cast<T>(root(totals[i]));
}

template <typename T>
__global__ void DivideByLine(const T* __restrict__ x, const Compute<T>* __restrict__ divisors,
                             Divider item_size, Divider inner, T* __restrict__ out, int64_t count) {
  for (const int64_t tile : TileRange(count)) {
    Compute<T> values[kUnitsPerThread] = {};
#pragma unroll
    for (int turn = 0; turn < kUnitsPerThread; ++turn) {
      if (UnitInTile(tile, turn) < count) values[turn] = x[UnitInTile(tile, turn)];
    }
#pragma unroll
    for (int turn = 0; turn < kUnitsPerThread; ++turn) {
      const int64_t i = UnitInTile(tile, turn);
      if (i >= count) break;
      const auto [item, within] = item_size.Divide(i);
      out[i] = values[turn] / divisors[item * inner.divisor() + inner.Divide(within).remainder];
    }
  }
}

template <typename T>
__global__ void ClearIfUnequal(const T* x, const T* y, int64_t count, bool* equal) {
  bool differs = false;
  for (const int64_t i : GridRange(count)) differs |= x[i] != y[i];
  if (__syncthreads_or(differs) != 0 && threadIdx.x == 0) *equal = false;
}

// Runs the passes of the fold `make(T{}, results, whether it is the first pass)`, with results of
// the compute type of the floating `x`.
template <typename MakeFold>
void FoldFloating(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, const MakeFold& make,
                  DenseTensor* out) {
  const auto pass = [&](const LinePlan& plan, const DenseTensor& terms, DenseTensor* results,
                        bool /*last*/) {
    VisitFloatingType(terms.dtype(), [&]<typename T>(T element) {
      LaunchPass<true>(ctx, plan, terms, make(element, results->data<Compute<T>>(), &terms == &x));
    });
  };
  FoldAxes(ctx, x, {x.dims(), axes}, out->dtype(), pass, out);
}

}  // namespace
}  // namespace phi::gpu

namespace phi::reduction {

void Product(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  const auto pass = [&](const gpu::LinePlan& plan, const DenseTensor& factors, DenseTensor* results,
                        bool /*last*/) {
    const auto multiply = [&]<typename T>(T) {
      using Fold = gpu::Multiplying<T>;
      gpu::LaunchPass<true>(ctx, plan, factors, Fold{results->data<typename Fold::State>()});
    };
    results->dtype() == DataType::INT64 ? VisitIndexType(factors.dtype(), multiply)
                                        : VisitFloatingType(factors.dtype(), multiply);
  };
  const bool whole = KindOf(x.dtype()) == NumberKind::kInteger;
  WriteAs(ctx, whole ? DataType::INT64 : DataType::FLOAT64, out, [&](DenseTensor* products) {
    gpu::FoldAxes(ctx, x, {x.dims(), axes}, products->dtype(), pass, products);
  });
}

void LogSumExp(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, DenseTensor* out) {
  const auto make = []<typename T>(T, Compute<T>* results, bool /*first*/) {
    return gpu::LogSumming<T>{results};
  };
  WriteAs(ctx, ComputeType(x.dtype()), out,
          [&](DenseTensor* logs) { gpu::FoldFloating(ctx, x, axes, make, logs); });
}

void SumPowers(const GPUContext& ctx, const DenseTensor& x, AxisSet axes, double order,
               DenseTensor* totals) {
  if ((order == 1 || order == 2) && x.numel() > totals->numel()) {
    const auto make = [order]<typename T>(T, Compute<T>* results, bool first) {
      return gpu::PowerSumming<T>{results, first && order == 2};
    };
    return gpu::FoldFloating(ctx, x, axes, make, totals);
  }
  DenseTensor terms = ctx.Empty(x.dims(), totals->dtype());
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, x.numel()), gpu::RaiseMagnitudes<T>, x.data<T>(),
                static_cast<Compute<T>>(std::isinf(order) ? 1 : order), terms.data<Compute<T>>(),
                x.numel());
  });
  if (!std::isinf(order)) return Sum(ctx, terms, axes, totals);
  FindExtreme(ctx, order > 0 ? Extreme::kMax : Extreme::kMin, terms, axes, totals);
}

void TakeRoots(const GPUContext& ctx, const Root& root, DenseTensor* totals) {
  const auto take = [&]<typename T>(T* values) {
    gpu::launch(ctx, gpu::GridFor(ctx, totals->numel()), gpu::ReplaceByRoots<T>, root, values,
                totals->numel());
  };
  totals->dtype() == DataType::FLOAT32 ? take(totals->data<float>()) : take(totals->data<double>());
}

void DivideLines(const GPUContext& ctx, const DenseTensor& x, const AxisSplit& split,
                 const DenseTensor& divisors, DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridForTiles(ctx, x.numel()), gpu::DivideByLine<T>, x.data<T>(),
                divisors.data<Compute<T>>(), gpu::Divider(split.length * split.inner),
                gpu::Divider(split.inner), out->data<T>(), x.numel());
  });
}

void NoteDifference(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    DenseTensor* out) {
  const DenseTensor a = gpu::RealParts(x);
  const DenseTensor b = gpu::RealParts(y);
  VisitDataType(a.dtype(), [&]<typename T>(T) {
    if constexpr (!Complex<T>) {
      gpu::launch(ctx, gpu::GridFor(ctx, a.numel()), gpu::ClearIfUnequal<T>, a.data<T>(),
                  b.data<T>(), a.numel(), out->data<bool>());
    }
  });
}

}  // namespace phi::reduction
