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

template void phi::sparse::ArithmeticCooDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticDenseCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticDenseCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ReduceAsCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::ReduceAsCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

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

template void phi::sparse::ArithmeticCooDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticCsrDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ArithmeticDenseCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, int64_t,
    phi::SparseCooTensor*);

template void phi::sparse::ArithmeticDenseCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCsrTensor&, int64_t,
    phi::SparseCsrTensor*);

template void phi::sparse::ReduceAsCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::ReduceAsCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

#endif
