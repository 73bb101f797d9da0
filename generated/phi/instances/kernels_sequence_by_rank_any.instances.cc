// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sequence/by_rank.any.cc"

#include "phi/kernel.h"

template void phi::LodRankTableKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::MaxSequenceLenKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ReorderByRankKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ReorderByRankGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::LodTensorToArrayKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

template void phi::ArrayToLodTensorKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::ShrinkRnnMemoryKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int64_t, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::ShrinkRnnMemoryGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::LodRankTableKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::MaxSequenceLenKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ReorderByRankKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ReorderByRankGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::LodTensorToArrayKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

template void phi::ArrayToLodTensorKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::ShrinkRnnMemoryKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int64_t, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::ShrinkRnnMemoryGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#endif
