// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/cast.any.cc"

#include "phi/kernel.h"

template void phi::sparse::CastCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CastCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::CastCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CastCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

#endif
