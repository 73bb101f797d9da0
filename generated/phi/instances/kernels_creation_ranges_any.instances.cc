// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/creation/ranges.any.cc"

#include "phi/kernel.h"

template void phi::ArangeKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, phi::DenseTensor*);

template void phi::ArangeWithNumbersKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::LinspaceKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*);

template void phi::LinspaceWithNumbersKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, phi::DenseTensor*);

template void phi::LogspaceKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, phi::DenseTensor*);

template void phi::LogspaceWithNumbersKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, double, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ArangeKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, phi::DenseTensor*);

template void phi::ArangeWithNumbersKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::LinspaceKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*);

template void phi::LinspaceWithNumbersKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, phi::DenseTensor*);

template void phi::LogspaceKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, phi::DenseTensor*);

template void phi::LogspaceWithNumbersKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, double, phi::DenseTensor*);

#endif
