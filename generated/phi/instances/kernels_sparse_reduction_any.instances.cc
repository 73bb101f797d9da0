// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/reduction.any.cc"

#include "phi/kernel.h"

template void phi::sparse::SumSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::SumSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::MeanSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::MeanSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::ExtremeSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ExtremeSparseGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::SparseTensor&,
    const phi::SparseTensor&, const std::vector<int64_t>&, bool, phi::SparseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::SumSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::SumSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::MeanSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::MeanSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool,
    phi::SparseTensor*);

template void phi::sparse::ExtremeSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const std::vector<int64_t>&, bool, int64_t,
    phi::SparseTensor*);

template void phi::sparse::ExtremeSparseGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::SparseTensor&,
    const phi::SparseTensor&, const std::vector<int64_t>&, bool, phi::SparseTensor*);

#endif
