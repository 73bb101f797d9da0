// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/gpu_kernel.h"

// One name must not stand for two templates, and the CPU's kernels have these.
#define OneHotKernel OneHotKernelOnGpu
#define ShardIndexKernel ShardIndexKernelOnGpu

#include "phi/kernels/indexing/gpu/ids.cu"

template void phi::OneHotKernelOnGpu<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ShardIndexKernelOnGpu<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, int, phi::DenseTensor*);

template void phi::ShardIndexKernelOnGpu<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, int, phi::DenseTensor*);
