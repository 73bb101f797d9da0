// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/full.any.cc"

#include "phi/kernel.h"

template void phi::FullKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, phi::DenseTensor*);

template void phi::EmptyKernel<void, phi::CPUContext>(const phi::CPUContext&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::FullKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, phi::DenseTensor*);

template void phi::EmptyKernel<void, phi::GPUContext>(const phi::GPUContext&, phi::DenseTensor*);

#endif
