// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/index_select.any.cc"

#include "phi/kernel.h"

template void phi::sparse::IndexSelectCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::IndexSelectCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, int,
    phi::SparseCsrTensor*);

template void phi::sparse::IndexSelectCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::IndexSelectCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::IndexSelectCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::IndexSelectCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, int,
    phi::SparseCsrTensor*);

template void phi::sparse::IndexSelectCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::IndexSelectCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

#endif
