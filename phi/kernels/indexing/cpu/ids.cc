#include "phi/kernels/indexing/ids.h"

#include <algorithm>

#include "phi/kernel.h"
#include "phi/kernels/cpu/pick_ranges.h"

namespace phi {

template <typename T, typename DeviceContext>
void OneHotKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  const int64_t width = out->dims().back();
  const DenseTensor checked = indexing::BorrowedRows(ctx, indexing::ClassesOf(x, width));
  const auto* classes = checked.data<int64_t>();
  auto* rows = out->data<float>();
  const int64_t grain = indexing::GrainOfRows(width * SizeOf(out->dtype()));
  parallel_for(ctx, x.numel(), grain, [&](int64_t begin, int64_t end) {
    std::fill(rows + begin * width, rows + end * width, 0.0F);
    for (int64_t i = begin; i < end; ++i) rows[i * width + classes[i]] = 1;
  });
}

template <typename T, typename DeviceContext>
void ShardIndexKernel(const DeviceContext& ctx, const DenseTensor& input, int index_num,
                      int nshards, int shard_id, int ignore_value, DenseTensor* out) {
  const DenseTensor checked = indexing::BorrowedRows(ctx, indexing::ShardedIds(input, index_num));
  const indexing::Shard shard(index_num, nshards, shard_id, ignore_value);
  const auto* ids = checked.data<int64_t>();
  T* local = out->data<T>();
  parallel_for(ctx, input.numel(), indexing::GrainOfRows(0), [=](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) local[i] = static_cast<T>(shard.LocalId(ids[i]));
  });
}

}  // namespace phi
