#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/sequence/host_arrays.h"

namespace phi {

template <typename T, typename DeviceContext>
void NumelKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* size) {
  Fill(ctx, x.dims().numel(), size);
}

template <typename T, typename DeviceContext>
void ShapeKernel(const DeviceContext& ctx, const DenseTensor& input, DenseTensor* out) {
  if (input.rank() == 0) return;
  WriteFromHost(ctx, std::vector<T>(input.dims().begin(), input.dims().end()), out->data<T>());
}

}  // namespace phi
