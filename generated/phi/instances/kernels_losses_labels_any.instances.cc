// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/losses/labels.any.cc"

#include "phi/kernel.h"

template void phi::NllLossKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, int64_t, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::NllLossKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, int64_t, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::NllLossGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, int64_t, const std::string&,
    phi::DenseTensor*);

template void phi::NllLossGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, int64_t, const std::string&,
    phi::DenseTensor*);

template void phi::LabelSmoothKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, double,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::NllLossKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, int64_t, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::NllLossKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, int64_t, const std::string&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::NllLossGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, int64_t, const std::string&,
    phi::DenseTensor*);

template void phi::NllLossGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const phi::DenseTensor&, const phi::DenseTensor&, int64_t, const std::string&,
    phi::DenseTensor*);

template void phi::LabelSmoothKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, double,
    phi::DenseTensor*);

#endif
