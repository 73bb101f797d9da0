#include <phi/kernel.h>

#include <cmath>

namespace my::sparse {

void RowNormalizeInferMeta(const phi::MetaTensor& x, phi::MetaTensor* out) {
  phi::RequireRank(x, 2);
  out->share_meta(x);  // The pattern too, so the kernel has only the values to fill.
}

template <typename T, typename DeviceContext>
void RowNormalizeCsrKernel(const DeviceContext& ctx, const phi::SparseCsrTensor& x,
                           phi::SparseCsrTensor* out) {
  constexpr int64_t kRowsPerTask = 512;
  const T* values = x.values().data<T>();
  T* scaled = out->mutable_values()->data<T>();

  phi::VisitIndexType(x.index_dtype(), [&]<typename Index>(Index) {
    const auto* crows = x.crows().data<Index>();
    phi::parallel_for(ctx, x.dims()[0], kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        double sum = 0;
        for (Index i = crows[row]; i < crows[row + 1]; ++i) sum += std::abs(values[i]);
        if (sum == 0) sum = 1;
        for (Index i = crows[row]; i < crows[row + 1]; ++i) {
          scaled[i] = static_cast<T>(values[i] / sum);
        }
      }
    });
  });
}

}  // namespace my::sparse
