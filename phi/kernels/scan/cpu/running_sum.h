#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::scan {

/// The sums so far of `count` floats or doubles, taken in double. The pointers are to the first
/// elements to visit, and `step` is 1 or -1. Sums of terms of one sign never turn back.
template <Isa isa, typename T, int step>
void RunningSum(const T* x, T* out, int64_t count);

}  // namespace phi::scan
