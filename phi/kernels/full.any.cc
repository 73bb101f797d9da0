#include "phi/kernel.h"

namespace phi {

template <typename T, typename DeviceContext>
void FullKernel(const DeviceContext& ctx, const Scalar& value, DenseTensor* out) {
  Fill(ctx, value, out);
}

template <typename T, typename DeviceContext>
void EmptyKernel(const DeviceContext& /*ctx*/, DenseTensor* /*out*/) {}

}  // namespace phi
