#pragma once

// InferMeta functions that any spec may name.

#include "phi/core/export.h"
#include "phi/core/meta_tensor.h"
#include "phi/core/scalar.h"

namespace phi {

/// The output is like `x`. A sparse one shares its pattern.
PHI_API void UnchangedInferMeta(const MetaTensor& x, MetaTensor* out);

/// Like `x`, in `dtype`.
PHI_API void CastInferMeta(const MetaTensor& x, DataType dtype, MetaTensor* out);

/// A new tensor.
PHI_API void CreateInferMeta(const IntArray& shape, DataType dtype, MetaTensor* out);

/// Broadcasts and promotes.
PHI_API void ElementwiseInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out);

/// NumPy's `matmul`: leading axes broadcast, and a vector counts as one row or column.
PHI_API void MatmulInferMeta(const MetaTensor& x, const MetaTensor& y, bool transpose_x,
                             bool transpose_y, MetaTensor* out);

/// A matrix, or a batch of them, times one vector.
PHI_API void MvInferMeta(const MetaTensor& x, const MetaTensor& vec, MetaTensor* out);

}  // namespace phi
