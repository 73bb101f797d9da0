#include "phi/core/shape.h"

#include <algorithm>
#include <ostream>

namespace phi {

Shape::Shape(std::span<const int64_t> sizes) {
  if (sizes.size() > kMaxRank) {
    Fail("a tensor has at most ", kMaxRank, " axes, and [", Join(sizes), "] has ", sizes.size());
  }
  std::copy(sizes.begin(), sizes.end(), sizes_);
  rank_ = static_cast<int>(sizes.size());
}

Shape Shape::slice(int first, int last) const {
  Shape part;
  for (int axis = first; axis < last; ++axis) part.push_back((*this)[axis]);
  return part;
}

int64_t Shape::numel() const {
  int64_t product = 1;
  bool overflow = false;
  for (const int64_t size : *this) {
    if (size == 0) return 0;
    overflow |= __builtin_mul_overflow(product, size, &product);
  }
  if (overflow) Fail("the number of elements of shape ", *this, " overflows int64");
  return product;
}

void Shape::FailAxis(int axis) const { Fail("a shape of rank ", rank_, " has no axis ", axis); }

Shape ContiguousStrides(const Shape& shape) {
  Shape strides = shape;
  int64_t stride = 1;
  for (int axis = shape.size() - 1; axis >= 0; --axis) {
    strides[axis] = stride;
    stride = CheckedMultiply(stride, std::max<int64_t>(shape[axis], 1));
  }
  return strides;
}

int NormalizeAxis(int64_t axis, int rank) {
  if (axis < -rank || axis >= rank) Fail("a tensor of rank ", rank, " has no axis ", axis);
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

std::string ToString(const Shape& shape) { return Concat('[', Join(shape), ']'); }

std::ostream& operator<<(std::ostream& stream, const Shape& shape) {
  return stream << ToString(shape);
}

}  // namespace phi
