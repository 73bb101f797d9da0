// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/rearrange.any.cc"

#include "phi/kernel.h"

template void phi::sparse::TransposeCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int>&,
    phi::SparseCooTensor*);

template void phi::sparse::TransposeCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int>&,
    phi::SparseCsrTensor*);

template void phi::sparse::TransposeCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int>&,
    phi::SparseCooTensor*);

template void phi::sparse::TransposeCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int>&,
    phi::SparseCsrTensor*);

template void phi::sparse::ReshapeCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::ReshapeCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::SliceCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SliceCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCsrTensor*);

template void phi::sparse::SliceCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SliceCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::TransposeCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int>&,
    phi::SparseCooTensor*);

template void phi::sparse::TransposeCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int>&,
    phi::SparseCsrTensor*);

template void phi::sparse::TransposeCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int>&,
    phi::SparseCooTensor*);

template void phi::sparse::TransposeCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int>&,
    phi::SparseCsrTensor*);

template void phi::sparse::ReshapeCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::ReshapeCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::SliceCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SliceCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCsrTensor*);

template void phi::sparse::SliceCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SliceCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const std::vector<int64_t>&,
    const std::vector<int64_t>&, const std::vector<int64_t>&, phi::SparseCsrTensor*);

#endif
