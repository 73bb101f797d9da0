#include "phi/kernels/gates/swiglu.h"

#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/gates/cpu/swiglu_loops.h"

namespace phi::gates {
namespace {

Pairs Widened(const CPUContext& ctx, const Pairs& pairs, DataType dtype) {
  return {Converted(ctx, &pairs.x, dtype),
          Converted(ctx, pairs.y.initialized() ? &pairs.y : nullptr, dtype)};
}

// Calls `visit(loops, count, offset among the pairs, offset in the result)` for runs within rows.
template <typename T, typename Visit>
void ForEachRun(const CPUContext& ctx, const PairLayout& layout, const Visit& visit) {
  constexpr int64_t kGrain = 4096;
  parallel_for(ctx, layout.rows * layout.width, kGrain, [&](int64_t begin, int64_t end) {
    while (begin < end) {
      const int64_t column = begin % layout.width;
      const int64_t count = std::min(layout.width - column, end - begin);
      VisitIsa([&](auto isa) {
        visit(SwigluLoops<isa, T>{}, count, begin / layout.width * layout.step() + column, begin);
      });
      begin += count;
    }
  });
}

}  // namespace

void Swiglu(const CPUContext& ctx, const Pairs& pairs, DenseTensor* out) {
  const PairLayout layout(pairs, *out);
  VisitComputeType(out->dtype(), [&]<typename T>(T) {
    const Pairs inputs = Widened(ctx, pairs, kDataTypeOf<T>);
    DenseTensor results = StandIn(ctx, out, kDataTypeOf<T>);
    ForEachRun<T>(ctx, layout, [&](auto loops, int64_t count, int64_t pair, int64_t result) {
      loops.Forward(count, inputs.x.data<T>() + pair, layout.Values<T>(inputs) + pair,
                    results.data<T>() + result);
    });
    Deliver(ctx, results, out);
  });
}

void SwigluGrad(const CPUContext& ctx, const Pairs& pairs, const DenseTensor& out_grad,
                DenseTensor* x_grad, DenseTensor* y_grad) {
  const PairLayout layout(pairs, out_grad);
  VisitComputeType(out_grad.dtype(), [&]<typename T>(T) {
    const Pairs inputs = Widened(ctx, pairs, kDataTypeOf<T>);
    const DenseTensor gradient = Converted(ctx, &out_grad, kDataTypeOf<T>);
    const Pairs results{StandIn(ctx, x_grad, kDataTypeOf<T>), StandIn(ctx, y_grad, kDataTypeOf<T>)};
    ForEachRun<T>(ctx, layout, [&](auto loops, int64_t count, int64_t pair, int64_t result) {
      const auto own = [pair](T* first) { return first == nullptr ? nullptr : first + pair; };
      loops.Backward(count, inputs.x.data<T>() + pair, layout.Values<T>(inputs) + pair,
                     gradient.data<T>() + result, own(DataOrNull<T>(results.x)),
                     own(layout.Values<T>(results)));
    });
    Deliver(ctx, results.x, x_grad);
    Deliver(ctx, results.y, y_grad);
  });
}

}  // namespace phi::gates
