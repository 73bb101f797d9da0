// Dense convolution over `axes` spatial axes, and the ops that lay out its patches.

#include <algorithm>
#include <string>
#include <vector>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/sliding.h"
#include "phi/infermeta/window.h"

namespace phi {
namespace {

using window::ImageAxes;
using window::Sliding;

ImageAxes RequireOperands(const MetaTensor& x, const MetaTensor& filter, int groups,
                          const std::string& data_format, int axes) {
  RequireRank(x, axes + 2);
  RequireRank(filter, axes + 2);
  Require(groups > 0, "groups is ", groups, " and must be at least 1");
  const Dim first = filter.dims()[0];
  Require(first <= first / groups * groups, "groups must divide the first size of filter");
  return {data_format, x.rank()};
}

void SetResult(const MetaTensor& x, const MetaTensor& filter, const Dims& dims, MetaTensor* out) {
  out->share_meta(x);
  out->set_dims(dims);
  out->set_dtype(CommonDtype(x, filter));
}

// Of the images that a convolution takes to `places`, the size of the least, plus `extra`.
Dim TransposedSize(const Sliding& sliding, int axis, Dim places, Dim taps, int64_t extra) {
  const auto [before, after] = sliding.PaddingOf(axis, places, taps);
  const Dim padded = (places - 1) * sliding.stride(axis) + sliding.Reach(axis, taps) + extra;
  Require(before + after < padded, "the paddings must leave something of the result");
  return padded - (before + after);
}

// The number of patches in an image.
Dim CountPatches(Dim height, Dim width, const std::vector<int>& kernel_sizes,
                 const Sliding& sliding) {
  RequireList(kernel_sizes, "kernel_sizes", 2, 1);
  return sliding.Places(0, height, AlongAxis(kernel_sizes, 0)) *
         sliding.Places(1, width, AlongAxis(kernel_sizes, 1));
}

int64_t CountTaps(const std::vector<int>& kernel_sizes) {
  return AlongAxis(kernel_sizes, 0) * AlongAxis(kernel_sizes, 1);
}

}  // namespace

void ConvInferMeta(const MetaTensor& input, const MetaTensor& filter,
                   const std::vector<int>& strides, const std::vector<int>& paddings,
                   const std::string& padding_algorithm, const std::vector<int>& dilations,
                   int groups, const std::string& data_format, int64_t axes, MetaTensor* out) {
  const ImageAxes image = RequireOperands(input, filter, groups, data_format, axes);
  const Sliding sliding(axes, strides, paddings, padding_algorithm, dilations);
  Dims dims = input.dims();
  Unify(dims[image.channel()], filter.dims()[1] * groups,
        "the channels of input must equal groups times the second size of filter");
  dims.set(image.channel(), filter.dims()[0]);
  for (int axis = 0; axis < axes; ++axis) {
    const int at = image.spatial(axis);
    dims.set(at, sliding.Places(axis, dims[at], filter.dims()[axis + 2]));
  }
  SetResult(input, filter, dims, out);
}

void ConvGradInferMeta(const MetaTensor& input, const MetaTensor& filter,
                       const MetaTensor& out_grad, const std::vector<int>& strides,
                       const std::vector<int>& paddings, const std::string& padding_algorithm,
                       const std::vector<int>& dilations, int groups,
                       const std::string& data_format, int64_t axes, MetaTensor* input_grad,
                       MetaTensor* filter_grad) {
  DenseTensorMeta result;
  MetaTensor out(&result);
  ConvInferMeta(input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format,
                axes, &out);
  window::InferGradient(input, result, out_grad, input_grad);
  window::InferGradient(filter, result, out_grad, filter_grad);
}

void ConvTransposeInferMeta(const MetaTensor& x, const MetaTensor& filter,
                            const std::vector<int>& strides, const std::vector<int>& paddings,
                            const std::vector<int>& output_padding, const IntArray& output_size,
                            const std::string& padding_algorithm, int groups,
                            const std::vector<int>& dilations, const std::string& data_format,
                            int64_t axes, MetaTensor* out) {
  const ImageAxes image = RequireOperands(x, filter, groups, data_format, axes);
  const Sliding sliding(axes, strides, paddings, padding_algorithm, dilations);
  window::RequireArea(x, image);
  if (!output_padding.empty()) RequireList(output_padding, "output_padding", axes, 0);
  if (!output_size.empty()) RequireList(output_size, "output_size", axes, 1);
  Dims dims = x.dims();
  Unify(dims[image.channel()], filter.dims()[0],
        "the channels of x must equal the first size of filter");
  dims.set(image.channel(), filter.dims()[1] * groups);
  for (int axis = 0; axis < axes; ++axis) {
    const int at = image.spatial(axis);
    const int64_t extra = output_padding.empty() ? 0 : AlongAxis(output_padding, axis);
    Require(extra < std::max(sliding.stride(axis), sliding.dilation(axis)),
            "output_padding must be less than the stride or the dilation");
    dims.set(at, TransposedSize(sliding, axis, dims[at], filter.dims()[axis + 2], extra));
    if (output_size.empty()) continue;
    Require(extra == 0, "only one of output_size and output_padding may be given");
    const Dim wanted = AlongAxis(output_size, axis);
    Require(dims[at] <= wanted,
            "output_size must be at least the size that the result has without");
    Require(wanted < dims[at] + sliding.stride(axis),
            "output_size must add less than a stride to the result");
    dims.set(at, wanted);
  }
  SetResult(x, filter, dims, out);
}

void ConvTransposeGradInferMeta(const MetaTensor& x, const MetaTensor& filter,
                                const MetaTensor& out_grad, const std::vector<int>& strides,
                                const std::vector<int>& paddings,
                                const std::vector<int>& output_padding, const IntArray& output_size,
                                const std::string& padding_algorithm, int groups,
                                const std::vector<int>& dilations, const std::string& data_format,
                                int64_t axes, MetaTensor* x_grad, MetaTensor* filter_grad) {
  DenseTensorMeta result;
  MetaTensor out(&result);
  ConvTransposeInferMeta(x, filter, strides, paddings, output_padding, output_size,
                         padding_algorithm, groups, dilations, data_format, axes, &out);
  window::InferGradient(x, result, out_grad, x_grad);
  window::InferGradient(filter, result, out_grad, filter_grad);
}

void Conv3dTransposeInferMeta(const MetaTensor& x, const MetaTensor& filter,
                              const std::vector<int>& strides, const std::vector<int>& paddings,
                              const std::vector<int>& output_padding,
                              const std::vector<int>& output_size,
                              const std::string& padding_algorithm, int groups,
                              const std::vector<int>& dilations, const std::string& data_format,
                              MetaTensor* out) {
  ConvTransposeInferMeta(x, filter, strides, paddings, output_padding,
                         {output_size.begin(), output_size.end()}, padding_algorithm, groups,
                         dilations, data_format, 3, out);
}

void UnfoldInferMeta(const MetaTensor& x, const std::vector<int>& kernel_sizes,
                     const std::vector<int>& strides, const std::vector<int>& paddings,
                     const std::vector<int>& dilations, MetaTensor* out) {
  RequireRank(x, 4);
  const Dims& dims = x.dims();
  const Dim patches = CountPatches(dims[2], dims[3], kernel_sizes,
                                   window::PatchSliding(strides, paddings, dilations));
  out->set_dims({dims[0], dims[1] * CountTaps(kernel_sizes), patches});
  out->set_dtype(x.dtype());
}

void UnfoldGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad,
                         const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
                         const std::vector<int>& paddings, const std::vector<int>& dilations,
                         MetaTensor* x_grad) {
  DenseTensorMeta result;
  MetaTensor out(&result);
  UnfoldInferMeta(x, kernel_sizes, strides, paddings, dilations, &out);
  window::InferGradient(x, result, out_grad, x_grad);
}

void FoldInferMeta(const MetaTensor& x, const std::vector<int>& output_sizes,
                   const std::vector<int>& kernel_sizes, const std::vector<int>& strides,
                   const std::vector<int>& paddings, const std::vector<int>& dilations,
                   MetaTensor* out) {
  RequireRank(x, 3);
  RequireList(output_sizes, "output_sizes", 2, 0);
  const Dim height = AlongAxis(output_sizes, 0);
  const Dim width = AlongAxis(output_sizes, 1);
  Unify(
      x.dims()[2],
      CountPatches(height, width, kernel_sizes, window::PatchSliding(strides, paddings, dilations)),
      "the last size of x must equal the number of patches in the result");
  const Dim channels = x.dims()[1] / CountTaps(kernel_sizes);
  Require(x.dims()[1] <= channels * CountTaps(kernel_sizes),
          "the elements of a patch must divide the second size of x");
  out->set_dims({x.dims()[0], channels, height, width});
  out->set_dtype(x.dtype());
}

}  // namespace phi
