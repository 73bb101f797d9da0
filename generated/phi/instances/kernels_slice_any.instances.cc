// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/slice.any.cc"

#include "phi/kernel.h"

template void phi::SliceKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::SliceGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::StridedSliceKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::StridedSliceGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::SliceKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::SliceGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::StridedSliceKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::StridedSliceGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, const std::vector<int64_t>&,
    phi::DenseTensor*);

#endif
