// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/convert.any.cc"

#include "phi/kernel.h"

template void phi::sparse::CoalesceCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::SparseToDenseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

template void phi::sparse::DenseToCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::SparseCooTensor*);

template void phi::sparse::CsrToCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCooTensor*);

template void phi::sparse::CooToCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::DenseToCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CooToCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CsrToCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::CoalesceCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::SparseToDenseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, phi::DenseTensor*);

template void phi::sparse::DenseToCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::SparseCooTensor*);

template void phi::sparse::CsrToCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCooTensor*);

template void phi::sparse::CooToCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::DenseToCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CooToCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CsrToCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#endif
