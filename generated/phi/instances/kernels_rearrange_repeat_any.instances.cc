// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/rearrange/repeat.any.cc"

#include "phi/kernel.h"

template void phi::TileKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::TileGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::RepeatInterleaveKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::RepeatInterleaveGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::RepeatEachKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RepeatEachGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::MeshgridGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::TensorUnfoldGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int64_t, int64_t, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::TileKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::TileGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::RepeatInterleaveKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::RepeatInterleaveGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*);

template void phi::RepeatEachKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RepeatEachGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::MeshgridGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::TensorUnfoldGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int64_t, int64_t, phi::DenseTensor*);

#endif
