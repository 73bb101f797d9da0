#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::scan {

/// The sums so far of `count` floats or doubles, taken in double. The pointers are to the first
/// elements to visit, and `step` is 1 or -1. Sums of terms of one sign never turn back.
template <Isa isa, typename T, int step>
void RunningSum(const T* x, T* out, int64_t count);

/// The same down `width` adjacent columns, whose rows are `pitch` apart. It may be negative.
/// `sums` has the sums so far, and is updated.
template <Isa isa, typename T>
void RunningColumnSums(const T* x, T* out, int64_t rows, int64_t pitch, int64_t width,
                       double* sums);

}  // namespace phi::scan
