#pragma once

#include "phi/api/invocation.h"

namespace phi {

/// `RunKernel` for the commonest call, without its bookkeeping: dense inputs on the CPU that need
/// no preparing, and one new result. Returns false, having done nothing, for any other call.
bool TryRunPlainKernel(const Invocation& call, const WrittenKernels& kernels,
                       const CPUContext& ctx);

}  // namespace phi
