// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/rearrange/shuffle.any.cc"

#include "phi/kernel.h"

template void phi::PixelShuffleKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, const std::string&, phi::DenseTensor*);

template void phi::PixelUnshuffleKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, const std::string&, phi::DenseTensor*);

template void phi::ChannelShuffleKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, const std::string&, bool,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::PixelShuffleKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, const std::string&, phi::DenseTensor*);

template void phi::PixelUnshuffleKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, const std::string&, phi::DenseTensor*);

template void phi::ChannelShuffleKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, const std::string&, bool,
    phi::DenseTensor*);

#endif
