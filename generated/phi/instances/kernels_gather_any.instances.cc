// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/gather.any.cc"

#include "phi/kernel.h"

template void phi::GatherKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::GatherGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::EmbeddingKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::DenseTensor*);

template void phi::EmbeddingDenseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::DenseTensor*);

template void phi::EmbeddingSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::IndexSelectKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::GatherKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::GatherGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::EmbeddingKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::DenseTensor*);

template void phi::EmbeddingDenseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::DenseTensor*);

template void phi::EmbeddingSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::IndexSelectKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#endif
