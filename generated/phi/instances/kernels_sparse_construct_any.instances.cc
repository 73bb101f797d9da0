// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/construct.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SparseCooTensorKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SparseCsrTensorKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::WithValuesSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&, phi::SparseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SparseCooTensorKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const std::vector<int64_t>&, phi::SparseCooTensor*);

template void phi::sparse::SparseCsrTensorKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::WithValuesSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&, phi::SparseTensor*);

#endif
