#pragma once

// The loops of the optimisers, for float and double. No two of a loop's arrays overlap.

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::cpu {

template <Isa isa, typename T>
void SgdLoop(T learning_rate, const T* grad, int64_t count, T* param);

/// The numbers of one step. The bias corrections are folded into `step_size` and `epsilon`.
template <typename T>
struct AdamStep {
  T beta1;
  T beta2;
  T step_size;
  T epsilon;
};

/// `moment2_max` is null unless the step is AMSGrad's.
template <Isa isa, typename T>
void AdamLoop(AdamStep<T> step, const T* grad, int64_t count, T* param, T* moment1, T* moment2,
              T* moment2_max);

}  // namespace phi::cpu
