// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sequence/rearrange.any.cc"

#include "phi/kernel.h"

template void phi::SequenceExpandKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SequenceExpandGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SequenceReverseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SequenceConcatKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::SequenceConcatGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, std::vector<phi::DenseTensor*>);

#ifdef PHI_WITH_CUDA

template void phi::SequenceExpandKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SequenceExpandGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SequenceReverseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SequenceConcatKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::SequenceConcatGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, std::vector<phi::DenseTensor*>);

#endif
