// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/batch_norm.any.cc"

#include "phi/kernel.h"

template void phi::sparse::BatchNormSparseKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, double, double, const std::string&, bool, bool,
    phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, double, double, const std::string&, bool, bool,
    phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::SparseTensor&, const std::string&,
    bool, bool, bool, phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::SparseTensor&, const std::string&,
    bool, bool, bool, phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::sparse::BatchNormSparseKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, double, double, const std::string&, bool, bool,
    phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, double, double, const std::string&, bool, bool,
    phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseGradKernel<float, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::SparseTensor&, const std::string&,
    bool, bool, bool, phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::sparse::BatchNormSparseGradKernel<double, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::SparseTensor&, const std::string&,
    bool, bool, bool, phi::SparseTensor*, phi::DenseTensor*, phi::DenseTensor*);

#endif
