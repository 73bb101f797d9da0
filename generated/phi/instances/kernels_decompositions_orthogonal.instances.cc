// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/decompositions/orthogonal.cc"

#include "phi/kernel.h"

template void phi::QrKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::string&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::QrGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const std::string&, phi::DenseTensor*);

template void phi::EighKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const std::string&, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::EighGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::EigvalshGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SvdKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, bool, phi::DenseTensor*, phi::DenseTensor*,
    phi::DenseTensor*);

template void phi::SvdGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SvdvalsKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SvdvalsGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::MatrixRankKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, double, bool, bool, phi::DenseTensor*);

template void phi::MatrixRankKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, double, bool, bool, phi::DenseTensor*);

template void phi::MatrixRankTolKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);

template void phi::MatrixRankTolKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool,
    phi::DenseTensor*);
