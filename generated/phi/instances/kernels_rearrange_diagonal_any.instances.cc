// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/rearrange/diagonal.any.cc"

#include "phi/kernel.h"

template void phi::TriangleKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*);

template void phi::TriangleIndicesKernel<void, phi::CPUContext>(
    const phi::CPUContext&, int, int, int, bool, phi::DenseTensor*);

template void phi::DiagonalKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::DiagEmbedKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::DiagKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, double, phi::DenseTensor*);

template void phi::EyeKernel<void, phi::CPUContext>(const phi::CPUContext&, phi::DenseTensor*);

template void phi::FillDiagonalKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, double, int, bool, phi::DenseTensor*);

template void phi::FillDiagonalTensorKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t, int, int,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::TriangleKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*);

template void phi::TriangleIndicesKernel<void, phi::GPUContext>(
    const phi::GPUContext&, int, int, int, bool, phi::DenseTensor*);

template void phi::DiagonalKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::DiagEmbedKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::DiagKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, double, phi::DenseTensor*);

template void phi::EyeKernel<void, phi::GPUContext>(const phi::GPUContext&, phi::DenseTensor*);

template void phi::FillDiagonalKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, double, int, bool, phi::DenseTensor*);

template void phi::FillDiagonalTensorKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t, int, int,
    phi::DenseTensor*);

#endif
