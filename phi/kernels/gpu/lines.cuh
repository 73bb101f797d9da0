#pragma once

// A thread's view of a `LinePlan`.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/backends/gpu/launch.cuh"
#include "phi/backends/gpu/pack.cuh"
#include "phi/backends/gpu/warp.cuh"
#include "phi/core/convert.h"
#include "phi/kernels/gpu/lines.h"

namespace phi::gpu {

/// The largest value that a team can combine.
inline constexpr size_t kMostCombinedBytes = 24;

/// Blocks have a hundred elements or more each, so no device holds a tensor too large for one grid.
inline Grid GridFor(const LinePlan& plan) {
  const bool spans_warps = 1 << (plan.across_bits + plan.down_bits) > kWarpSize;
  const int partials = spans_warps ? plan.threads / kWarpSize << plan.across_bits : 0;
  return {static_cast<unsigned>(plan.blocks_per_piece.divisor() * plan.pieces),
          static_cast<unsigned>(plan.threads), partials * kMostCombinedBytes};
}

/// Combines `term(first)`, `term(first + 1)` and so on, pairwise. `count` is a power of 2.
template <int count, typename Combine, typename Term>
__device__ __forceinline__ auto Pairwise(const Combine& combine, const Term& term, int first = 0) {
  if constexpr (count == 1) {
    return term(first);
  } else {
    return combine(Pairwise<count / 2>(combine, term, first),
                   Pairwise<count / 2>(combine, term, first + count / 2));
  }
}

/// The elements that fall to the calling thread, numbered by slot. `N` and `width` are the plan's
/// `pack` and `width`; slot `i` is in the thread's line `i % width`. A thread beyond the last line
/// has no elements, and still joins in `Combined`.
template <int N, int width = 1>
class Share {
  // Bools are read as bytes, which forgives values other than 1.
  template <typename T>
  using Stored = std::conditional_t<std::same_as<T, bool>, uint8_t, T>;

 public:
  __device__ explicit Share(const LinePlan& plan) : plan_(plan) {
    const int thread = static_cast<int>(threadIdx.x);
    const auto [piece, block] = plan.blocks_per_piece.Divide(blockIdx.x);
    const int team = thread >> (plan.across_bits + plan.down_bits);
    piece_ = static_cast<int>(piece);
    line_ = block * (plan.threads >> plan.down_bits) + (team << plan.across_bits) + column();
    const auto [item, inner_line] = plan.inner.Divide(line_);
    const int64_t left = item < plan.outer ? plan.length - piece_start() : 0;
    const int length = static_cast<int>(std::min<int64_t>(left, plan.piece_length));
    const int turn_bits = plan.down_bits + plan.run_bits;
    const int last_run = (length & ((1 << turn_bits) - 1)) - start();
    count_ = ((length >> turn_bits << plan.run_bits) + std::clamp(last_run, 0, run())) * width;
    first_ = ((item * plan.length + piece_start() + start()) * plan.inner.divisor() + inner_line) *
             width;
  }

  __device__ int count() const { return count_; }
  __device__ int64_t line() const { return line_; }
  __device__ int64_t piece_start() const { return int64_t{piece_} * plan_.piece_length; }

  /// True for one thread of each piece, and of each line.
  __device__ bool leads_piece() const { return count_ > 0 && start() == 0; }
  __device__ bool leads_line() const { return leads_piece() && piece_ == 0; }

  /// Of the piece, in the plan's `results()`.
  __device__ int64_t result() const { return OffsetIn(plan_.pieces, piece_); }
  /// Of the line's element `index`.
  __device__ int64_t OffsetOf(int64_t index) const { return OffsetIn(plan_.length, index); }

  /// The index within the piece of what is in `slot`. For a `width` of 1.
  __device__ int IndexOf(int slot) const {
    return start() + (slot >> plan_.run_bits << plan_.run_bits << plan_.down_bits) +
           (slot & (run() - 1));
  }

  /// The slot that holds the line's element `index`, or -1. For a `width` of 1.
  __device__ int SlotOf(int64_t index) const {
    if (index < piece_start() || index >= piece_start() + plan_.piece_length) return -1;
    const int within = static_cast<int>(index - piece_start());
    const int slot =
        (within >> plan_.down_bits >> plan_.run_bits << plan_.run_bits) + (within & (run() - 1));
    return IndexOf(slot) == within ? slot : -1;
  }

  /// Whether each `N` slots hold neighbours, from an index that is a multiple of `N`.
  __device__ bool in_runs() const { return run() == N; }

  /// Whether the thread's elements of `x` are whole, aligned packs.
  template <typename T>
  __device__ bool MovesPacks(const T* x) const {
    return (width > 1 || in_runs()) && count_ % N == 0 &&
           reinterpret_cast<uintptr_t>(x + first_) % alignof(Pack<T, N>) == 0;
  }

  /// The first `slots` slots, with `padding` in those that are empty. All the loads are issued
  /// before the first is used.
  template <typename Value, int slots, typename T>
  __device__ __forceinline__ Pack<Value, slots> Read(const T* x, T padding) const {
    return MovesPacks(x) ? ReadPacks<Value, slots>(x, padding, 0)
                         : ReadItems<Value, slots>(x, padding, 0);
  }

  /// Its two ways, from the slot `from` on.
  template <typename Value, int slots, typename T>
  __device__ __forceinline__ Pack<Value, slots> ReadPacks(const T* x, T padding, int from) const {
    const Stored<T>* next = At(x, from);
    Pack<Stored<T>, N> packs[slots / N];
#pragma unroll
    for (int k = 0; k < slots / N; ++k, next += plan_.pack_step) {
#pragma unroll
      for (Stored<T>& item : packs[k].items) item = padding;
      if (k * N < count_ - from) packs[k] = Load<N>(next);
    }
    Pack<Value, slots> values;
#pragma unroll
    for (int i = 0; i < slots; ++i) values[i] = static_cast<T>(packs[i / N][i % N]);
    return values;
  }

  template <typename Value, int slots, typename T>
  __device__ __forceinline__ Pack<Value, slots> ReadItems(const T* x, T padding, int from) const {
    const Stored<T>* next = At(x, from);
    const int64_t to_next_pack = plan_.pack_step - (N - 1) * plan_.item_step;
    Stored<T> items[slots];
#pragma unroll
    for (int i = 0; i < slots; ++i) {
      items[i] = padding;
      if (i < count_ - from) items[i] = *next;
      next += i % N < N - 1 ? plan_.item_step : to_next_pack;
    }
    Pack<Value, slots> values;
#pragma unroll
    for (int i = 0; i < slots; ++i) values[i] = static_cast<T>(items[i]);
    return values;
  }

  /// Stores `value(slot)` for each of the thread's elements, of which there are at most `slots`.
  template <int slots, typename T, typename Function>
  __device__ __forceinline__ void Write(T* out, const Function& value) const {
    T* next = out + first_;
    const bool in_packs = MovesPacks(out);
#pragma unroll
    for (int first = 0; first < slots; first += N, next += plan_.pack_step) {
      if (first >= count_) return;
      Pack<T, N> pack;
#pragma unroll
      for (int i = 0; i < N; ++i) pack[i] = Convert<T>(value(first + i));
      if (in_packs) {
        Store(pack, next);
      } else {
        T* item = next;
#pragma unroll
        for (int i = 0; i < N; ++i, item += plan_.item_step) {
          if (first + i < count_) *item = pack[i];
        }
      }
    }
  }

  /// Combines the `value`s of the threads that share a piece, in a fixed order, and gives each the
  /// result. The whole block must call. `combine` is commutative.
  template <typename T, typename Combine>
  __device__ __forceinline__ T Combined(T value, const Combine& combine) const {
    static_assert(sizeof(T) <= kMostCombinedBytes);
    const int team = 1 << (plan_.across_bits + plan_.down_bits);
    value = WithinWarp(value, combine, team < kWarpSize ? team : kWarpSize);
    if (team <= kWarpSize) return value;

    const int thread = static_cast<int>(threadIdx.x);
    const int lane = thread % kWarpSize;
    T* partials = dynamic_shared<T>();
    if (lane == column()) partials[(thread / kWarpSize << plan_.across_bits) + lane] = value;
    __syncthreads();
    const int count = team / kWarpSize << plan_.across_bits;
    partials += (thread & -team) / kWarpSize << plan_.across_bits;
    value = partials[lane & (count - 1)];
#pragma unroll 1
    for (int i = lane + kWarpSize; i < count; i += kWarpSize) value = combine(value, partials[i]);
    __syncthreads();  // The next call writes there again.
    return WithinWarp(value, combine, count < kWarpSize ? count : kWarpSize);
  }

 private:
  __device__ int run() const { return 1 << plan_.run_bits; }
  __device__ int column() const { return threadIdx.x & ((1 << plan_.across_bits) - 1); }
  // The index within the piece of the thread's first element.
  __device__ int start() const {
    return (threadIdx.x >> plan_.across_bits & ((1 << plan_.down_bits) - 1)) << plan_.run_bits;
  }

  __device__ int64_t OffsetIn(int64_t length, int64_t index) const {
    const auto [item, inner_line] = plan_.inner.Divide(line_);
    return ((item * length + index) * plan_.inner.divisor() + inner_line) * width;
  }

  // `slot` starts a pack.
  template <typename T>
  __device__ const Stored<T>* At(const T* x, int slot) const {
    return reinterpret_cast<const Stored<T>*>(x) + first_ + slot / N * plan_.pack_step;
  }

  // Combines the lanes that have the same column, in each group of `lanes`.
  template <typename T, typename Combine>
  __device__ __forceinline__ T WithinWarp(T value, const Combine& combine, int lanes) const {
    const int lane = static_cast<int>(threadIdx.x % kWarpSize);
#pragma unroll 1
    for (int distance = 1 << plan_.across_bits; distance < lanes; distance *= 2) {
      value = combine(value, Shuffle(value, lane ^ distance));
    }
    return value;
  }

  const LinePlan& plan_;
  int64_t line_;
  int64_t first_;
  int piece_;
  int count_;
};

}  // namespace phi::gpu
