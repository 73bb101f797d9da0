#pragma once

#include <cstdint>

namespace phi::distributed {

/// The values of `reduce_type`, which are Paddle's.
enum class ReduceType : uint8_t { kSum, kMax, kMin, kProduct, kAverage };

}  // namespace phi::distributed
