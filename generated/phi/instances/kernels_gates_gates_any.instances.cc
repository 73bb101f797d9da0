// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/gates/gates.any.cc"

#include "phi/kernel.h"

template void phi::SwigluKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, phi::DenseTensor*);

template void phi::SwigluGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::MaxoutKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::MaxoutGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, int, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::SwigluKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, phi::DenseTensor*);

template void phi::SwigluGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::MaxoutKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::MaxoutGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, int, phi::DenseTensor*);

#endif
