// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/concat.any.cc"

#include "phi/kernel.h"

template void phi::sparse::ConcatCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::SparseCooTensor*>&, const phi::Scalar&,
    phi::SparseCooTensor*);

template void phi::sparse::ConcatCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::SparseCsrTensor*>&, const phi::Scalar&,
    phi::SparseCsrTensor*);

template void phi::sparse::ConcatCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::Scalar&,
    std::vector<phi::SparseCooTensor*>);

template void phi::sparse::ConcatCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::Scalar&,
    std::vector<phi::SparseCsrTensor*>);

#ifdef PHI_WITH_CUDA

template void phi::sparse::ConcatCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::SparseCooTensor*>&, const phi::Scalar&,
    phi::SparseCooTensor*);

template void phi::sparse::ConcatCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::SparseCsrTensor*>&, const phi::Scalar&,
    phi::SparseCsrTensor*);

template void phi::sparse::ConcatCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::Scalar&,
    std::vector<phi::SparseCooTensor*>);

template void phi::sparse::ConcatCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::Scalar&,
    std::vector<phi::SparseCsrTensor*>);

#endif
