// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/window/patches.any.cc"

#include "phi/kernel.h"

template void phi::UnfoldKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&, phi::DenseTensor*);

template void phi::FoldKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::UnfoldKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&, phi::DenseTensor*);

template void phi::FoldKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, const std::vector<int>&, phi::DenseTensor*);

#endif
