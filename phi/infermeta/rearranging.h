#pragma once

// What the rules and the kernels of the ops that only move elements about have in common.

#include <string>
#include <string_view>

#include "phi/core/meta_tensor.h"

namespace phi {

/// `sizes`, which are `Dims` or a `Shape`, without one axis or two.
template <typename Sizes>
Sizes WithoutAxes(const Sizes& sizes, int axis, int other = -1) {
  Sizes rest;
  for (int i = 0; i < sizes.size(); ++i) {
    if (i != axis && i != other) rest.push_back(sizes[i]);
  }
  return rest;
}

/// `dims` with a new axis, which becomes `axis`.
inline Dims WithAxis(const Dims& dims, int axis, Dim size) {
  Dims longer = dims.slice(0, axis);
  longer.push_back(size);
  for (int i = axis; i < dims.size(); ++i) longer.push_back(dims[i]);
  return longer;
}

/// Where a batch of images keeps its axes, as a `data_format` says.
struct ImageAxes {
  /// `spatial` is "HW" or "DHW".
  ImageAxes(std::string_view data_format, std::string_view spatial) {
    if (data_format == Concat("NC", spatial)) return;
    Require(data_format == Concat('N', spatial, 'C'), "data_format is '", data_format,
            "' and must be 'NC", spatial, "' or 'N", spatial, "C'");
    channels = static_cast<int>(spatial.size()) + 1;
    first_spatial = 1;
  }

  int channels = 1;
  int first_spatial = 2;
};

/// Elements of x under `dims`. The layout stays if the rank does, and the LoD if the rows do.
inline void InferRearranged(const MetaTensor& x, const Dims& dims, bool keeps_rows,
                            MetaTensor* out) {
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  if (dims.size() == x.rank()) out->set_layout(x.layout());
  if (keeps_rows) out->share_lod(x);
}

/// For the gradient of an op whose InferMeta function is `forward(x, arguments..., out)`.
template <typename Forward, typename... Arguments>
void InferGradOf(Forward forward, const MetaTensor& x, const MetaTensor& out_grad,
                 MetaTensor* x_grad, const Arguments&... arguments) {
  DenseTensorMeta meta;
  MetaTensor out(&meta);
  forward(x, arguments..., &out);
  Unify(out_grad.dims(), out.dims(), "out_grad must have the shape of the op's result");
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

}  // namespace phi
