// A complex element is two real ones, so its parts are views.

#include "phi/kernel.h"

namespace phi {
namespace {

// The strides of a complex tensor, in parts.
Shape StridesOfParts(const DenseTensor& z) {
  Shape strides;
  for (const int64_t stride : z.strides()) strides.push_back(2 * stride);
  return strides;
}

// `part` has the dims of `z` and a real dtype.
void ViewPart(const DenseTensor& z, bool imaginary, DenseTensor* part) {
  part->ViewOf(z, StridesOfParts(z), imaginary && z.numel() > 0 ? 1 : 0);
}

bool HoldsWholePairs(const DenseTensor& x) {
  const Shape strides = x.strides();
  for (int axis = 0; axis < x.rank() - 1; ++axis) {
    if (strides[axis] % 2 != 0) return false;
  }
  return strides[x.rank() - 1] == 1;
}

}  // namespace

template <typename T, typename DeviceContext>
void ComplexKernel(const DeviceContext& ctx, const DenseTensor& real, const DenseTensor& imag,
                   DenseTensor* out) {
  for (const bool imaginary : {false, true}) {
    DenseTensor part(out->dims(), kDataTypeOf<T>);
    ViewPart(*out, imaginary, &part);
    Copy(ctx, imaginary ? imag : real, &part);
  }
}

template <typename T, typename DeviceContext>
void RealKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, DenseTensor* out) {
  ViewPart(x, /*imaginary=*/false, out);
}

template <typename T, typename DeviceContext>
void ImagKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, DenseTensor* out) {
  ViewPart(x, /*imaginary=*/true, out);
}

template <typename T, typename DeviceContext>
void AsRealKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, DenseTensor* out) {
  Shape strides = StridesOfParts(x);
  strides.push_back(1);
  out->ViewOf(x, strides);
}

template <typename T, typename DeviceContext>
void AsComplexKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  const DenseTensor pairs = HoldsWholePairs(x) ? x : Clone(ctx, x, x.dtype());
  const Shape in_parts = pairs.strides();
  Shape strides;
  for (int axis = 0; axis < out->rank(); ++axis) strides.push_back(in_parts[axis] / 2);
  out->ViewOf(pairs, strides);
}

}  // namespace phi
