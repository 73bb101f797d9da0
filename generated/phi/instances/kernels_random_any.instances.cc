// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/random.any.cc"

#include "phi/kernel.h"

template void phi::UniformKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::GaussianKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<float, phi::CPUContext>(
    const phi::CPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<double, phi::CPUContext>(
    const phi::CPUContext&, double, double, int, phi::DenseTensor*);

template void phi::DropoutKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, const phi::Scalar&,
    bool, const std::string&, int, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::DropoutGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    bool, const std::string&, phi::DenseTensor*);

template void phi::BernoulliKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ExponentialKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<float, phi::CPUContext>(
    const phi::CPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<double, phi::CPUContext>(
    const phi::CPUContext&, double, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::UniformKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::UniformKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::Scalar&, const phi::Scalar&, int, phi::DenseTensor*);

template void phi::GaussianKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<float, phi::GPUContext>(
    const phi::GPUContext&, double, double, int, phi::DenseTensor*);

template void phi::GaussianKernel<double, phi::GPUContext>(
    const phi::GPUContext&, double, double, int, phi::DenseTensor*);

template void phi::DropoutKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*, const phi::Scalar&,
    bool, const std::string&, int, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::DropoutGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, const phi::Scalar&,
    bool, const std::string&, phi::DenseTensor*);

template void phi::BernoulliKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ExponentialKernel<phi::float16, phi::GPUContext>(
    const phi::GPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<phi::bfloat16, phi::GPUContext>(
    const phi::GPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<float, phi::GPUContext>(
    const phi::GPUContext&, double, phi::DenseTensor*);

template void phi::ExponentialKernel<double, phi::GPUContext>(
    const phi::GPUContext&, double, phi::DenseTensor*);

#endif
