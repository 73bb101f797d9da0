// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/construct_grad.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SparseCsrTensorGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::EntryGradCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::EntryGradCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::ValuesCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::SparseCooTensor*);

template void phi::sparse::ValuesCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SparseCsrTensorGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::EntryGradCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::EntryGradCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::ValuesCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::SparseCooTensor*);

template void phi::sparse::ValuesCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::SparseCsrTensor*);

#endif
