// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/cpu/matmul.cc"

#include "phi/kernel.h"

template void phi::sparse::MatmulCsrDenseKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulCsrDenseKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulCooDenseKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MatmulCooDenseKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::sparse::MvCsrKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MvCsrKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MvCooKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);

template void phi::sparse::MvCooKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    phi::DenseTensor*);
