// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/selection.any.cc"

#include "phi/kernel.h"

template void phi::sparse::DiagonalCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCsrTensor*);

template void phi::sparse::EyeCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, phi::SparseCooTensor*);

template void phi::sparse::PruneCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, double, phi::SparseCooTensor*);

template void phi::sparse::PruneCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, double, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::DiagonalCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCooTensor*);

template void phi::sparse::DiagonalCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, int, int, int, phi::SparseCsrTensor*);

template void phi::sparse::EyeCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, phi::SparseCooTensor*);

template void phi::sparse::PruneCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, double, phi::SparseCooTensor*);

template void phi::sparse::PruneCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, double, phi::SparseCsrTensor*);

#endif
