#include "phi/infermeta/pooling.h"

#include <string>
#include <vector>

#include "phi/infermeta/rules.h"
#include "phi/infermeta/sliding.h"
#include "phi/infermeta/window.h"

namespace phi {

void PoolInferMeta(const MetaTensor& x, const IntArray& kernel_size,
                   const std::vector<int>& strides, const std::vector<int>& paddings,
                   bool ceil_mode, const std::string& data_format, const std::string& pooling_type,
                   bool global_pooling, bool adaptive, const std::string& padding_algorithm,
                   int64_t axes, MetaTensor* out) {
  RequireRank(x, axes + 2);
  const window::ImageAxes image(data_format, x.rank());
  const window::Sliding sliding(axes, strides, paddings, padding_algorithm);
  window::TakesMaximum(pooling_type);
  window::RequireArea(x, image);
  if (!global_pooling) RequireList(kernel_size, "kernel_size", axes, 1);
  Dims dims = x.dims();
  for (int axis = 0; axis < axes; ++axis) {
    const int at = image.spatial(axis);
    const Dim given = global_pooling ? 1 : AlongAxis(kernel_size, axis);
    dims.set(at,
             global_pooling || adaptive ? given : sliding.Places(axis, dims[at], given, ceil_mode));
  }
  out->share_meta(x);
  out->set_dims(dims);
}

void Pool3dInferMeta(const MetaTensor& x, const std::vector<int>& kernel_size,
                     const std::vector<int>& strides, const std::vector<int>& paddings,
                     bool ceil_mode, const std::string& data_format,
                     const std::string& pooling_type, bool global_pooling, bool adaptive,
                     const std::string& padding_algorithm, MetaTensor* out) {
  PoolInferMeta(x, {kernel_size.begin(), kernel_size.end()}, strides, paddings, ceil_mode,
                data_format, pooling_type, global_pooling, adaptive, padding_algorithm, 3, out);
}

void PoolGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, const IntArray& kernel_size,
                       const std::vector<int>& strides, const std::vector<int>& paddings,
                       bool ceil_mode, const std::string& data_format,
                       const std::string& pooling_type, bool global_pooling, bool adaptive,
                       const std::string& padding_algorithm, int64_t axes, MetaTensor* x_grad) {
  DenseTensorMeta result;
  MetaTensor out(&result);
  PoolInferMeta(x, kernel_size, strides, paddings, ceil_mode, data_format, pooling_type,
                global_pooling, adaptive, padding_algorithm, axes, &out);
  window::InferGradient(x, result, out_grad, x_grad);
}

void MaxPoolWithIndexInferMeta(const MetaTensor& x, const std::vector<int>& kernel_size,
                               const std::vector<int>& strides, const std::vector<int>& paddings,
                               bool global_pooling, bool adaptive, bool ceil_mode, int64_t axes,
                               MetaTensor* out, MetaTensor* mask) {
  PoolInferMeta(x, {kernel_size.begin(), kernel_size.end()}, strides, paddings, ceil_mode, "NCHW",
                "max", global_pooling, adaptive, "EXPLICIT", axes, out);
  mask->share_meta(*out);
  mask->set_dtype(DataType::INT32);
}

}  // namespace phi
