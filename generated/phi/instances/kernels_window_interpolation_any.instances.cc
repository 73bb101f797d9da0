// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/window/interpolation.any.cc"

#include "phi/kernel.h"

template void phi::InterpolateKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor*, const std::string&,
    const std::vector<double>&, bool, int, int64_t, phi::DenseTensor*);

template void phi::InterpolateGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor*, const std::vector<const phi::DenseTensor*>&,
    const phi::DenseTensor*, const phi::DenseTensor&, const std::string&,
    const std::vector<double>&, bool, int, int64_t, phi::DenseTensor*);

#ifdef PHI_WITH_CUDA

template void phi::InterpolateKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor&, const phi::DenseTensor*,
    const std::vector<const phi::DenseTensor*>&, const phi::DenseTensor*, const std::string&,
    const std::vector<double>&, bool, int, int64_t, phi::DenseTensor*);

template void phi::InterpolateGradKernel<void, phi::GPUContext>(
    const phi::GPUContext&, const phi::DenseTensor*, const std::vector<const phi::DenseTensor*>&,
    const phi::DenseTensor*, const phi::DenseTensor&, const std::string&,
    const std::vector<double>&, bool, int, int64_t, phi::DenseTensor*);

#endif
