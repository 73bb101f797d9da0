// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sequence/ids.any.cc"

#include "phi/kernel.h"

template void phi::HashKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int64_t, phi::DenseTensor*);

template void phi::SequenceEnumerateKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::HashKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int64_t, phi::DenseTensor*);

template void phi::SequenceEnumerateKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

#endif
