// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/order/counting.any.cc"

#include "phi/kernel.h"

template void phi::BincountKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::HistogramKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::BincountKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, const phi::Scalar&,
    phi::DenseTensor*);

template void phi::HistogramKernel<uint8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int8_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int16_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int32_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<int64_t, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

template void phi::HistogramKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, int64_t, double,
    double, bool, phi::DenseTensor*);

#endif
