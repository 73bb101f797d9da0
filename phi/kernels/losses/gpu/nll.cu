#include "phi/kernels/losses/nll.h"

#include "phi/backends/gpu/launch.cuh"
#include "phi/kernels/cross_entropy.h"

namespace phi::nll {
namespace {

template <typename Step>
__global__ void StepLabels(Step step, gpu::Fault fault) {
  for (const int64_t i : gpu::GridRange(step.labels.count())) {
    if (step.labels.IsBad(i)) {
      gpu::Raise(fault, i, step.labels.classes[i], step.labels.scores.length);
    } else {
      step(i);
    }
  }
}

template <typename T>
__global__ void AverageOne(const T* total_weight, T* sum) {
  *sum = Averaged(*sum, *total_weight);
}

}  // namespace

template <typename Step>
void ForEachLabel(const GPUContext& ctx, const Step& step) {
  gpu::launch(ctx, gpu::GridFor(ctx, step.labels.count()), StepLabels<Step>, step,
              ctx.NewFault(DescribeBadLabel));
}

template void ForEachLabel(const GPUContext&, const Picking<float>&);
template void ForEachLabel(const GPUContext&, const Picking<double>&);
template void ForEachLabel(const GPUContext&, const Placing<float>&);
template void ForEachLabel(const GPUContext&, const Placing<double>&);

void Average(const GPUContext& ctx, const DenseTensor& total_weight, DenseTensor* sum) {
  VisitComputeType(sum->dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, 1, 1), AverageOne<T>, total_weight.data<T>(),
                sum->data<T>());
  });
}

}  // namespace phi::nll
