#pragma once

#include "phi/core/meta_tensor.h"

namespace phi {

/// For the InferMeta of a gradient: demands that `given` have the dims that `infer(out)` sets.
template <typename Infer>
void RequireShapeOfResult(const MetaTensor& given, const Infer& infer) {
  DenseTensorMeta meta;
  MetaTensor out(&meta);
  infer(&out);
  Unify(given.dims(), out.dims(), Concat(given.name(), " must have the shape of the op's result"));
}

}  // namespace phi
