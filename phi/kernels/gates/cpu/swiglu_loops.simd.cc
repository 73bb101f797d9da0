#include "phi/kernels/gates/cpu/swiglu_loops.h"

#include "phi/backends/cpu/simd/math.h"
#include "phi/kernels/cpu/stretch.h"

namespace phi::gates {

template <Isa isa, typename T>
[[gnu::flatten]] void SwigluLoops<isa, T>::Forward(int64_t count, const T* gate, const T* value,
                                                   T* out) {
  simd::ForEachStretch<T>(0, count, [&](auto at) {
    const auto x = at.Get(gate);
    at.Put(Multiply(Multiply(x, Sigmoid(x)), at.Get(value)), out);
  });
}

template <Isa isa, typename T>
[[gnu::flatten]] void SwigluLoops<isa, T>::Backward(int64_t count, const T* gate, const T* value,
                                                    const T* out_grad, T* gate_grad,
                                                    T* value_grad) {
  simd::ForEachStretch<T>(0, count, [&](auto at) {
    const auto x = at.Get(gate);
    const auto opening = Sigmoid(x);
    const auto silu = Multiply(x, opening);
    const auto gradient = at.Get(out_grad);
    if (value_grad != nullptr) at.Put(Multiply(gradient, silu), value_grad);
    if (gate_grad == nullptr) return;
    const auto slope = MulAdd(Subtract(x, silu), opening, opening);
    at.Put(Multiply(Multiply(gradient, at.Get(value)), slope), gate_grad);
  });
}

template struct SwigluLoops<simd::kIsa, float>;
template struct SwigluLoops<simd::kIsa, double>;

}  // namespace phi::gates
