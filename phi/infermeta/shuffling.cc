// The ops that move the channels of images about.

#include <string>

#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

ImageAxes CheckedAxes(const MetaTensor& x, int factor, std::string_view name,
                      const std::string& data_format) {
  RequireRank(x, 4);
  Require(factor > 0, name, " is ", factor, " and must be positive");
  return {data_format, "HW"};
}

Dim DivideExactly(Dim size, int64_t divisor, std::string_view what) {
  const Dim quotient = size / divisor;
  if (quotient * divisor != size) {
    Unify(quotient * divisor, size, Concat(what, " must be a multiple of ", divisor));
  }
  return quotient;
}

}  // namespace

void PixelShuffleInferMeta(const MetaTensor& x, int upscale_factor, const std::string& data_format,
                           MetaTensor* out) {
  const ImageAxes axes = CheckedAxes(x, upscale_factor, "upscale_factor", data_format);
  const int64_t area = int64_t{upscale_factor} * upscale_factor;
  Dims dims = x.dims();
  dims.set(axes.channels, DivideExactly(dims[axes.channels], area, "the number of channels"));
  for (const int axis : {axes.first_spatial, axes.first_spatial + 1}) {
    dims.set(axis, dims[axis] * upscale_factor);
  }
  InferRearranged(x, dims, /*keeps_rows=*/true, out);
}

void PixelUnshuffleInferMeta(const MetaTensor& x, int downscale_factor,
                             const std::string& data_format, MetaTensor* out) {
  const ImageAxes axes = CheckedAxes(x, downscale_factor, "downscale_factor", data_format);
  Dims dims = x.dims();
  dims.set(axes.channels, dims[axes.channels] * (int64_t{downscale_factor} * downscale_factor));
  for (const int axis : {axes.first_spatial, axes.first_spatial + 1}) {
    dims.set(axis, DivideExactly(dims[axis], downscale_factor, "the height and the width"));
  }
  InferRearranged(x, dims, /*keeps_rows=*/true, out);
}

void ChannelShuffleInferMeta(const MetaTensor& x, int groups, const std::string& data_format,
                             MetaTensor* out) {
  const ImageAxes axes = CheckedAxes(x, groups, "the number of groups", data_format);
  DivideExactly(x.dims()[axes.channels], groups, "the number of channels");
  out->share_meta(x);
}

}  // namespace phi
