// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/products/contractions.any.cc"

#include "phi/kernel.h"

template void phi::DotKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::EinsumKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const std::string&,
    phi::DenseTensor*);

template void phi::EinsumGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    const std::string&, std::vector<phi::DenseTensor*>);

template void phi::MultiDotKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::MultiDotGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

template void phi::KronKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::KronGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::TraceKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::TraceGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::DotKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::EinsumKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const std::string&,
    phi::DenseTensor*);

template void phi::EinsumGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    const std::string&, std::vector<phi::DenseTensor*>);

template void phi::MultiDotKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::MultiDotGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

template void phi::KronKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::KronGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::TraceKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

template void phi::TraceGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, int, phi::DenseTensor*);

#endif
