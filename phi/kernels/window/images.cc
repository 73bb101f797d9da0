#include "phi/kernels/window/images.h"

namespace phi::window {

DenseTensor ImagesOf(const DenseTensor& x, ImageAxes axes) {
  const Shape own = x.strides();
  Shape dims{x.dims()[0], 1, 1, 1, x.dims()[axes.channel()]};
  Shape strides{own[0], 0, 0, 0, own[axes.channel()]};
  for (int axis = 0; axis < axes.count; ++axis) {
    dims[kChannelAxis - axes.count + axis] = x.dims()[axes.spatial(axis)];
    strides[kChannelAxis - axes.count + axis] = own[axes.spatial(axis)];
  }
  return x.Strided(dims, strides);
}

DenseTensor Permuted(const DenseTensor& x, std::initializer_list<int> axes) {
  const Shape own = x.strides();
  Shape dims;
  Shape strides;
  for (const int axis : axes) {
    dims.push_back(x.dims()[axis]);
    strides.push_back(own[axis]);
  }
  return x.Strided(dims, strides);
}

DenseTensor Narrowed(const DenseTensor& x, int axis, int64_t first, int64_t count, int64_t step) {
  Shape dims = x.dims();
  Shape strides = x.strides();
  const int64_t offset = first * strides[axis];
  dims[axis] = count;
  if (count > 1) strides[axis] *= step;
  return x.Strided(dims, strides, offset);
}

}  // namespace phi::window
