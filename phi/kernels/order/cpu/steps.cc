#include "phi/kernels/order/steps.h"

#include "phi/backends/cpu/parallel.h"

namespace phi::order {
namespace {

template <typename S>
void TakeSteps(const S step, int64_t begin, int64_t end) {
  for (int64_t i = begin; i < end; ++i) {
    if constexpr (Fallible<S>) {
      if (!step(i)) Fail(S::kDescribe(i, 0, 0));
    } else {
      step(i);
    }
  }
}

}  // namespace

void ForEach(const CPUContext& ctx, int64_t count, const Step& step) {
  constexpr int64_t kGrain = 4096;
  parallel_for(ctx, count, kGrain, [&](int64_t begin, int64_t end) {
    std::visit([=](const auto& chosen) { TakeSteps(chosen, begin, end); }, step);
  });
}

}  // namespace phi::order
