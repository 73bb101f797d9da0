// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/optimiser.any.cc"

#include "phi/kernel.h"

template void phi::SgdKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::SgdRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::AdamKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, bool, bool,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, bool, bool,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamwKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, double,
    double, bool, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamwRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, double,
    double, bool, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamaxKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, double, double, double, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamaxRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, double, double, double, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::MomentumKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, bool,
    const std::string&, double, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::MomentumRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, bool,
    const std::string&, double, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdagradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdagradRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdadeltaKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdadeltaRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::RmspropKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, double,
    double, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::RmspropRowsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, double,
    double, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::SgdKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::SgdRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::SparseCooTensor&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::AdamKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, bool, bool,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, bool, bool,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamwKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, double,
    double, bool, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamwRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor*, const phi::Scalar&, const phi::Scalar&, const phi::Scalar&, double,
    double, bool, bool, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamaxKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, double, double, double, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdamaxRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, double, double, double, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::MomentumKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, bool,
    const std::string&, double, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::MomentumRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, bool,
    const std::string&, double, double, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdagradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdagradRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdadeltaKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::AdadeltaRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, double,
    phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*);

template void phi::RmspropKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, double, double,
    double, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::RmspropRowsKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::SparseCooTensor&, const phi::DenseTensor&, double, double,
    double, bool, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

#endif
