// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/window/convolution.any.cc"

#include "phi/kernel.h"

template void phi::ConvKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int>&, const std::vector<int>&, const std::string&, const std::vector<int>&,
    int, const std::string&, phi::DenseTensor*);

template void phi::ConvGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int>&, const std::vector<int>&, const std::string&,
    const std::vector<int>&, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ConvTransposeKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int>&, const std::vector<int>&, const std::string&, const std::vector<int>&,
    int, const std::string&, phi::DenseTensor*);

template void phi::ConvTransposeGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int>&, const std::vector<int>&, const std::string&,
    const std::vector<int>&, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ConvKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int>&, const std::vector<int>&, const std::string&, const std::vector<int>&,
    int, const std::string&, phi::DenseTensor*);

template void phi::ConvGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int>&, const std::vector<int>&, const std::string&,
    const std::vector<int>&, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ConvTransposeKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int>&, const std::vector<int>&, const std::string&, const std::vector<int>&,
    int, const std::string&, phi::DenseTensor*);

template void phi::ConvTransposeGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int>&, const std::vector<int>&, const std::string&,
    const std::vector<int>&, int, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

#endif
