#pragma once

#include <string_view>

#include "phi/core/error.h"

namespace phi::window {

/// Whether `pooling_type` asks for the maximum, and not for the mean.
inline bool TakesMaximum(std::string_view pooling_type) {
  if (pooling_type != "max" && pooling_type != "avg") {
    Fail("pooling_type is \"", pooling_type, "\" and must be max or avg");
  }
  return pooling_type == "max";
}

}  // namespace phi::window
