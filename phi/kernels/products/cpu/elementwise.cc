#include "phi/kernels/products/elementwise.h"

#include <array>

#include "phi/infermeta/products.h"
#include "phi/kernel.h"
#include "phi/kernels/reduction_axes.h"

namespace phi {
namespace {

template <typename T>
void MultiplyLoop(void* out, const void* const* inputs, const Scalar* /*attributes*/,
                  int64_t count) {
  const auto* x = static_cast<const T*>(inputs[0]);
  const auto* y = static_cast<const T*>(inputs[1]);
  for (int64_t i = 0; i < count; ++i) static_cast<T*>(out)[i] = scalar::Multiply(x[i], y[i]);
}

}  // namespace

void products::MultiplyElements(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                                DenseTensor* out) {
  const DataType dtype = ComputeType(out->dtype());
  const std::array<cpu::PointwiseInput, 2> inputs{{{&x, dtype}, {&y, dtype}}};
  VisitDataType(dtype, [&]<typename T>(T) {
    if constexpr (sizeof(T) >= 4) {
      cpu::RunPointwise(ctx, {MultiplyLoop<T>, inputs, nullptr, dtype}, out);
    }
  });
}

template <typename T, typename DeviceContext>
void CrossKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y, int axis,
                 DenseTensor* out) {
  constexpr int64_t kGrain = 4096;
  const int64_t step = AxisSplit::At(x.dims(), CrossAxis(x.dims(), axis)).inner;
  const T* left = x.data<T>();
  const T* right = y.data<T>();
  T* result = out->data<T>();
  parallel_for(ctx, x.numel() / 3, kGrain, [=](int64_t begin, int64_t end) {
    int64_t inner = begin % step;
    for (int64_t i = begin; i < end; ++i) {
      products::CrossAt(left, right, result, 3 * i - 2 * inner, step);
      if (++inner == step) inner = 0;
    }
  });
}

}  // namespace phi
