#pragma once

// How the kernels of the softmax family hand tensors to their leaf loops.

#include <cstdint>

#include "phi/backends/cpu/pointwise.h"
#include "phi/infermeta/axes.h"
#include "phi/kernels/cpu/blocks.h"
#include "phi/kernels/cpu/softmax_loops.h"

namespace phi::cpu::softmax {

/// Calls `visit(loops, placed block)` for the blocks of a non-empty `x`, on the context's threads.
template <typename T, typename Visit>
void ForEachBlock(const CPUContext& ctx, const DenseTensor& x, int axis, const Visit& visit) {
  constexpr int64_t kElements = 2048;  // With its results, well within the first-level cache.
  constexpr int64_t kGrain = 4096;
  const AxisSplit split = AxisSplit::At(x.dims(), WorkingAxis(axis, x.rank()));
  // Long columns go in narrower blocks, which stay in the second-level cache and feed more threads.
  const int64_t width = split.length > 256 ? kSoftmaxColumns / 4 : kSoftmaxColumns;
  const Blocks blocks(
      split,
      {.elements = kElements, .width = width, .columns = kSoftmaxColumns, .cuts_axis = false});
  blocks.ForEach(ctx, kGrain, [&](const PlacedBlock& placed) {
    VisitIsa([&](auto isa) { visit(SoftmaxLoops<isa, T>{}, placed); });
  });
}

/// The elements of an input as `T`, converted if they must be.
template <typename T>
class Input {
 public:
  Input(const CPUContext& ctx, const DenseTensor& x)
      : tensor_(Contiguous(ctx, x, kDataTypeOf<T>)), first_(tensor_.data<T>()) {}

  const T* at(int64_t offset) const { return first_ + offset; }

 private:
  DenseTensor tensor_;
  const T* first_;
};

/// An output to compute as `T`. `Finish` rounds it to a half if it is one.
template <typename T>
class Output {
 public:
  Output(const CPUContext& ctx, DenseTensor* out)
      : ctx_(ctx),
        out_(out),
        tensor_(IsHalf(out->dtype()) ? ctx.Empty(out->dims(), kDataTypeOf<T>) : *out),
        first_(tensor_.data<T>()) {}

  T* at(int64_t offset) const { return first_ + offset; }

  void Finish() {
    if (IsHalf(out_->dtype())) Copy(ctx_, tensor_, out_);
  }

 private:
  const CPUContext& ctx_;
  DenseTensor* out_;
  DenseTensor tensor_;
  T* first_;
};

}  // namespace phi::cpu::softmax
