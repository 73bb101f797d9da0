#include "phi/backends/copy.h"
#include "phi/backends/gpu/launch.cuh"
#include "phi/kernels/special/functions.h"

namespace phi::special {
namespace {

// `out` may be `x`.
__global__ void __launch_bounds__(gpu::kThreads)
    EvaluateEach(Function function, int order, const double* x, double* out, int64_t count) {
  for (const int64_t i : gpu::GridRange(count)) out[i] = Evaluate(function, order, x[i]);
}

}  // namespace

// The arithmetic takes far longer than the conversions, which so can be passes of their own.
void Apply(const GPUContext& ctx, Function function, int order, const DenseTensor& x,
           DenseTensor* out) {
  const bool converts = x.dtype() != DataType::FLOAT64;
  DenseTensor wide = Contiguous(ctx, x, DataType::FLOAT64);
  gpu::launch(ctx, gpu::GridFor(ctx, x.numel()), EvaluateEach, function, order, wide.data<double>(),
              (converts ? &wide : out)->data<double>(), x.numel());
  if (converts) Copy(ctx, wide, out);
}

}  // namespace phi::special
