// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/decompositions/solvers.cc"

#include "phi/kernel.h"

template void phi::InverseKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SolveKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SolveGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, phi::DenseTensor*, phi::DenseTensor*);

template void phi::TriangularSolveKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool, bool,
    phi::DenseTensor*);

template void phi::TriangularSolveGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, bool, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::CholeskyKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, bool, phi::DenseTensor*);

template void phi::CholeskyGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::CholeskySolveKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool,
    phi::DenseTensor*);

template void phi::CholeskySolveGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, bool, phi::DenseTensor*, phi::DenseTensor*);

template void phi::DetKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::DetGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SlogdetKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::SlogdetGradKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, phi::DenseTensor*);
