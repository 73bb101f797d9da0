// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sequence/bags.any.cc"

#include "phi/kernel.h"

template void phi::EmbeddingSeqPoolKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::DenseTensor*);

template void phi::EmbeddingSeqPoolDenseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::DenseTensor*);

template void phi::EmbeddingSeqPoolSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::SparseCooTensor*);

#ifdef PHI_WITH_CUDA

template void phi::EmbeddingSeqPoolKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::DenseTensor*);

template void phi::EmbeddingSeqPoolDenseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::DenseTensor*);

template void phi::EmbeddingSeqPoolSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    int64_t, phi::SparseCooTensor*);

#endif
