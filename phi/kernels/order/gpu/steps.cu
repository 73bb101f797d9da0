// The steps, and the tallies that follow some of them.

#include "phi/kernels/order/steps.h"

#include <cstdint>

#include "phi/backends/copy.h"
#include "phi/backends/gpu/launch.cuh"
#include "phi/kernels/gather_picks.h"
#include "phi/kernels/order/tally.h"

namespace phi::order {
namespace {

constexpr int64_t kMostSharedBins = 8192;

template <typename S>
__global__ void TakeSteps(const S step, int64_t count, gpu::Fault fault) {
  for (const int64_t i : gpu::GridRange(count)) {
    if constexpr (Fallible<S>) {
      if (!step(i)) gpu::Raise(fault, i);
    } else {
      step(i);
    }
  }
}

// With `shared_bins`, a block counts for itself first.
template <typename Index>
__global__ void CountBins(const Index* bins, int64_t count, int shared_bins,
                          unsigned long long* totals) {
  auto* own = gpu::dynamic_shared<unsigned>();
  const auto thread = static_cast<int>(threadIdx.x);
  for (int bin = thread; bin < shared_bins; bin += gpu::kThreads) own[bin] = 0;
  __syncthreads();
  for (const int64_t i : gpu::GridRange(count)) {
    if (shared_bins > 0) {
      atomicAdd(own + bins[i], 1U);
    } else {
      atomicAdd(totals + bins[i], 1ULL);
    }
  }
  __syncthreads();
  for (int bin = thread; bin < shared_bins; bin += gpu::kThreads) {
    if (own[bin] != 0) atomicAdd(totals + bin, static_cast<unsigned long long>(own[bin]));
  }
}

}  // namespace

void ForEach(const GPUContext& ctx, int64_t count, const Step& step) {
  const auto launch = [&]<typename S>(const S& chosen) {
    gpu::Fault fault{};
    if constexpr (Fallible<S>) fault = ctx.NewFault(S::kDescribe);
    gpu::launch(ctx, gpu::GridFor(ctx, count), TakeSteps<S>, chosen, count, fault);
  };
  std::visit(launch, step);
}

void Tally(const GPUContext& ctx, const DenseTensor& bins, const DenseTensor* weights,
           DenseTensor* out) {
  if (weights != nullptr) return SumPicks(ctx, GatherPicks(out->dims(), bins, 0, 0), *weights, out);
  Fill(ctx, 0, out);
  const int64_t shared_bins = out->numel() <= kMostSharedBins ? out->numel() : 0;
  // A block sees several elements for each of its bins, to repay handing them on.
  gpu::Grid grid = gpu::GridFor(ctx, CeilDiv(bins.numel(), 4 + 8 * shared_bins / gpu::kThreads));
  grid.shared_bytes = shared_bins * sizeof(unsigned);
  VisitIndexType(bins.dtype(), [&]<typename Index>(Index) {
    gpu::launch(ctx, grid, CountBins<Index>, bins.data<Index>(), bins.numel(),
                static_cast<int>(shared_bins), reinterpret_cast<unsigned long long*>(out->bytes()));
  });
}

}  // namespace phi::order
