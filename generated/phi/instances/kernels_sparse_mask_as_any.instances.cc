// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/mask_as.any.cc"

#include "phi/kernel.h"

template void phi::sparse::MaskAsCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskAsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::MaskCooAsCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskCooAsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCsrTensor*);

template void phi::sparse::MaskCsrAsCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskCsrAsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::MaskAsCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskAsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::MaskCooAsCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskCooAsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCsrTensor*);

template void phi::sparse::MaskCsrAsCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCooTensor*);

template void phi::sparse::MaskCsrAsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#endif
