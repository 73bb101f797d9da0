#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"

namespace phi {
namespace {

constexpr int64_t kGrainBlocks = 16;

// `sums` may be `a`.
template <typename T>
void AddBlocks(const T* a, const T* __restrict b, int64_t count, T* sums) {
  for (int64_t i = 0; i < count; ++i) sums[i] = scalar::Add(a[i], b[i]);
}

// A block of the sums stays in the cache while each of the inputs is added to it.
template <typename T>
void AddAll(const CPUContext& ctx, const std::vector<const DenseTensor*>& inputs,
            DenseTensor* out) {
  const int64_t grain = CeilDiv(kGrainBlocks, std::ssize(inputs) - 1);
  cpu::ForEachBlock(ctx, out->numel(), grain, [&](cpu::BlockRange range) {
    cpu::ComputeBlock<T> result(range);
    cpu::ComputeBlock<T> term(range);
    T* sums = result.Overwrite(out);
    const T* so_far = result.Read(*inputs[0]);
    for (size_t i = 1; i < inputs.size(); ++i, so_far = sums) {
      AddBlocks(so_far, term.Read(*inputs[i]), range.count, sums);
    }
    result.Write(sums, out);
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void AddNKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& inputs,
                DenseTensor* out) {
  inputs.size() == 1 ? Copy(ctx, *inputs[0], out) : AddAll<Compute<T>>(ctx, inputs, out);
}

}  // namespace phi
