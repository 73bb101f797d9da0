// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/decompositions/matrix_power.any.cc"

#include "phi/kernel.h"

template void phi::MatrixPowerKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::MatrixPowerGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::MatrixPowerKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::MatrixPowerGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#endif
