#include "phi/kernels/special/special.h"

#include "phi/kernel.h"

namespace phi {

template <typename T, typename DeviceContext>
void ErfinvKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kErfinv, 0, x, out);
}

template <typename T, typename DeviceContext>
void LgammaKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kLgamma, 0, x, out);
}

template <typename T, typename DeviceContext>
void PolygammaKernel(const DeviceContext& ctx, const DenseTensor& x, int n, DenseTensor* out) {
  special::Apply(ctx, special::Function::kPolygamma, n, x, out);
}

template <typename T, typename DeviceContext>
void I0Kernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kBessel, 0, x, out);
}

template <typename T, typename DeviceContext>
void I0eKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kScaledBessel, 0, x, out);
}

template <typename T, typename DeviceContext>
void I1Kernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kBessel, 1, x, out);
}

template <typename T, typename DeviceContext>
void I1eKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  special::Apply(ctx, special::Function::kScaledBessel, 1, x, out);
}

}  // namespace phi
