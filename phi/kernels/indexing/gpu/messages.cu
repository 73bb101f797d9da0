#include "phi/kernels/indexing/messages.h"

#include "phi/backends/gpu/launch.cuh"
#include "phi/backends/gpu/walk.h"
#include "phi/kernels/indexing/puts.h"

namespace phi::indexing {
namespace {

// `EdgeOperand`, for a kernel.
template <typename T>
struct EdgeReader {
  explicit EdgeReader(EdgeOperand x)
      : table(x.table.data<T>()), rows(x.rows), blank(x.table.dims()[0]), width(RowSize(x.table)) {}

  __device__ T Read(int64_t edge, int64_t column) const {
    const int64_t row = RowOfEdge(rows, edge);
    return row != blank ? table[row * width + column] : T{0};
  }

  const T* table;
  const int64_t* rows;
  int64_t blank;
  int64_t width;
};

template <typename T>
__global__ void FormElements(EdgeReader<T> x, EdgeReader<T> y, Fold fold, gpu::Divider width,
                             const __grid_constant__ gpu::Walk<3> walk, T* __restrict__ out,
                             int64_t numel) {
  for (const int64_t i : gpu::GridRange(numel)) {
    const auto [edge, column] = width.Divide(i);
    const auto columns = walk.OffsetsAt(column);
    out[i] = Folded(fold, x.Read(edge, columns[1]), y.Read(edge, columns[2]));
  }
}

}  // namespace

void FormMessages(const GPUContext& ctx, EdgeOperand x, EdgeOperand y, bool multiplies,
                  DenseTensor* out) {
  const gpu::Walk<3> walk(AxesOfMessage(*out, x.table, y.table));
  VisitFoldType(out->dtype(), [&]<typename T>(T) {
    gpu::launch(ctx, gpu::GridFor(ctx, out->numel()), FormElements<T>, EdgeReader<T>(x),
                EdgeReader<T>(y), multiplies ? Fold::kProduct : Fold::kSum,
                gpu::Divider(RowSize(*out)), walk, out->data<T>(), out->numel());
  });
}

}  // namespace phi::indexing
