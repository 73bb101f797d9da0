// gather and embedding, which differ only in what an index means.

#include "phi/infermeta/axis.h"
#include "phi/kernel.h"
#include "phi/kernels/cpu/picks.h"

namespace phi {
namespace {

constexpr int64_t kGrain = 16384;

// `row_of(value, position)` checks one value of `index`, and says which row it picks.
template <typename RowOf>
void ReadIndex(const CPUContext& ctx, const DenseTensor& index, cpu::Picks* picks,
               const RowOf& row_of) {
  auto* rows = picks->rows.data<int64_t>();
  VisitIndexType(index.dtype(), [&]<typename Index>(Index) {
    const auto* values = index.data<Index>();
    parallel_for(ctx, index.numel(), kGrain, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) rows[i] = row_of(values[i], i);
    });
  });
}

cpu::Picks GatherPicks(const CPUContext& ctx, const Shape& dims, const DenseTensor& index,
                       const Scalar& listed_axis) {
  const int axis = AxisOf(listed_axis, dims.size());
  cpu::Picks picks(ctx, dims, axis, index.numel());
  ReadIndex(ctx, index, &picks, [axis, size = dims[axis]](int64_t value, int64_t position) {
    if (value < -size || value >= size) {
      Fail("element ", position, " of index is ", value, " and axis ", axis, " of x has size ",
           size, "; an index must be in [", -size, ", ", size, ")");
    }
    return value < 0 ? value + size : value;
  });
  return picks;
}

cpu::Picks EmbeddingPicks(const CPUContext& ctx, const Shape& dims, const DenseTensor& ids,
                          int64_t padding_idx) {
  cpu::Picks picks(ctx, dims, 0, ids.numel());
  ReadIndex(ctx, ids, &picks,
            [padding_idx, size = dims[0], blank = picks.blank()](int64_t id, int64_t position) {
              if (id < 0 || id >= size) {
                Fail("element ", position, " of x is ", id,
                     "; an id must be a row of weight, in [0, ", size, ")");
              }
              return id == padding_idx ? blank : id;
            });
  return picks;
}

}  // namespace

template <typename T, typename DeviceContext>
void GatherKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                  const Scalar& axis, DenseTensor* out) {
  cpu::CopyPicks(ctx, GatherPicks(ctx, x.dims(), index, axis), x, out);
}

template <typename T, typename DeviceContext>
void GatherGradKernel(const DeviceContext& ctx, const DenseTensor& index,
                      const DenseTensor& out_grad, const Scalar& axis, DenseTensor* x_grad) {
  cpu::SumPicks(ctx, GatherPicks(ctx, x_grad->dims(), index, axis), out_grad, x_grad);
}

template <typename T, typename DeviceContext>
void EmbeddingKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& weight,
                     int64_t padding_idx, DenseTensor* out) {
  cpu::CopyPicks(ctx, EmbeddingPicks(ctx, weight.dims(), x, padding_idx), weight, out);
}

template <typename T, typename DeviceContext>
void EmbeddingDenseGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                              const DenseTensor& out_grad, int64_t padding_idx,
                              DenseTensor* weight_grad) {
  const cpu::Picks picks = EmbeddingPicks(ctx, weight_grad->dims(), x, padding_idx);
  cpu::SumPicks(ctx, picks, out_grad, weight_grad);
}

template <typename T, typename DeviceContext>
void EmbeddingSparseGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                               const DenseTensor& out_grad, int64_t padding_idx,
                               SparseCooTensor* weight_grad) {
  const cpu::Picks picks = EmbeddingPicks(ctx, weight_grad->dims(), x, padding_idx);
  cpu::SumPicks(ctx, picks, out_grad, weight_grad);
}

}  // namespace phi
