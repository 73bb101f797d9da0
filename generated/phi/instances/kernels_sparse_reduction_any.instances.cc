// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/reduction.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SumCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::SumCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::SumCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::SumCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MeanCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MeanCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MeanCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MeanCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::ExtremeCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ExtremeCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ExtremeCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&,
    const phi::SparseCooTensor&, const std::vector<int64_t>&, bool, phi::SparseCooTensor*);

template void phi::sparse::ExtremeCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&,
    const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SumCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::SumCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::SumCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::SumCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MeanCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MeanCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MeanCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MeanCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::ExtremeCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ExtremeCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ExtremeCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&,
    const phi::SparseCooTensor&, const std::vector<int64_t>&, bool, phi::SparseCooTensor*);

template void phi::sparse::ExtremeCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&,
    const phi::SparseCsrTensor&, const std::vector<int64_t>&, bool, phi::SparseCsrTensor*);

#endif
