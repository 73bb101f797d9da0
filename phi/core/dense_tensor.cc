#include "phi/core/dense_tensor.h"

#include <utility>

#include "phi/core/allocation.h"

namespace phi {
namespace {

bool IsRowMajor(const Shape& dims, const Shape& strides) {
  int64_t expected = 1;
  for (int axis = dims.size() - 1; axis >= 0; --axis) {
    if (dims[axis] != 1 && strides[axis] != expected) return false;
    expected *= dims[axis];
  }
  return true;
}

}  // namespace

Extent ExtentOf(const Shape& dims, const Shape& strides) {
  if (strides.size() != dims.size()) {
    Fail("the shape ", dims, " needs ", dims.size(), " strides, not ", strides);
  }
  if (dims.numel() == 0) return {0, 0};
  Extent extent{0, 1};
  for (int axis = 0; axis < dims.size(); ++axis) {
    int64_t& end = strides[axis] < 0 ? extent.low : extent.high;
    end = CheckedAdd(end, CheckedMultiply(strides[axis], dims[axis] - 1));
  }
  return extent;
}

DenseTensor& DenseTensor::Resize(const Shape& dims) {
  meta_.dims = dims;
  meta_.strides = {};
  meta_.offset = 0;
  SetStorage({}, dims.numel());
  return *this;
}

void DenseTensor::SetView(Ref<Storage> storage, const Shape& strides, int64_t offset) {
  const int64_t numel = dims().numel();
  const auto [low, high] = ExtentOf(dims(), strides);
  if (numel == 0) {
    RequireEmptyShapeFits(dims(), dtype());
    offset = 0;
  }
  const auto byte_at = [&](int64_t element) {
    return CheckedAdd(offset, CheckedMultiply(element, SizeOf(dtype())));
  };
  if (byte_at(low) < 0 || std::cmp_greater(byte_at(high), storage->bytes())) {
    Fail("a view of shape ", dims(), " with strides ", strides, " reaches outside its storage");
  }
  meta_.strides = numel == 0 || IsRowMajor(dims(), strides) ? Shape() : strides;
  meta_.offset = offset;
  SetStorage(std::move(storage), numel);
}

DenseTensor DenseTensor::Strided(const Shape& dims, const Shape& strides, int64_t offset) const {
  DenseTensor view(dims, dtype());
  view.ViewOf(*this, strides, offset);
  return view;
}

DenseTensor MatrixTransposed(const DenseTensor& x) {
  Shape dims = x.dims();
  Shape strides = x.strides();
  std::swap(dims[x.rank() - 2], dims[x.rank() - 1]);
  std::swap(strides[x.rank() - 2], strides[x.rank() - 1]);
  return x.Strided(dims, strides);
}

void DenseTensor::FailAccess(DataType asked) const {
  if (!storage_) Fail("the tensor has no storage yet");
  Fail("the tensor holds ", dtype(), ", and was read as ", asked);
}

}  // namespace phi
