#include <concepts>
#include <limits>
#include <type_traits>

#include "phi/backends/copy.h"
#include "phi/backends/gpu/primitives.cuh"
#include "phi/kernels/gpu/reduce.cuh"
#include "phi/kernels/reduction.h"

namespace phi::gpu {
namespace {

template <typename T>
using Compared = std::conditional_t<std::integral<T> && sizeof(T) < 4, int32_t, Compute<T>>;

// The least or the greatest `T`.
template <typename T>
constexpr T Bound(bool greatest) {
  using Limits = std::numeric_limits<Compute<T>>;
  if constexpr (std::integral<T>) {
    return greatest ? Limits::max() : Limits::min();
  } else {
    return greatest ? Limits::infinity() : -Limits::infinity();
  }
}

// A minimum is the maximum in the reverse order, so one kernel serves both.
template <typename Value>
__device__ Value Ordered(Value value, bool reversed) {
  if constexpr (std::integral<Value>) {
    return reversed ? ~value : value;
  } else {
    return reversed ? -value : value;
  }
}

template <typename T>
struct Maximizing {
  using Element = T;
  using Value = Compared<T>;
  using State = Value;

  T* out;
  bool reversed;

  __device__ T padding() const { return Bound<T>(reversed); }
  __device__ State Start(const auto& /*share*/) const { return Bound<Value>(false); }

  template <int count>
  __device__ State Absorb(State best, const auto& value, const auto& /*share*/,
                          int /*slot*/) const {
    return Combine(best, Pairwise<count>([](Value a, Value b) { return Combine(a, b); },
                                         [&](int i) { return Ordered(value(i), reversed); }));
  }

  static __device__ State Combine(State a, State b) { return primitives::Maximum(a, b); }

  __device__ void Write(State best, const auto& /*share*/, int64_t offset) const {
    out[offset] = Convert<T>(Ordered(best, reversed));
  }
};

// Finds the first greatest element of each piece. Padding comes last, and so loses a tie.
template <typename T>
struct Locating {
  using Element = T;
  using Value = Compared<T>;
  struct State {
    Value value;
    int index;  // Within the piece.
  };
  static constexpr int kLeastBlocks = 4;

  const int64_t* origins;  // After the first pass, the index in x that each element came from.
  T* greatest;             // Null in the last pass.
  int64_t* indices;
  bool reversed;

  static __device__ bool Beats(Value a, Value b) { return !(a <= b) && b == b; }

  __device__ T padding() const { return Bound<T>(reversed); }
  __device__ State Start(const auto& share) const {
    return {Ordered<Value>(padding(), reversed), share.IndexOf(0)};
  }

  template <int count>
  __device__ State Absorb(State best, const auto& value, const auto& share, int slot) const {
    int winner = -1;
#pragma unroll
    for (int i = 0; i < count; ++i) {
      const Value next = Ordered(value(i), reversed);
      if (!Beats(next, best.value)) continue;
      best.value = next;
      winner = i;
    }
    if (winner >= 0) best.index = share.IndexOf(slot + winner);
    return best;
  }

  static __device__ State Combine(State a, State b) {
    return Beats(a.value, b.value) || (!Beats(b.value, a.value) && a.index < b.index) ? a : b;
  }

  __device__ void Write(State best, const auto& share, int64_t offset) const {
    const int64_t index = share.piece_start() + best.index;
    indices[offset] = origins != nullptr ? origins[share.OffsetOf(index)] : index;
    if (greatest != nullptr) greatest[offset] = Convert<T>(Ordered(best.value, reversed));
  }
};

void Locate(const GPUContext& ctx, bool reversed, const DenseTensor& x, const int64_t* origins,
            const AxisSplit& split, int64_t* out) {
  const LinePlan plan = PlanFold(ctx, split, x.dtype(), 1);
  const auto pass = [&](void* greatest, int64_t* indices) {
    LaunchFold<false>(ctx, plan, x, [&]<typename T>(T) {
      return Locating<T>{origins, static_cast<T*>(greatest), indices, reversed};
    });
  };
  if (plan.pieces == 1) return pass(nullptr, out);
  DenseTensor greatest = ctx.Empty(plan.results().dims(), x.dtype());
  const Buffer<int64_t> indices = ctx.Scratch<int64_t>(greatest.numel());
  pass(greatest.bytes(), indices.data());
  Locate(ctx, reversed, greatest, indices.data(), plan.results(), out);
}

}  // namespace
}  // namespace phi::gpu

namespace phi::reduction {

void FindExtreme(const GPUContext& ctx, Extreme which, const DenseTensor& x, AxisSet axes,
                 DenseTensor* out) {
  if (x.numel() == out->numel()) {
    return Copy(ctx, x.Strided(out->dims(), ContiguousStrides(out->dims())), out);
  }
  const auto pass = [&](const gpu::LinePlan& plan, const DenseTensor& elements,
                        DenseTensor* results, bool /*last*/) {
    gpu::LaunchFold<true>(ctx, plan, elements, [&]<typename T>(T) {
      return gpu::Maximizing<T>{results->data<T>(), which == Extreme::kMin};
    });
  };
  gpu::FoldAxes(ctx, x, {x.dims(), axes}, x.dtype(), pass, out);
}

void LocateExtreme(const GPUContext& ctx, Extreme which, const DenseTensor& x,
                   const AxisSplit& split, DenseTensor* out) {
  if (out->numel() == 0) return;
  const bool narrows = out->dtype() != DataType::INT64;
  DenseTensor wide = narrows ? ctx.Empty(out->dims(), DataType::INT64) : *out;
  gpu::Locate(ctx, which == Extreme::kMin, x, nullptr, split, wide.data<int64_t>());
  if (narrows) Copy(ctx, wide, out);
}

}  // namespace phi::reduction
