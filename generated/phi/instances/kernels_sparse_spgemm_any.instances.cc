// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/spgemm.any.cc"

#include "phi/kernel.h"

template void phi::sparse::MatmulSparseSparseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, bool, bool,
    phi::SparseTensor*);

template void phi::sparse::MaskedMatmulCsrCsrCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCsrCsrCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCsrCooCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCsrCooCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCooCsrCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCooCsrCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCooCooCsrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCooCooCooKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCooTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::MatmulSparseSparseKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::SparseTensor&, bool, bool,
    phi::SparseTensor*);

template void phi::sparse::MaskedMatmulCsrCsrCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCsrCsrCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCsrCooCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCsrCooCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCsrTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCooCsrCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCooCsrCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCsrTensor&, bool, bool,
    phi::SparseCooTensor*);

template void phi::sparse::MaskedMatmulCooCooCsrKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCsrTensor*);

template void phi::sparse::MaskedMatmulCooCooCooKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::SparseCooTensor&, bool, bool,
    phi::SparseCooTensor*);

#endif
