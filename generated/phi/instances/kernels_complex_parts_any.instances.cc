// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/complex_parts.any.cc"

#include "phi/kernel.h"

template void phi::ComplexKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ComplexKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::RealKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ImagKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::AsRealKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::AsComplexKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ComplexKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ComplexKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::RealKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ImagKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::AsRealKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::AsComplexKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#endif
