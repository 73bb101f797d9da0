#include <phi/kernel.h>

namespace my_ops {

template <typename T, typename DeviceContext>
void FirstOnlyKernel(const DeviceContext& ctx, const phi::DenseTensor& x, phi::DenseTensor* out) {
  T* elements = ctx.template Alloc<T>(out);
  if (x.numel() > 0) elements[0] = x.data<T>()[0];
}

}  // namespace my_ops
