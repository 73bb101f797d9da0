// Each thread runs Philox on the counters of its own elements, so no state is kept or shared.

#include <limits>

#include "phi/gpu_kernel.h"
#include "phi/kernels/draws.h"
#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/pack_loop.cuh"
#include "phi/kernels/gpu/philox.cuh"

namespace phi {
namespace {

using gpu::Draws;
using gpu::Pack;

// The bits that one element takes.
template <typename C>
using Draw = gpu::Word<sizeof(C)>;

// The `N` elements from `first`, where `shape(draws)` makes those of one counter. `N` is 1, or else
// they are all those of their counters.
template <typename T, int N, typename Unit, typename Shape>
__device__ Pack<T, N> DrawElements(const PhiloxCounter& counter, int64_t first,
                                   const Shape& shape) {
  constexpr int kEach = kDrawsPerCounter<Unit>;
  Pack<T, N> elements{};
#pragma unroll
  for (int done = 0; done < N; done += kEach) {
    const auto made = shape(gpu::RunPhilox<Unit>(counter, (first + done) / kEach));
#pragma unroll
    for (int i = 0; i < kEach; ++i) {
      if constexpr (N > 1) {
        elements[done + i] = made[i];
      } else if (i == first % kEach) {
        elements[0] = made[i];
      }
    }
  }
  return elements;
}

// The upper `width` bits of `draw`, as a fraction of 1.
template <typename C, int width = std::numeric_limits<C>::digits>
__device__ C Fraction(Draw<C> draw) {
  constexpr C kUnit = C{1} / static_cast<C>(Draw<C>{1} << width);
  return static_cast<C>(draw >> (8 * sizeof(C) - width)) * kUnit;
}

template <typename C>
struct Uniform {
  C low;
  C high;
  C highest;

  __device__ auto operator()(const Draws<Draw<C>>& draws) const {
    Draws<C> values;
#pragma unroll
    for (int i = 0; i < kDrawsPerCounter<C>; ++i) {
      const C value = Fraction<C>(draws[i]) * (high - low) + low;  // Not fused, as on the CPU.
      values[i] = value < highest ? value : highest;
    }
    return values;
  }
};

// Box and Muller's method: two draws give a radius and an angle, and those give two elements.
template <typename C>
struct Gaussian {
  C mean;
  C deviation;

  __device__ auto operator()(const Draws<Draw<C>>& draws) const {
    Draws<C> values;
#pragma unroll
    for (int i = 0; i < kDrawsPerCounter<C>; i += 2) {
      const C u = Fraction<C, 8 * sizeof(C) - 1>(draws[i] | 2U);
      const C radius = std::sqrt(-2 * std::log(u)) * deviation;
      const C half_turns = 2 * Fraction<C>(draws[i + 1]) - 1;
      C sine;
      C cosine;
      if constexpr (std::same_as<C, float>) {
        sincospif(half_turns, &sine, &cosine);
      } else {
        sincospi(half_turns, &sine, &cosine);
      }
      values[i] = std::fma(radius, cosine, mean);
      values[i + 1] = std::fma(radius, sine, mean);
    }
    return values;
  }
};

template <typename C>
struct Exponential {
  C mean;

  __device__ auto operator()(const Draws<Draw<C>>& draws) const {
    constexpr C kBelowOne = 1 - std::numeric_limits<C>::epsilon() / 2;
    Draws<C> values;
#pragma unroll
    for (int i = 0; i < kDrawsPerCounter<C>; ++i) {
      const C u = Fraction<C, 8 * sizeof(C) - 1>(draws[i] | 2U);
      values[i] = std::log(u < kBelowOne ? u : kBelowOne) * -mean;
    }
    return values;
  }
};

template <typename T, typename Distribution>
__global__ void __launch_bounds__(gpu::kThreads)
    Generate(gpu::PackLoop<gpu::kPackSize<T>> loop, PhiloxCounter counter,
             Distribution distribution, T* __restrict__ out) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    gpu::Store(DrawElements<T, N, Draw<Compute<T>>>(counter, first, distribution), out + first);
  });
}

template <template <typename> typename Distribution, typename... Numbers>
void FillFrom(const GPUContext& ctx, PhiloxCounter counter, DenseTensor* out, Numbers... numbers) {
  VisitFloatingType(out->dtype(), [&]<typename T>(T) {
    using C = Compute<T>;
    const gpu::PackLoop<gpu::kPackSize<T>> loop(out->numel(), out->data<T>());
    gpu::launch(ctx, loop.grid(ctx), Generate<T, Distribution<C>>, loop, counter,
                Distribution<C>{static_cast<C>(numbers)...}, out->data<T>());
  });
}

// The two places that a mask comes from.
struct StoredMask {
  const uint8_t* mask;

  template <int N>
  __device__ Pack<uint8_t, N> At(int64_t first) const {
    if (mask != nullptr) return gpu::Load<N>(mask + first);
    Pack<uint8_t, N> all;
#pragma unroll
    for (int i = 0; i < N; ++i) all[i] = 1;
    return all;
  }
};

struct NewMask {
  uint8_t* mask;
  PhiloxCounter counter;
  uint32_t threshold;

  template <int N>
  __device__ Pack<uint8_t, N> At(int64_t first) const {
    const auto kept =
        DrawElements<uint8_t, N, uint32_t>(counter, first, [&](Draws<uint32_t> words) {
#pragma unroll
          for (uint32_t& word : words.items) word = word >> 1 >= threshold ? 1 : 0;
          return words;
        });
    gpu::Store(kept, mask + first);
    return kept;
  }
};

template <typename T>
using MaskLoop = gpu::PackLoop<std::max(gpu::kPackSize<T>, kDrawsPerCounter<uint32_t>)>;

template <typename T, typename Mask>
__global__ void __launch_bounds__(gpu::kThreads)
    ScaleKept(MaskLoop<T> loop, const T* __restrict__ x, Mask mask, Compute<T> factor,
              T* __restrict__ out) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    Pack<T, N> values = gpu::Load<N>(x + first);
    const Pack<uint8_t, N> kept = mask.template At<N>(first);
#pragma unroll
    for (int i = 0; i < N; ++i) values[i] = kept[i] != 0 ? values[i] * factor : Compute<T>{0};
    gpu::Store(values, out + first);
  });
}

template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    TossEach(MaskLoop<T> loop, PhiloxCounter counter, gpu::Fault fault, const T* __restrict__ x,
             T* __restrict__ out) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    Pack<T, N> values = gpu::Load<N>(x + first);
    const auto words = DrawElements<uint32_t, N, uint32_t>(
        counter, first, [](const Draws<uint32_t>& drawn) { return drawn; });
    int bad = -1;
#pragma unroll
    for (int i = N - 1; i >= 0; --i) {
      const auto chance = Convert<Compute<T>>(values[i]);
      if (!IsProbability(chance)) bad = i;
      values[i] = Convert<T>(Toss(words[i], chance) ? 1.0F : 0.0F);
    }
    gpu::Store(values, out + first);
    if (bad >= 0) gpu::Raise(fault, first + bad);
  });
}

template <typename Mask>
void Scale(const GPUContext& ctx, const DenseTensor& x, const Mask& mask, double factor,
           DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const MaskLoop<T> loop(x.numel(), x.data<T>(), mask.mask, out->data<T>());
    gpu::launch(ctx, loop.grid(ctx), ScaleKept<T, Mask>, loop, x.data<T>(), mask,
                static_cast<Compute<T>>(factor), out->data<T>());
  });
}

}  // namespace

void FillUniform(const GPUContext& ctx, PhiloxCounter counter, UniformBounds bounds,
                 DenseTensor* out) {
  FillFrom<Uniform>(ctx, counter, out, bounds.low, bounds.high, bounds.highest);
}

void FillGaussian(const GPUContext& ctx, PhiloxCounter counter, double mean, double deviation,
                  DenseTensor* out) {
  FillFrom<Gaussian>(ctx, counter, out, mean, deviation);
}

void FillExponential(const GPUContext& ctx, PhiloxCounter counter, double mean, DenseTensor* out) {
  FillFrom<Exponential>(ctx, counter, out, mean);
}

void TossCoins(const GPUContext& ctx, PhiloxCounter counter, const DenseTensor& x,
               DenseTensor* out) {
  VisitFloatingType(x.dtype(), [&]<typename T>(T) {
    const MaskLoop<T> loop(x.numel(), x.data<T>(), out->data<T>());
    gpu::launch(ctx, loop.grid(ctx), TossEach<T>, loop, counter,
                ctx.NewFault(DescribeBadProbability), x.data<T>(), out->data<T>());
  });
}

void ApplyMask(const GPUContext& ctx, const DenseTensor& x, const uint8_t* mask, double factor,
               DenseTensor* out) {
  Scale(ctx, x, StoredMask{mask}, factor, out);
}

void DrawAndApplyMask(const GPUContext& ctx, PhiloxCounter counter, uint32_t threshold,
                      const DenseTensor& x, uint8_t* mask, double factor, DenseTensor* out) {
  Scale(ctx, x, NewMask{mask, counter, threshold}, factor, out);
}

}  // namespace phi
