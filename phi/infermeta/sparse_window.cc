// Sparse convolution and pooling, which slide a window over the sites of a grid.

#include <vector>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/window.h"

namespace phi::sparse {
namespace {

// A rulebook has a list for each place of the window, however few sites there are.
constexpr int64_t kMostTaps = int64_t{1} << 20;

// Returns the number of spatial axes.
int RequireSites(const MetaTensor& x) {
  RequireRank(x, 4, 5);
  Require(x.sparse_dim() == x.rank() - 1, "x has ", x.sparse_dim(), " sparse axes and must have ",
          x.rank() - 1, ": all but the channels, which come last");
  return x.rank() - 2;
}

void InferWindow(const MetaTensor& x, const Dims& sizes, const std::vector<int>& paddings,
                 const std::vector<int>& dilations, const std::vector<int>& strides, bool subm,
                 Dim channels, MetaTensor* out) {
  RequireList(paddings, "paddings", sizes.size(), 0);
  RequireList(dilations, "dilations", sizes.size(), 1);
  RequireList(strides, "strides", sizes.size(), 1);
  Require(sizes.numel() <= kMostTaps, "the window must have at most 2^20 places");
  Dims dims = x.dims();
  for (int axis = 0; axis < sizes.size(); ++axis) {
    Require(sizes[axis] > 0, "the window must not be empty");
    if (subm) continue;
    const Dim padded = dims[axis + 1] + 2 * AlongAxis(paddings, axis);
    const Dim reach = (sizes[axis] - 1) * AlongAxis(dilations, axis) + 1;
    Require(reach <= padded, "the dilated window must fit in the padded grid");
    dims.set(axis + 1, (padded - reach) / AlongAxis(strides, axis) + 1);
  }
  dims.set(x.rank() - 1, channels);
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  out->set_layout(x.layout());
  out->set_sparse_dim(x.sparse_dim());
  out->set_index_dtype(x.index_dtype());
  if (subm) out->share_pattern(x);
}

void RequireLikeResult(const SparseTensorMeta& out, const MetaTensor& given) {
  Unify(given.dims(), out.dims, Concat(given.name(), " must have the shape of the result"));
  Require(given.sparse_dim() == out.sparse_dim, given.name(),
          " must have as many sparse axes as x");
}

}  // namespace

void Conv3dInferMeta(const MetaTensor& x, const MetaTensor& kernel,
                     const std::vector<int>& paddings, const std::vector<int>& dilations,
                     const std::vector<int>& strides, int groups, bool subm, MetaTensor* out) {
  const int axes = RequireSites(x);
  RequireRank(kernel, x.rank());
  Require(groups > 0, "groups is ", groups, " and must be at least 1");
  const Dim columns = kernel.dims().back();
  Unify(x.dims().back(), kernel.dims()[axes] * groups,
        "the channels of x must equal groups times the kernel's last size but one");
  Require(columns <= columns / groups * groups, "groups must divide the kernel's last size");
  InferWindow(x, kernel.dims().slice(0, axes), paddings, dilations, strides, subm, columns, out);
  out->set_dtype(CommonDtype(x, kernel));
}

void Conv2dInferMeta(const MetaTensor& x, const MetaTensor& kernel,
                     const std::vector<int>& paddings, const std::vector<int>& dilations,
                     const std::vector<int>& strides, int groups, bool subm, MetaTensor* out) {
  RequireRank(x, 4);
  Conv3dInferMeta(x, kernel, paddings, dilations, strides, groups, subm, out);
}

void Conv3dGradInferMeta(const MetaTensor& x, const MetaTensor& kernel, const MetaTensor& out_grad,
                         const std::vector<int>& paddings, const std::vector<int>& dilations,
                         const std::vector<int>& strides, int groups, bool subm, MetaTensor* x_grad,
                         MetaTensor* kernel_grad) {
  SparseTensorMeta result(Format::COO);
  MetaTensor out(&result);
  Conv3dInferMeta(x, kernel, paddings, dilations, strides, groups, subm, &out);
  RequireLikeResult(result, out_grad);
  x_grad->share_meta(x);
  kernel_grad->share_meta(kernel);
  for (MetaTensor* grad : {x_grad, kernel_grad}) grad->set_dtype(CommonDtype(out, out_grad));
}

void MaxpoolInferMeta(const MetaTensor& x, const std::vector<int>& kernel_sizes,
                      const std::vector<int>& paddings, const std::vector<int>& dilations,
                      const std::vector<int>& strides, MetaTensor* out) {
  const int axes = RequireSites(x);
  RequireList(kernel_sizes, "kernel_sizes", axes, 1);
  Dims sizes;
  for (int axis = 0; axis < axes; ++axis) sizes.push_back(AlongAxis(kernel_sizes, axis));
  InferWindow(x, sizes, paddings, dilations, strides, false, x.dims().back(), out);
}

void MaxpoolGradInferMeta(const MetaTensor& x, const MetaTensor& out, const MetaTensor& out_grad,
                          const std::vector<int>& kernel_sizes, const std::vector<int>& paddings,
                          const std::vector<int>& dilations, const std::vector<int>& strides,
                          MetaTensor* x_grad) {
  SparseTensorMeta result(Format::COO);
  MetaTensor pooled(&result);
  MaxpoolInferMeta(x, kernel_sizes, paddings, dilations, strides, &pooled);
  RequireLikeResult(result, out);
  RequireLikeResult(result, out_grad);
  x_grad->share_meta(x);
  x_grad->set_dtype(CommonDtype(x, out, out_grad));
}

}  // namespace phi::sparse
