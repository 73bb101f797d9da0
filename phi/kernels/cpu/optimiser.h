#pragma once

#include <array>
#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/optimiser_rules.h"

namespace phi::optimiser {

template <typename T>
using StateArrays = std::array<T*, kMaxStates>;

/// Applies `rule` to `count` weights, of float or double. No two of the arrays overlap.
template <Isa isa, typename T>
void StepLoop(const Rule& rule, const Pace<T>& pace, const T* grad, int64_t count, T* weights,
              const StateArrays<T>& states);

}  // namespace phi::optimiser
