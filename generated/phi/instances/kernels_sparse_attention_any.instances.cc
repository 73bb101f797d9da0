// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/attention.any.cc"

#include "phi/kernel.h"

template void phi::sparse::FusedAttentionCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor*, phi::DenseTensor*,
    phi::SparseCsrTensor*);

template void phi::sparse::FusedAttentionCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::FusedAttentionCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor*, phi::DenseTensor*,
    phi::SparseCsrTensor*);

template void phi::sparse::FusedAttentionCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

#endif
