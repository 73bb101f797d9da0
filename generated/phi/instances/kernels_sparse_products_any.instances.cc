// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/products.any.cc"

#include "phi/kernel.h"

template void phi::sparse::MatmulCsrDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulCooDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulDenseCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulDenseCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MvCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MvCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MaskedMatmulSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::MatmulCsrDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulCooDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulDenseCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulDenseCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MvCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MvCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MaskedMatmulSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseTensor*);

#endif
