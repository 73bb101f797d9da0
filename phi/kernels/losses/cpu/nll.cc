#include "phi/kernels/losses/nll.h"

#include "phi/kernel.h"
#include "phi/kernels/cross_entropy.h"

namespace phi::nll {

template <typename Step>
void ForEachLabel(const CPUContext& ctx, const Step& step) {
  constexpr int64_t kGrain = 2048;
  const auto& labels = step.labels;
  parallel_for(ctx, labels.count(), kGrain, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      if (labels.IsBad(i)) Fail(DescribeBadLabel(i, labels.classes[i], labels.scores.length));
      step(i);
    }
  });
}

template void ForEachLabel(const CPUContext&, const Picking<float>&);
template void ForEachLabel(const CPUContext&, const Picking<double>&);
template void ForEachLabel(const CPUContext&, const Placing<float>&);
template void ForEachLabel(const CPUContext&, const Placing<double>&);

void Average(const CPUContext& /*ctx*/, const DenseTensor& total_weight, DenseTensor* sum) {
  VisitComputeType(sum->dtype(), [&]<typename T>(T) {
    *sum->data<T>() = Averaged(*sum->data<T>(), *total_weight.data<T>());
  });
}

}  // namespace phi::nll
