// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/softmax.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SoftmaxSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, int, phi::SparseTensor*);

template void phi::sparse::SoftmaxSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, int,
    phi::SparseTensor*);

template void phi::sparse::LogSoftmaxSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, int, phi::SparseTensor*);

template void phi::sparse::LogSoftmaxSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, int,
    phi::SparseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SoftmaxSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, int, phi::SparseTensor*);

template void phi::sparse::SoftmaxSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, int,
    phi::SparseTensor*);

template void phi::sparse::LogSoftmaxSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, int, phi::SparseTensor*);

template void phi::sparse::LogSoftmaxSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, int,
    phi::SparseTensor*);

#endif
