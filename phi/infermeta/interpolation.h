#pragma once

#include <cstdint>

namespace phi::window {

/// The spec passes these by number.
enum class Interpolation : uint8_t {
  kNearest = 0,
  kLinear = 1,
  kBilinear = 2,
  kTrilinear = 3,
  kBicubic = 4,
};

/// `size` times `scale`, rounded down. It is an error if that leaves nothing. The product is first
/// rounded as a `single`-precision scale was, so that 10 times 0.7f is 7.
int64_t ScaledSize(int64_t size, double scale, bool single = false);

/// `size`, which a caller gave for a spatial axis of the result. It is an error if it is below 1.
int64_t GivenSize(int64_t size);

}  // namespace phi::window
