// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/indexing/along_axis.any.cc"

#include "phi/kernel.h"

template void phi::TakeAlongAxisKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::TakeAlongAxisGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::IndexSampleKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::PutAlongAxisAssignGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::PutAlongAxisKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, const std::string&, bool, phi::DenseTensor*);

template void phi::MultiplexKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::MultiplexGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

#ifdef PHI_WITH_CUDA

template void phi::TakeAlongAxisKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::TakeAlongAxisGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::IndexSampleKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::PutAlongAxisAssignGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::PutAlongAxisKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, const std::string&, bool, phi::DenseTensor*);

template void phi::MultiplexKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::MultiplexGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    std::vector<phi::DenseTensor*>);

#endif
