#pragma once

// Sorts and scans of device memory, on CUB. They are queued on the context's stream.

#include <cstdint>

#include "phi/backends/gpu/context.h"
#include "phi/core/export.h"

namespace phi::gpu {

/// Sorts pairs by the lowest `bits` bits of their keys, stably. The outputs overlap no input.
/// `Key` is uint32_t or uint64_t, and `Value` is int64_t.
template <typename Key, typename Value>
PHI_API void SortPairs(const GPUContext& ctx, const Key* keys, const Value* values, int64_t count,
                       int bits, Key* sorted_keys, Value* sorted_values);

/// `sums[i]` is the sum of the `terms` before i. They may be the same array. `T` is int32_t or
/// int64_t.
template <typename T>
PHI_API void ExclusiveSum(const GPUContext& ctx, const T* terms, int64_t count, T* sums);

}  // namespace phi::gpu
