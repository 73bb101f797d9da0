// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/rearrange/shift.any.cc"

#include "phi/kernel.h"

template void phi::FlipKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::ReverseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::RollKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, bool, phi::DenseTensor*);

template void phi::PadKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::PadGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::Pad3dKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::string&, double, const std::string&, phi::DenseTensor*);

template void phi::Pad3dGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::string&, const std::string&, phi::DenseTensor*);

template void phi::CropKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::FlipKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::ReverseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::RollKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, bool, phi::DenseTensor*);

template void phi::PadKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::PadGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*);

template void phi::Pad3dKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::string&, double, const std::string&, phi::DenseTensor*);

template void phi::Pad3dGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::string&, const std::string&, phi::DenseTensor*);

template void phi::CropKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

#endif
