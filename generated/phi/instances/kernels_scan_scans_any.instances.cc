// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/scan/scans.any.cc"

#include "phi/kernel.h"

template void phi::CumsumKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodGradKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::LogcumsumexpKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::CummaxKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::CumsumKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumsumKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, phi::DenseTensor*);

template void phi::CumprodGradKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::CumprodGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int, bool, bool,
    phi::DenseTensor*);

template void phi::LogcumsumexpKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::LogcumsumexpGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, bool, bool, bool, phi::DenseTensor*);

template void phi::CummaxKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CummaxKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CumminKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::RunningExtremeGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

#endif
