// gather and embedding, which differ only in what an index means.

#include <string>

#include "phi/infermeta/axis.h"
#include "phi/kernel.h"
#include "phi/kernels/gather_picks.h"

namespace phi {
namespace {

std::string DescribeBadId(int64_t position, int64_t id, int64_t size) {
  return Concat("element ", position, " of x is ", id, "; an id must be a row of weight, in [0, ",
                size, ")");
}

Picks PicksAlong(const Shape& dims, const DenseTensor& index, const Scalar& listed_axis) {
  const int axis = AxisOf(listed_axis, dims.size());
  return GatherPicks(dims, index, axis, axis);
}

Picks EmbeddingPicks(const Shape& dims, const DenseTensor& ids, int64_t padding_idx) {
  return {.index = ids,
          .rule = {.num_rows = dims[0], .lowest = 0, .padding = padding_idx},
          .describe_bad_value = DescribeBadId,
          .num_matrices = 1,
          .width = dims[1]};
}

}  // namespace

template <typename T, typename DeviceContext>
void GatherKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                  const Scalar& axis, DenseTensor* out) {
  CopyPicks(ctx, PicksAlong(x.dims(), index, axis), x, out);
}

template <typename T, typename DeviceContext>
void IndexSelectKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& index,
                       int axis, DenseTensor* out) {
  CopyPicks(ctx, PicksAlong(x.dims(), index, axis), x, out);
}

template <typename T, typename DeviceContext>
void GatherGradKernel(const DeviceContext& ctx, const DenseTensor& index,
                      const DenseTensor& out_grad, const Scalar& axis, DenseTensor* x_grad) {
  SumPicks(ctx, PicksAlong(x_grad->dims(), index, axis), out_grad, x_grad);
}

template <typename T, typename DeviceContext>
void EmbeddingKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& weight,
                     int64_t padding_idx, DenseTensor* out) {
  CopyPicks(ctx, EmbeddingPicks(weight.dims(), x, padding_idx), weight, out);
}

template <typename T, typename DeviceContext>
void EmbeddingDenseGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                              const DenseTensor& out_grad, int64_t padding_idx,
                              DenseTensor* weight_grad) {
  SumPicks(ctx, EmbeddingPicks(weight_grad->dims(), x, padding_idx), out_grad, weight_grad);
}

template <typename T, typename DeviceContext>
void EmbeddingSparseGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                               const DenseTensor& out_grad, int64_t padding_idx,
                               SparseCooTensor* weight_grad) {
  SumPicks(ctx, EmbeddingPicks(weight_grad->dims(), x, padding_idx), out_grad, weight_grad);
}

}  // namespace phi
