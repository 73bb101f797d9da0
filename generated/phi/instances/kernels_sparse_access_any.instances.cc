// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/access.any.cc"

#include "phi/kernel.h"

template void phi::sparse::ValuesSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

template void phi::sparse::IndicesCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CrowsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::ColsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::ValuesSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

template void phi::sparse::IndicesCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CrowsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::ColsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

#endif
