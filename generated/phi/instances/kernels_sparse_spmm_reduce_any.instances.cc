// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/spmm_reduce.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SpmmReduceCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    const std::string&, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const std::string&, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCsrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::SparseCsrTensor*, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCooGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::SparseCooTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SpmmReduceCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    const std::string&, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const std::string&, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCsrGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::SparseCsrTensor*, phi::DenseTensor*);

template void phi::sparse::SpmmReduceCooGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::SparseCooTensor*, phi::DenseTensor*);

#endif
