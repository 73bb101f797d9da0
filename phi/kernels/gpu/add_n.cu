// One launch adds many tensors, whose addresses travel in its arguments.

#include <algorithm>
#include <vector>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/pack_loop.cuh"

namespace phi {
namespace {

constexpr int kMaxTerms = 256;

template <typename T>
struct Terms {
  const T* arrays[kMaxTerms];
  int count;
};

// `out` may be the first of the terms.
template <typename T>
__global__ void __launch_bounds__(gpu::kThreads)
    AddTerms(gpu::PackLoop<gpu::kPackSize<T>> loop, const __grid_constant__ Terms<T> terms,
             T* out) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    auto sums = gpu::ConvertEach<Compute<T>>(gpu::Load<N>(terms.arrays[0] + first));
#pragma unroll 4
    for (int term = 1; term < terms.count; ++term) {
      const auto next = gpu::ConvertEach<Compute<T>>(gpu::Load<N>(terms.arrays[term] + first));
#pragma unroll
      for (int i = 0; i < N; ++i) sums[i] = scalar::Add(sums[i], next[i]);
    }
    gpu::Store(gpu::ConvertEach<T>(sums), out + first);
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void AddNKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& inputs,
                DenseTensor* out) {
  const auto unaligned = std::ranges::find_if_not(
      inputs, [](const DenseTensor* input) { return gpu::IsAligned(input->bytes()); });
  const gpu::PackLoop<gpu::kPackSize<T>> loop(
      out->numel(), out->bytes(), unaligned != inputs.end() ? (*unaligned)->bytes() : nullptr);
  Terms<T> terms{};
  for (size_t i = 0; i < inputs.size(); ++i) {
    terms.arrays[terms.count++] = inputs[i]->data<T>();
    if (terms.count < kMaxTerms && i + 1 < inputs.size()) continue;
    gpu::launch(ctx, loop.grid(ctx), AddTerms<T>, loop, terms, out->data<T>());
    terms = {{out->data<T>()}, 1};
  }
}

}  // namespace phi
