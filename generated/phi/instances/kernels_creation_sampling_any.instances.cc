// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/creation/sampling.any.cc"

#include "phi/kernel.h"

template void phi::RandintKernel<void, phi::CPUContext>(
    const phi::CPUContext&, int, int, phi::DenseTensor*);

template void phi::RandpermKernel<void, phi::CPUContext>(const phi::CPUContext&, phi::DenseTensor*);

template void phi::MultinomialKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, bool, phi::DenseTensor*);

template void phi::TruncatedGaussianKernel<void, phi::CPUContext>(
    const phi::CPUContext&, double, double, int, double, double, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::RandintKernel<void, phi::GPUContext>(
    const phi::GPUContext&, int, int, phi::DenseTensor*);

template void phi::RandpermKernel<void, phi::GPUContext>(const phi::GPUContext&, phi::DenseTensor*);

template void phi::MultinomialKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, bool, phi::DenseTensor*);

template void phi::TruncatedGaussianKernel<void, phi::GPUContext>(
    const phi::GPUContext&, double, double, int, double, double, phi::DenseTensor*);

#endif
