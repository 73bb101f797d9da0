// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/indexing/scatter.any.cc"

#include "phi/kernel.h"

template void phi::GatherNdKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::GatherNdGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterNdAddKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterOverwriteGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, phi::DenseTensor*);

template void phi::IndexAddKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::IndexPutValueGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    bool, phi::DenseTensor*);

template void phi::IndexPutKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::vector<const phi::DenseTensor*>&,
    const phi::DenseTensor&, bool, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::GatherNdKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::GatherNdGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterNdAddKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterOverwriteGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ScatterKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, phi::DenseTensor*);

template void phi::IndexAddKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, int, phi::DenseTensor*);

template void phi::IndexPutValueGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor&,
    bool, phi::DenseTensor*);

template void phi::IndexPutKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const std::vector<const phi::DenseTensor*>&,
    const phi::DenseTensor&, bool, phi::DenseTensor*);

#endif
