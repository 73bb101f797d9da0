#pragma once

#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"

namespace phi::order {

/// One element of the context's memory. On a GPU it waits, so it is for values that decide a size.
template <typename T>
T Fetch(const CPUContext& /*ctx*/, const T* element) {
  return *element;
}

template <typename T>
T Fetch(const GPUContext& ctx, const T* element) {
  return ctx.Read(element);
}

}  // namespace phi::order
