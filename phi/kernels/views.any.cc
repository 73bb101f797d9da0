#include <algorithm>
#include <optional>
#include <vector>

#include "phi/infermeta/rearranging.h"
#include "phi/kernel.h"

namespace phi {
namespace {

// The strides under which the elements of `x` have the shape `dims`, if there are any. From the
// last axis on, x falls into evenly spaced stretches, and no new axis may straddle two of them.
std::optional<Shape> ReshapedStrides(const DenseTensor& x, const Shape& dims) {
  if (x.is_contiguous()) return ContiguousStrides(dims);
  const Shape old_strides = x.strides();
  Shape strides = dims;
  int old_axis = x.rank() - 1;
  int64_t stride = 1;
  int64_t left = 1;  // The part of the current stretch that no new axis has taken, in steps.
  for (int axis = dims.size() - 1; axis >= 0; --axis) {
    for (; left % dims[axis] != 0; --old_axis) {
      if (x.dims()[old_axis] == 1) continue;
      if (left == 1) stride = old_strides[old_axis];
      if (old_strides[old_axis] != stride * left) return std::nullopt;
      left *= x.dims()[old_axis];
    }
    strides[axis] = stride;
    stride *= dims[axis];
    left /= dims[axis];
  }
  return strides;
}

template <typename DeviceContext>
void Reshape(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  if (const auto strides = ReshapedStrides(x, out->dims())) return out->ViewOf(x, *strides);
  out->ViewOf(Clone(ctx, x, x.dtype()), ContiguousStrides(out->dims()));
}

void Transpose(const DenseTensor& x, const std::vector<int>& perm, DenseTensor* out) {
  const Shape old_strides = x.strides();
  Shape strides;
  for (const int axis : perm) strides.push_back(old_strides[NormalizeAxis(axis, x.rank())]);
  out->ViewOf(x, strides);
}

void TransposeBack(const DenseTensor& x, const std::vector<int>& perm, DenseTensor* out) {
  const Shape old_strides = x.strides();
  Shape strides = old_strides;
  for (int axis = 0; axis < x.rank(); ++axis) {
    strides[NormalizeAxis(perm[axis], x.rank())] = old_strides[axis];
  }
  out->ViewOf(x, strides);
}

void Expand(const DenseTensor& x, DenseTensor* out) {
  const Shape old_strides = x.strides();
  Shape strides;
  for (int axis = x.rank() - out->rank(); axis < x.rank(); ++axis) {
    strides.push_back(axis < 0 || x.dims()[axis] == 1 ? 0 : old_strides[axis]);
  }
  out->ViewOf(x, strides);
}

void Unbind(const DenseTensor& x, int axis, const std::vector<DenseTensor*>& slices) {
  const Shape strides = WithoutAxes(x.strides(), axis);
  const int64_t step = x.strides()[axis];
  for (int64_t i = 0; i < std::ssize(slices); ++i) slices[i]->ViewOf(x, strides, i * step);
}

void SpanGrid(const std::vector<const DenseTensor*>& vectors,
              const std::vector<DenseTensor*>& grids) {
  for (int axis = 0; axis < std::ssize(vectors); ++axis) {
    const DenseTensor& vector = *vectors[axis];
    Shape strides(IntArray(vectors.size()));
    if (vector.rank() > 0) strides[axis] = vector.strides()[0];
    grids[axis]->ViewOf(vector, strides);
  }
}

void Unfold(const DenseTensor& x, int axis, int64_t step, DenseTensor* out) {
  Shape strides = x.strides();
  strides.push_back(strides[axis]);
  strides[axis] *= std::min(step, x.dims()[axis]);
  out->ViewOf(x, strides);
}

}  // namespace

template <typename T, typename DeviceContext>
void ReshapeKernel(const DeviceContext& ctx, const DenseTensor& x, DenseTensor* out) {
  Reshape(ctx, x, out);
}

template <typename T, typename DeviceContext>
void TransposeKernel(const DeviceContext& /*ctx*/, const DenseTensor& x,
                     const std::vector<int>& perm, DenseTensor* out) {
  Transpose(x, perm, out);
}

template <typename T, typename DeviceContext>
void TransposeGradKernel(const DeviceContext& /*ctx*/, const DenseTensor& out_grad,
                         const std::vector<int>& perm, DenseTensor* x_grad) {
  TransposeBack(out_grad, perm, x_grad);
}

template <typename T, typename DeviceContext>
void MatrixTransposeKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, DenseTensor* out) {
  out->ViewOf(x, MatrixTransposed(x).strides());
}

template <typename T, typename DeviceContext>
void ExpandKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, DenseTensor* out) {
  Expand(x, out);
}

template <typename T, typename DeviceContext>
void TensorUnfoldKernel(const DeviceContext& /*ctx*/, const DenseTensor& input, int64_t axis,
                        int64_t step, DenseTensor* out) {
  Unfold(input, NormalizeAxis(axis, input.rank()), step, out);
}

// NOLINTBEGIN(performance-unnecessary-value-param)

template <typename T, typename DeviceContext>
void UnbindKernel(const DeviceContext& /*ctx*/, const DenseTensor& input, int axis,
                  std::vector<DenseTensor*> out) {
  Unbind(input, NormalizeAxis(axis, input.rank()), out);
}

template <typename T, typename DeviceContext>
void MeshgridKernel(const DeviceContext& /*ctx*/, const std::vector<const DenseTensor*>& inputs,
                    std::vector<DenseTensor*> out) {
  SpanGrid(inputs, out);
}

template <typename T, typename DeviceContext>
void BroadcastTensorsKernel(const DeviceContext& /*ctx*/,
                            const std::vector<const DenseTensor*>& input,
                            std::vector<DenseTensor*> out) {
  for (size_t i = 0; i < out.size(); ++i) Expand(*input[i], out[i]);
}

template <typename T, typename DeviceContext>
void AddNGradKernel(const DeviceContext& /*ctx*/, const DenseTensor& out_grad,
                    std::vector<DenseTensor*> inputs_grad) {
  for (DenseTensor* grad : inputs_grad) Expand(out_grad, grad);
}

// NOLINTEND(performance-unnecessary-value-param)

}  // namespace phi
