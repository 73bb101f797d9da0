// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/views.any.cc"

#include "phi/kernel.h"

template void phi::ReshapeKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ExpandKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::TransposeKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::TransposeGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::UnbindKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, std::vector<phi::DenseTensor*>);

template void phi::AddNGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, std::vector<phi::DenseTensor*>);

template void phi::BroadcastTensorsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::MeshgridKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::TensorUnfoldKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int64_t, int64_t, phi::DenseTensor*);

template void phi::MatrixTransposeKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ReshapeKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ExpandKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::TransposeKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::TransposeGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::UnbindKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, std::vector<phi::DenseTensor*>);

template void phi::AddNGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, std::vector<phi::DenseTensor*>);

template void phi::BroadcastTensorsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::MeshgridKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&,
    std::vector<phi::DenseTensor*>);

template void phi::TensorUnfoldKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int64_t, int64_t, phi::DenseTensor*);

template void phi::MatrixTransposeKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

#endif
