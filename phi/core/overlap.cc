#include "phi/core/overlap.h"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace phi {
namespace {

std::pair<intptr_t, intptr_t> AddressRange(const DenseTensor& x) {
  const Extent extent = x.is_contiguous() ? Extent{0, x.numel()} : ExtentOf(x.dims(), x.strides());
  const auto first = reinterpret_cast<intptr_t>(x.bytes());
  return {first + extent.low * SizeOf(x.dtype()), first + extent.high * SizeOf(x.dtype())};
}

}  // namespace

bool MayOverlap(const DenseTensor& a, const DenseTensor& b) {
  if (a.numel() == 0 || b.numel() == 0) return false;
  const auto [a_begin, a_end] = AddressRange(a);
  const auto [b_begin, b_end] = AddressRange(b);
  return a_begin < b_end && b_begin < a_end;
}

bool IsSameView(const DenseTensor& a, const DenseTensor& b) {
  return a.bytes() == b.bytes() && SizeOf(a.dtype()) == SizeOf(b.dtype()) && a.dims() == b.dims() &&
         a.meta().strides == b.meta().strides;
}

bool MayOverlapItself(const DenseTensor& x) {
  if (x.is_contiguous()) return false;
  std::vector<std::pair<int64_t, int64_t>> axes;  // Stride and size.
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (x.dims()[axis] > 1) axes.emplace_back(std::abs(x.meta().strides[axis]), x.dims()[axis]);
  }
  std::sort(axes.begin(), axes.end());
  // Each axis must step past everything that the finer ones span.
  int64_t span = 0;
  for (const auto& [stride, size] : axes) {
    if (stride <= span) return true;
    span += stride * (size - 1);
  }
  return false;
}

}  // namespace phi
