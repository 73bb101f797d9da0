// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/arithmetic.any.cc"

#include "phi/kernel.h"

template void phi::sparse::ArithmeticCooCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticCooCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticSparseDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ArithmeticDenseSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseTensor&, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ReduceAsSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::ArithmeticCooCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticCooCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticSparseDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ArithmeticDenseSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseTensor&, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ReduceAsSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

#endif
