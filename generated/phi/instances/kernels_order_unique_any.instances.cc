// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/order/unique.any.cc"

#include "phi/kernel.h"

template void phi::UniqueKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::UniqueKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::UniqueConsecutiveKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<int>&, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

#endif
