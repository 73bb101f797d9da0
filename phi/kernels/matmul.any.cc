#include "phi/kernels/matmul.h"

#include "phi/kernel.h"

namespace phi {

template <typename T, typename DeviceContext>
void MatmulKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                  bool transpose_x, bool transpose_y, DenseTensor* out) {
  MultiplyMatrices(ctx, x, y, transpose_x, transpose_y, out);
}

}  // namespace phi
