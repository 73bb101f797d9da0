// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/concat.any.cc"

#include "phi/kernel.h"

template void phi::ConcatKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::SplitKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&,
    std::vector<phi::DenseTensor*>);

template void phi::StackKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, int, phi::DenseTensor*);

template void phi::UnstackKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, std::vector<phi::DenseTensor*>);

template void phi::FromSequencesKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ConcatKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::SplitKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&,
    std::vector<phi::DenseTensor*>);

template void phi::StackKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, int, phi::DenseTensor*);

template void phi::UnstackKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, std::vector<phi::DenseTensor*>);

template void phi::FromSequencesKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

#endif
