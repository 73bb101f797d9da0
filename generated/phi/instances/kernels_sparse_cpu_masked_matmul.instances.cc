// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/cpu/masked_matmul.cc"

#include "phi/kernel.h"

template void phi::sparse::MaskedMatmulCsrKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCsrKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCooKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCooKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::SparseCooTensor*);
