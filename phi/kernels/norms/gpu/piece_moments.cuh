#pragma once

// What the sweeps of the normalisations share. See phi/kernels/gpu/softmax.cuh for sweeps.

#include <algorithm>

#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/softmax.cuh"
#include "phi/kernels/norms/moments.h"

namespace phi::norms {

using gpu::softmax::ShareOf;

/// Elements of each tensor that a thread holds.
template <typename T>
inline constexpr int kHeld = gpu::softmax::kSlotsFor<T, 2>;

template <typename T>
using Held = gpu::Pack<Compute<T>, kHeld<T>>;

template <typename T>
__device__ __forceinline__ Held<T> ReadHeld(const ShareOf<T>& share, const T* x) {
  return share.template Read<Compute<T>, kHeld<T>>(x, T{});
}

template <typename T>
gpu::LinePlan PlanLines(const GPUContext& ctx, const AxisSplit& split,
                        int threads = gpu::softmax::kMostThreads<T>) {
  return gpu::LinePlan(
      ctx, split,
      {.pack = gpu::kPackSize<T>, .usual = kHeld<T>, .most = kHeld<T>, .threads = threads});
}

/// The sums over the piece of `first(slot)`, and of that times `second(slot)`.
template <typename T, typename First, typename Second>
__device__ __forceinline__ TwoSums SumsOfPiece(const ShareOf<T>& share, const First& first,
                                               const Second& second) {
  Compute<T> plain = 0;
  Compute<T> products = 0;
#pragma unroll
  for (int slot = 0; slot < kHeld<T>; ++slot) {
    if (slot >= share.count()) continue;
    plain += first(slot);
    products = std::fma(first(slot), second(slot), products);
  }
  const auto merge = [](const TwoSums& a, const TwoSums& b) { return TwoSums::Merge(a, b); };
  return share.Combined(TwoSums{plain, products}, merge);
}

/// The sweep of one tensor whose summary is its moments: about their mean, or else about 0.
template <typename T>
struct OverMoments {
  using Element = T;
  using Number = Compute<T>;
  using Summary = Moments;

  OverMoments(const gpu::LinePlan& plan, const T* elements, bool about_mean)
      : x(elements), length(plan.length), piece_length(plan.piece_length), is_centred(about_mean) {}

  bool summarizes() const { return true; }

  __device__ __forceinline__ Held<T> Read(const ShareOf<T>& share) const {
    return ReadHeld(share, x);
  }

  __device__ __forceinline__ Moments Summarize(const ShareOf<T>& share, const Held<T>& held) const {
    const auto count = static_cast<double>(std::min(piece_length, length - share.piece_start()));
    Number centre = 0;
    if (is_centred) {
      const auto element = [&](int slot) { return held[slot]; };
      centre = static_cast<Number>(gpu::softmax::SumOfPiece<kHeld<T>>(share, element) / count);
    }
    const auto deviation = [&](int slot) { return held[slot] - centre; };
    const TwoSums sums = SumsOfPiece<T>(share, deviation, deviation);
    return is_centred ? Moments::About(centre, count, sums) : Moments{count, 0, sums.second};
  }

  const T* x;
  int64_t length;
  int64_t piece_length;
  bool is_centred;
};

}  // namespace phi::norms
