#pragma once

// How `flip` and the padding ops read their arguments. InferMeta and the kernels both ask here.

#include <cstdint>
#include <string_view>

#include "phi/infermeta/axes.h"

namespace phi {

/// What lies beyond the ends of an axis.
enum class Edge : uint8_t { kConstant, kReflect, kReplicate, kCircular };

Edge EdgeNamed(std::string_view mode);

/// The `paddings` of `pad3d` as those of `pad`: two for each of five axes, the first axis first.
IntArray PaddingsOfAllAxes(const IntArray& paddings, std::string_view data_format);

inline AxisSet FlippedAxes(const IntArray& axis, int rank) {
  return axis.empty() ? AxisSet() : ReducedAxes(axis, rank);
}

}  // namespace phi
