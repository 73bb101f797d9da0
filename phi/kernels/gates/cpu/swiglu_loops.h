#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::gates {

/// For float and double.
template <Isa isa, typename T>
struct SwigluLoops {
  static void Forward(int64_t count, const T* gate, const T* value, T* out);
  /// Either gradient may be null.
  static void Backward(int64_t count, const T* gate, const T* value, const T* out_grad,
                       T* gate_grad, T* value_grad);
};

}  // namespace phi::gates
