#pragma once

#include "phi/core/meta_tensor.h"

namespace phi::distributed {

inline void RequireFloat32Or64(const MetaTensor& x) {
  Require(x.dtype() == DataType::FLOAT32 || x.dtype() == DataType::FLOAT64, x.name(), " is ",
          x.dtype(), " and must be float32 or float64");
}

}  // namespace phi::distributed
