#include "phi/kernels/indexing/ids.h"

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/pick_reader.cuh"

namespace phi {
namespace {

__global__ void MarkClasses(const __grid_constant__ gpu::PickReader classes, int64_t count,
                            float* __restrict__ rows) {
  const PickRule& rule = classes.rule();
  for (const int64_t i : gpu::GridRange(count)) {
    const int64_t value = classes.ValueAt(i);
    classes.Check(i, value);
    if (rule.Accepts(value)) rows[i * rule.num_rows + value] = 1;
  }
}

template <typename T>
__global__ void LocalizeIds(const __grid_constant__ gpu::PickReader ids, int64_t count,
                            indexing::Shard shard, T* __restrict__ local) {
  for (const int64_t i : gpu::GridRange(count)) {
    const int64_t id = ids.ValueAt(i);
    ids.Check(i, id);
    local[i] = static_cast<T>(shard.LocalId(id));
  }
}

}  // namespace

template <typename T, typename DeviceContext>
void OneHotKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  Fill(ctx, 0, out);
  const gpu::PickReader classes(ctx, indexing::ClassesOf(x, out->dims().back()));
  gpu::launch(ctx, gpu::GridFor(ctx, x.numel()), MarkClasses, classes, x.numel(),
              out->data<float>());
}

template <typename T, typename DeviceContext>
void ShardIndexKernel(const DeviceContext& ctx, const DenseTensor& input, int index_num,
                      int nshards, int shard_id, int ignore_value, DenseTensor* out) {
  const gpu::PickReader ids(ctx, indexing::ShardedIds(input, index_num));
  gpu::launch(ctx, gpu::GridFor(ctx, input.numel()), LocalizeIds<T>, ids, input.numel(),
              indexing::Shard(index_num, nshards, shard_id, ignore_value), out->data<T>());
}

}  // namespace phi
