// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/gpu_kernel.h"

// One name must not stand for two templates, and the CPU's kernels have these.
#define CrossKernel CrossKernelOnGpu

#include "phi/kernels/products/gpu/elementwise.cu"

template void phi::CrossKernelOnGpu<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::CrossKernelOnGpu<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::CrossKernelOnGpu<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::CrossKernelOnGpu<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::CrossKernelOnGpu<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::CrossKernelOnGpu<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);
