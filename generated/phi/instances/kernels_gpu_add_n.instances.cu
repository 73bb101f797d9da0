// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/gpu_kernel.h"

// One name must not stand for two templates, and the CPU's kernels have these.
#define AddNKernel AddNKernelOnGpu

#include "phi/kernels/gpu/add_n.cu"

template void phi::AddNKernelOnGpu<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<float, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<double, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<phi::complex64, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernelOnGpu<phi::complex128, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);
