#include "phi/kernels/products/elementwise.h"

#include <array>

#include "phi/backends/gpu/formula_kernel.cuh"
#include "phi/gpu_kernel.h"
#include "phi/infermeta/products.h"
#include "phi/kernels/reduction_axes.h"

namespace phi {
namespace {

struct Product {
  static constexpr int kInputs = 2;
  static constexpr int kAttributes = 0;
  static constexpr unsigned kConditions = 0;
  using Types =
      gpu::TypeList<int32_t, int64_t, float16, bfloat16, float, double, complex64, complex128>;

  template <typename At>
  static __device__ auto Apply(const At& at) {
    return scalar::Multiply(at.input(0), at.input(1));
  }
};

template <typename T>
__global__ void CrossVectors(const T* x, const T* y, T* out, int64_t count, int64_t step,
                             gpu::Divider by_step) {
  for (const int64_t i : gpu::GridRange(count)) {
    products::CrossAt(x, y, out, 3 * i - 2 * by_step.Divide(i).remainder, step);
  }
}

}  // namespace

void products::MultiplyElements(const GPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                                DenseTensor* out) {
  const std::array<FormulaInput, 2> inputs{{{&x}, {&y}}};
  gpu::FindFormulaLauncher<Product>(out->dtype())(ctx, inputs, nullptr, out);
}

template <typename T, typename DeviceContext>
void CrossKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y, int axis,
                 DenseTensor* out) {
  const int64_t count = x.numel() / 3;
  if (count == 0) return;
  const int64_t step = AxisSplit::At(x.dims(), CrossAxis(x.dims(), axis)).inner;
  gpu::launch(ctx, gpu::GridFor(ctx, count), CrossVectors<T>, x.data<T>(), y.data<T>(),
              out->data<T>(), count, step, gpu::Divider(step));
}

}  // namespace phi
