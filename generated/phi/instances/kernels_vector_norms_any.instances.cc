// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/vector_norms.any.cc"

#include "phi/kernel.h"

template void phi::PNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, double, int, bool, phi::DenseTensor*);

template void phi::FrobeniusNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

template void phi::SquaredL2NormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::NormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, double, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ClipByNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, double, phi::DenseTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::PNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, double, int, bool, phi::DenseTensor*);

template void phi::FrobeniusNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

template void phi::SquaredL2NormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::NormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, double, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ClipByNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, double, phi::DenseTensor*, phi::DenseTensor*);

#endif
