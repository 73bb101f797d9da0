#pragma once

// A kernel cannot throw, and a trap would leave the device unusable. It raises a fault instead,
// skips the bad element, and the next wait on its stream throws.

#include <cstdint>
#include <string>
#include <string_view>

namespace phi::gpu {

/// Makes a message of the numbers that the kernel raised the fault with.
using DescribeFault = std::string (*)(int64_t a, int64_t b, int64_t c);

/// Internal: in host memory that the device can write. It holds the first fault since the last
/// wait.
struct FaultRecord {
  unsigned is_written;
  std::string_view op;
  DescribeFault describe;
  int64_t numbers[3];
};

/// What a kernel takes as an argument, and passes to `Raise`. Its members are internal.
struct Fault {
  unsigned* is_claimed;  // In device memory, where millions of threads can ask quickly.
  FaultRecord* record;
  std::string_view op;
  DescribeFault describe;
};

}  // namespace phi::gpu
