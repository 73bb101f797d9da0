// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/window/pooling.any.cc"

#include "phi/kernel.h"

template void phi::PoolKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::PoolGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int64_t>&, const std::vector<int>&, const std::vector<int>&, bool,
    const std::string&, const std::string&, bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::MaxPoolWithIndexKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, bool, phi::DenseTensor*,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::PoolKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::PoolGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int64_t>&, const std::vector<int>&, const std::vector<int>&, bool,
    const std::string&, const std::string&, bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::Pool3dKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, const std::string&, const std::string&,
    bool, bool, const std::string&, phi::DenseTensor*);

template void phi::MaxPoolWithIndexKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int>&, const std::vector<int>&, bool, bool, phi::DenseTensor*,
    phi::DenseTensor*);

#endif
