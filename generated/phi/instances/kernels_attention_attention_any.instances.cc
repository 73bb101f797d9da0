// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/attention/attention.any.cc"

#include "phi/kernel.h"

template void phi::AttentionKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, double, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::AttentionGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, bool, double, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::FlashAttnKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::FlashAttnGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, bool, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::AttentionKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, double, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::AttentionGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, bool, double, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::FlashAttnKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::FlashAttnGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, bool, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

#endif
