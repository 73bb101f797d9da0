// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/softmax.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SoftmaxCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, int, phi::SparseCooTensor*);

template void phi::sparse::SoftmaxCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, int, phi::SparseCsrTensor*);

template void phi::sparse::SoftmaxCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::SoftmaxCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

template void phi::sparse::LogSoftmaxCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, int, phi::SparseCooTensor*);

template void phi::sparse::LogSoftmaxCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, int, phi::SparseCsrTensor*);

template void phi::sparse::LogSoftmaxCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::LogSoftmaxCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SoftmaxCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, int, phi::SparseCooTensor*);

template void phi::sparse::SoftmaxCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, int, phi::SparseCsrTensor*);

template void phi::sparse::SoftmaxCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::SoftmaxCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

template void phi::sparse::LogSoftmaxCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, int, phi::SparseCooTensor*);

template void phi::sparse::LogSoftmaxCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, int, phi::SparseCsrTensor*);

template void phi::sparse::LogSoftmaxCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int,
    phi::SparseCooTensor*);

template void phi::sparse::LogSoftmaxCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int,
    phi::SparseCsrTensor*);

#endif
