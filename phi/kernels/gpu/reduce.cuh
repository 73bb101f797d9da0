#pragma once

// The kernel of a pass. A fold is a struct with
//
//   Element, Value, State         what it reads, computes in, and keeps for a line
//   padding()                     an element that changes no result
//   Start(share)                  the state before any element
//   Absorb<n>(state, value, ...)  that after `value(0)` to `value(n - 1)`, from a given slot on
//   Combine(a, b)                 of two states; commutative
//   Write(state, share, offset)   stores the result of a piece

#include "phi/kernels/gpu/lines.cuh"
#include "phi/kernels/gpu/reduce.h"

namespace phi::gpu {

/// For the launch bounds. A fold names it if ptxas would otherwise spill to fit one block more.
template <typename Fold>
inline constexpr int kLeastBlocksOf = 0;

template <typename Fold>
  requires(Fold::kLeastBlocks > 0)
inline constexpr int kLeastBlocksOf<Fold> = Fold::kLeastBlocks;

template <typename Fold, int width>
static __global__ void __launch_bounds__(kThreads, kLeastBlocksOf<Fold>)
    FoldPieces(const __grid_constant__ LinePlan plan, const Fold fold,
               const typename Fold::Element* __restrict__ x) {
  using T = typename Fold::Element;
  using Value = typename Fold::Value;
  using State = typename Fold::State;
  constexpr int kSlots = FoldSlots(kDataTypeOf<T>);
  const Share<width == 1 ? kPackSize<T> : width, width> share(plan);

  State states[width];
#pragma unroll
  for (State& state : states) state = fold.Start(share);
  const auto absorb = [&](const Value* values, int slot) {
#pragma unroll
    for (int line = 0; line < width; ++line) {
      const auto value = [&](int i) { return values[i * width + line]; };
      states[line] = fold.template Absorb<kSlots / width>(states[line], value, share, slot);
    }
  };
  if (share.MovesPacks(x)) {
    // Narrow elements are loaded two rounds at a time, to keep enough bytes in flight.
    constexpr int kAhead = sizeof(T) < 4 ? 2 * kSlots : kSlots;
#pragma unroll 1
    for (int slot = 0; slot < share.count(); slot += kAhead) {
      const auto values = share.template ReadPacks<Value, kAhead>(x, fold.padding(), slot);
#pragma unroll
      for (int i = 0; i < kAhead; i += kSlots) absorb(values.items + i, slot + i);
    }
  } else {
#pragma unroll 1
    for (int slot = 0; slot < share.count(); slot += kSlots) {
      absorb(share.template ReadItems<Value, kSlots>(x, fold.padding(), slot).items, slot);
    }
  }
#pragma unroll
  for (State& state : states) {
    state = share.Combined(state, [](State a, State b) { return Fold::Combine(a, b); });
  }
  if (!share.leads_piece()) return;
  const int64_t result = share.result();
#pragma unroll
  for (int line = 0; line < width; ++line) fold.Write(states[line], share, result + line);
}

/// Queues a pass over `x`. `plan` may have a width if `wide`.
template <bool wide, typename Fold>
void LaunchPass(const GPUContext& ctx, const LinePlan& plan, const DenseTensor& x,
                const Fold& fold) {
  using T = typename Fold::Element;
  constexpr int kWidth = wide ? FoldWidth(kDataTypeOf<T>) : 1;
  launch(ctx, GridFor(plan), plan.width == 1 ? FoldPieces<Fold, 1> : FoldPieces<Fold, kWidth>, plan,
         fold, x.data<T>());
}

/// The same for any real `x`, with the fold `make(T{})`.
template <bool wide, typename MakeFold>
void LaunchFold(const GPUContext& ctx, const LinePlan& plan, const DenseTensor& x,
                const MakeFold& make) {
  VisitDataType(x.dtype(), [&]<typename T>(T element) {
    if constexpr (!Complex<T>) LaunchPass<wide>(ctx, plan, x, make(element));
  });
}

}  // namespace phi::gpu
