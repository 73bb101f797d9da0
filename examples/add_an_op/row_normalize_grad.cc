#include <phi/kernel.h>

#include <cmath>

namespace my::sparse {

void RowNormalizeGradInferMeta(const phi::MetaTensor& x, const phi::MetaTensor& out_grad,
                               phi::MetaTensor* x_grad) {
  phi::RequireRank(x, 2);
  // vjp sees to this, but anyone may call the op.
  phi::Unify(x.dims(), out_grad.dims(), "out_grad must have the shape of x");
  phi::Unify(x.nnz(), out_grad.nnz(), "out_grad must have the pattern of x");
  x_grad->share_meta(x);
}

// With s the sum of a row's magnitudes and g the output's gradient, that of x[i] is
// (g[i] - sign(x[i]) * (g . x) / s) / s.
template <typename T, typename DeviceContext>
void RowNormalizeCsrGradKernel(const DeviceContext& ctx, const phi::SparseCsrTensor& x,
                               const phi::SparseCsrTensor& out_grad, phi::SparseCsrTensor* x_grad) {
  constexpr int64_t kRowsPerTask = 512;
  const T* values = x.values().data<T>();
  const T* incoming = out_grad.values().data<T>();
  T* outgoing = x_grad->mutable_values()->data<T>();

  phi::VisitIndexType(x.index_dtype(), [&]<typename Index>(Index) {
    const auto* crows = x.crows().data<Index>();
    phi::parallel_for(ctx, x.dims()[0], kRowsPerTask, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        double sum = 0;
        double dot = 0;
        for (Index i = crows[row]; i < crows[row + 1]; ++i) {
          sum += std::abs(values[i]);
          dot += double{incoming[i]} * values[i];
        }
        if (sum == 0) sum = 1;
        for (Index i = crows[row]; i < crows[row + 1]; ++i) {
          const int sign = (values[i] > 0) - (values[i] < 0);
          outgoing[i] = static_cast<T>((incoming[i] - sign * dot / sum) / sum);
        }
      }
    });
  });
}

}  // namespace my::sparse
