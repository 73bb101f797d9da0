// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/norms/channels.any.cc"

#include "phi/kernel.h"

template void phi::BatchNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor*, bool, double, double,
    const std::string&, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::BatchNormGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, double,
    const std::string&, bool, bool, bool, const phi::DenseTensor*, const phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::GroupNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor*, double, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::GroupNormGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, double, int,
    const std::string&, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::InstanceNormKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor*, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::InstanceNormGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AffineChannelKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::DenseTensor*);

template void phi::AffineChannelGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::PreluKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    const std::string&, phi::DenseTensor*);

template void phi::PreluGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, const std::string&, phi::DenseTensor*,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::BatchNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, const phi::DenseTensor*, bool, double, double,
    const std::string&, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::BatchNormGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, double,
    const std::string&, bool, bool, bool, const phi::DenseTensor*, const phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::GroupNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor*, double, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::GroupNormGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, double, int,
    const std::string&, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::InstanceNormKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor*, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::InstanceNormGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AffineChannelKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::DenseTensor*);

template void phi::AffineChannelGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::PreluKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const std::string&,
    const std::string&, phi::DenseTensor*);

template void phi::PreluGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, const std::string&, phi::DenseTensor*,
    phi::DenseTensor*);

#endif
