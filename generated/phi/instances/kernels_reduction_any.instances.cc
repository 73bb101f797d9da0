// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/reduction.any.cc"

#include "phi/kernel.h"

template void phi::SumKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::SumGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ReduceAsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::MeanKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MaxKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ExtremeGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int64_t>&, phi::DenseTensor*);

template void phi::MinKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ArgmaxKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, phi::DenseTensor*);

template void phi::ArgminKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, phi::DenseTensor*);

template void phi::AllKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::AnyKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::EqualAllKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ProdKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

template void phi::LogsumexpKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, bool,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::SumKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::SumGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ReduceAsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::MeanKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::complex64, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanKernel<phi::complex128, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MeanGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::MaxKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ExtremeGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::vector<int64_t>&, phi::DenseTensor*);

template void phi::MinKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::ArgmaxKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, phi::DenseTensor*);

template void phi::ArgminKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, phi::DenseTensor*);

template void phi::AllKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::AnyKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&,
    phi::DenseTensor*);

template void phi::EqualAllKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ProdKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int64_t>&, bool,
    phi::DenseTensor*);

template void phi::LogsumexpKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, bool,
    phi::DenseTensor*);

#endif
