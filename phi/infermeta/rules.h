#pragma once

// Rules that InferMeta functions share. `Unify`, `Broadcast` and `Require` are in core/dim.h.
// A broken rule throws; the caller adds the op's name and the shapes of its inputs.

#include <span>

#include "phi/core/export.h"
#include "phi/core/meta_tensor.h"
#include "phi/core/scalar.h"

namespace phi {

PHI_API void RequireRank(const MetaTensor& x, int rank);
PHI_API void RequireRank(const MetaTensor& x, int lowest, int highest);

PHI_API void RequireDtype(const MetaTensor& x, DataType dtype);

/// int32 or int64.
PHI_API void RequireIndexDtype(const MetaTensor& x);

/// The dtype that the inputs promote to.
template <std::same_as<MetaTensor>... Rest>
DataType CommonDtype(const MetaTensor& first, const Rest&... rest) {
  DataType dtype = first.dtype();
  ((dtype = PromoteTypes(dtype, rest.dtype())), ...);
  return dtype;
}

/// Gives the dense `out` the dims that `inputs` broadcast to, their common layout, and the LoD of
/// the first one whose rows are its rows.
PHI_API void InferBroadcast(std::span<const MetaTensor> inputs, MetaTensor* out);

}  // namespace phi
