#include "phi/kernel.h"

namespace phi::sparse {
namespace {

void View(const DenseTensor& part, DenseTensor* out) { out->ViewOf(part, part.strides()); }

}  // namespace

template <typename T, typename DeviceContext>
void ValuesSparseKernel(const DeviceContext& /*ctx*/, const SparseTensor& x, DenseTensor* out) {
  View(x.values(), out);
}

template <typename T, typename DeviceContext>
void IndicesCooKernel(const DeviceContext& /*ctx*/, const SparseCooTensor& x, DenseTensor* out) {
  View(x.indices(), out);
}

template <typename T, typename DeviceContext>
void CrowsCsrKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x, DenseTensor* out) {
  View(x.crows(), out);
}

template <typename T, typename DeviceContext>
void ColsCsrKernel(const DeviceContext& /*ctx*/, const SparseCsrTensor& x, DenseTensor* out) {
  View(x.cols(), out);
}

}  // namespace phi::sparse
