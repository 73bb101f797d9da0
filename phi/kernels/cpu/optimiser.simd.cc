// A plain loop for each rule, which the compiler vectorises. They round alike on every ISA.

#include "phi/kernels/cpu/optimiser.h"

namespace phi::optimiser {
namespace {

// What the loop only reads comes by value, so that no store can seem to change it.
template <typename OneRule, typename T>
void StepEach(const OneRule rule, const Pace<T> pace, const T* __restrict grad, int64_t count,
              T* __restrict weights, const StateArrays<T> states) {
  for (int64_t i = 0; i < count; ++i) {
    std::array<T, OneRule::kNumStates> state;
    for (int k = 0; k < OneRule::kNumStates; ++k) state[k] = states[k][i];
    rule.Step(pace, grad[i], weights[i], state);
    for (int k = 0; k < OneRule::kNumStates; ++k) states[k][i] = state[k];
  }
}

}  // namespace

template <Isa isa, typename T>
[[gnu::flatten]] void StepLoop(const Rule& rule, const Pace<T>& pace, const T* grad, int64_t count,
                               T* weights, const StateArrays<T>& states) {
  std::visit([&](const auto& one) { StepEach(one, pace, grad, count, weights, states); }, rule);
}

template void StepLoop<Isa::PHI_ISA>(const Rule&, const Pace<float>&, const float*, int64_t, float*,
                                     const StateArrays<float>&);
template void StepLoop<Isa::PHI_ISA>(const Rule&, const Pace<double>&, const double*, int64_t,
                                     double*, const StateArrays<double>&);

}  // namespace phi::optimiser
