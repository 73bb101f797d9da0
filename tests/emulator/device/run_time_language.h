#pragma once

// What NVRTC gives every source, as far as fused kernels use it. Like NVRTC, it has no standard
// header, which also lets the host's compiler build a kernel in a fraction of a second.

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses): the names are CUDA's.

#define __host__
#define __device__
#define __global__
#define __forceinline__ inline
#define __grid_constant__
#define __launch_bounds__(...)

struct dim3 {
  constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}

  unsigned x, y, z;
};

inline dim3 threadIdx, blockIdx, blockDim, gridDim;

inline unsigned __ldcg(const unsigned* from) { return *from; }
inline void __threadfence_system() {}
inline unsigned atomicExch(unsigned* at, unsigned value) {
  return __atomic_exchange_n(at, value, __ATOMIC_RELAXED);
}

#define PHI_FUNCTION(name, List)         \
  extern "C" float name##f(List(float)); \
  extern "C" double name(List(double))
#define PHI_ONE(T) T
#define PHI_TWO(T) T, T
#define PHI_THREE(T) T, T, T
// clang-format off
PHI_FUNCTION(fabs, PHI_ONE); PHI_FUNCTION(sqrt, PHI_ONE); PHI_FUNCTION(exp, PHI_ONE);
PHI_FUNCTION(expm1, PHI_ONE); PHI_FUNCTION(log, PHI_ONE); PHI_FUNCTION(log1p, PHI_ONE);
PHI_FUNCTION(sin, PHI_ONE); PHI_FUNCTION(cos, PHI_ONE); PHI_FUNCTION(tan, PHI_ONE);
PHI_FUNCTION(asin, PHI_ONE); PHI_FUNCTION(acos, PHI_ONE); PHI_FUNCTION(atan, PHI_ONE);
PHI_FUNCTION(sinh, PHI_ONE); PHI_FUNCTION(cosh, PHI_ONE); PHI_FUNCTION(tanh, PHI_ONE);
PHI_FUNCTION(asinh, PHI_ONE); PHI_FUNCTION(acosh, PHI_ONE); PHI_FUNCTION(atanh, PHI_ONE);
PHI_FUNCTION(pow, PHI_TWO); PHI_FUNCTION(fmax, PHI_TWO); PHI_FUNCTION(copysign, PHI_TWO);
PHI_FUNCTION(log2, PHI_ONE); PHI_FUNCTION(log10, PHI_ONE); PHI_FUNCTION(erf, PHI_ONE);
PHI_FUNCTION(floor, PHI_ONE); PHI_FUNCTION(rint, PHI_ONE); PHI_FUNCTION(fmod, PHI_TWO);
PHI_FUNCTION(nextafter, PHI_TWO); PHI_FUNCTION(fma, PHI_THREE);
// clang-format on

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

#include "compiled_kernel.h"

namespace phi::emulator {

template <auto kernel, typename... P>
CompiledKernel Describe(void (* /*kernel*/)(P...)) {
  static_assert(((sizeof(P) % 8 == 0 && alignof(P) == 8) && ...),
                "parameters must need no padding");
  const auto run = [](const unsigned* position, const char* arguments) {
    dim3* variables[] = {&threadIdx, &blockIdx, &blockDim, &gridDim};
    for (int i = 0; i < 4; ++i, position += 3)
      *variables[i] = {position[0], position[1], position[2]};
    struct Call {
      Call(const P&... parameters) { kernel(parameters...); }
    };
    // Braces are evaluated from left to right.
    Call{*reinterpret_cast<const P*>((arguments += sizeof(P)) - sizeof(P))...};
  };
  return {run, {sizeof(P)...}};
}

}  // namespace phi::emulator

/// The stand-in for NVRTC appends this for each kernel.
#define PHI_EXPORT_KERNEL(name)                                        \
  extern "C" [[gnu::visibility("default")]] const auto name##_export = \
      phi::emulator::Describe<name>(name);
