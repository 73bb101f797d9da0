#pragma once

// Which axes the ops with numbers for each channel work on.

#include <string>
#include <utility>

#include "phi/core/error.h"

namespace phi {

/// Of a dense tensor of rank 2 or more. Only whether the channels come first or last matters.
inline int ChannelAxis(int rank, const std::string& data_format) {
  for (const char* name : {"NCHW", "NCL", "NCDHW", "NC"}) {
    if (data_format == name) return 1;
  }
  for (const char* name : {"NHWC", "NLC", "NDHWC"}) {
    if (data_format == name) return rank - 1;
  }
  Fail("data_format is '", data_format, "' and must be NC, NCL, NCHW, NCDHW, NLC, NHWC or NDHWC");
}

/// The `data_format` that a `data_layout` of `affine_channel` stands for.
inline std::string AffineFormat(const std::string& data_layout) {
  if (data_layout == "NCHW") return data_layout;
  if (data_layout == "NHWC" || data_layout == "AnyLayout") return "NHWC";
  Fail("data_layout is '", data_layout, "' and must be NCHW, NHWC or AnyLayout");
}

/// The axes, from the first up to the second, along which the alpha of `prelu` varies.
inline std::pair<int, int> AlphaAxes(int rank, const std::string& data_format,
                                     const std::string& mode) {
  const int axis = ChannelAxis(rank, data_format);
  if (mode == "all") return {0, 0};
  if (mode != "channel" && mode != "element") {
    Fail("mode is '", mode, "' and must be all, channel or element");
  }
  const int lowest = mode == "channel" ? 2 : 1;
  if (rank < lowest) Fail("x must have rank ", lowest, " or more in the mode ", mode);
  return mode == "channel" ? std::pair(axis, axis + 1) : std::pair(1, rank);
}

}  // namespace phi
