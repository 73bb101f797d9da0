#pragma once

#include "phi/backends/gpu/context.h"
#include "phi/backends/gpu/library.h"
#include "phi/core/export.h"

struct cusparseContext;  // A cusparseHandle_t points to one.

namespace phi::gpu {

/// A handle that is set to the context's stream, and is the caller's alone until the lease ends.
/// phi loads cuSPARSE for itself alone, so link it to call its functions.
PHI_API HandlePool<cusparseContext*>::Lease CusparseHandle(const GPUContext& ctx);

}  // namespace phi::gpu
