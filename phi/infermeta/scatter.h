#pragma once

// What the ops that put values into a tensor share between their rules and their kernels.

#include <cstdint>
#include <string_view>

#include "phi/core/meta_tensor.h"

namespace phi::indexing {

/// What becomes of the values that reach one element.
enum class Reduce : uint8_t { kAssign, kSum, kMean, kProduct, kMax, kMin };

/// By the names of `put_along_axis`.
Reduce ReduceNamed(std::string_view name);

/// By the names of `segment_pool` and the graph ops. An error calls the attribute `argument`.
Reduce PoolingNamed(std::string_view name, std::string_view argument = "pooltype");

/// `what` has the shape `dims`.
void RequireBroadcastsTo(const MetaTensor& x, const Dims& dims, std::string_view what);

/// The length of an int32 or int64 vector or column.
Dim LengthOfIndex(const MetaTensor& index);

}  // namespace phi::indexing
