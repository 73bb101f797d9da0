// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/order/sorting.any.cc"

#include "phi/kernel.h"

template void phi::ArgsortKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::TopkKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::KthvalueKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ModeKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ChosenGradKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::ArgsortKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ArgsortKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, bool, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::TopkKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::TopkKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::Scalar&, int, bool,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::KthvalueKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::KthvalueKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, int, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::ModeKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ModeKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, int, phi::DenseTensor*, phi::DenseTensor*);

template void phi::ChosenGradKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::ChosenGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, int,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::SearchsortedKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

#endif
